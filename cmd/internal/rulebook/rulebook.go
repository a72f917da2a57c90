// Package rulebook writes the players' manual of a ruleset. The prose is in
// chapters/, and every figure, name, phase and order in it comes from what the
// engine itself reads, so that a mod has a true book.
package rulebook

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"text/template"

	"github.com/turnpost/turnpost/rules"
)

// The chapters are in the order of their file names.
//
//go:embed chapters/*.md
var chapters embed.FS

// book is what the chapters are written from. Its methods are for them.
type book struct {
	*rules.Ruleset
	forms []form
}

var blankLines = regexp.MustCompile(`\n{3,}`)

// Markdown returns the book as GitHub-flavoured Markdown.
func Markdown(rs *rules.Ruleset) ([]byte, error) {
	source, err := markedSource(rs)
	return marks.ReplaceAll(source, []byte("$1")), err
}

// markedSource is the book with its rules marked.
func markedSource(rs *rules.Ruleset) ([]byte, error) {
	b := &book{rs, formsOf(rs)}
	templates, err := template.New("").Funcs(wordFuncs).ParseFS(chapters, "chapters/*.md")
	if err != nil {
		return nil, err
	}
	files, _ := fs.ReadDir(chapters, "chapters") // embedded, so it is there
	var body, out bytes.Buffer
	for _, file := range files {
		body.WriteString("\n\n")
		if err := templates.ExecuteTemplate(&body, file.Name(), b); err != nil {
			return nil, err
		}
	}
	fmt.Fprintf(&out, "# %s\n\n%s\n\n## Contents\n\n%s", escape(title(rs)), escape(rs.Text), contents(body.String()))
	out.Write(bytes.TrimRight(body.Bytes(), "\n"))
	return append(blankLines.ReplaceAll(out.Bytes(), []byte("\n\n")), '\n'), nil
}

func title(rs *rules.Ruleset) string {
	if rs.Name == "" {
		return "The rules"
	}
	return "The rules of " + rs.Name
}
