package settings

import (
	"bytes"
	_ "embed"
	"strconv"
	"text/template"
)

//go:embed template.toml
var templateText string

// Template returns a commented settings file for a new game, with its name,
// addresses and deadline filled in.
func (s Settings) Template() []byte {
	var out bytes.Buffer
	page := template.Must(template.New(FileName).Funcs(template.FuncMap{"quote": strconv.Quote}).Parse(templateText))
	if err := page.Execute(&out, s); err != nil {
		panic(err) // the template is ours, and tested
	}
	return out.Bytes()
}
