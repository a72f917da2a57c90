package rules

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/turnpost/turnpost/internal/charset"
)

func isJSONFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir() && strings.EqualFold(filepath.Ext(path), ".json")
}

func readJSONLayer(path string) (Layer, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Layer{}, err
	}
	if path, err = filepath.Abs(path); err != nil {
		return Layer{}, err
	}
	source, err := SourceOfJSON(path, data)
	if err != nil {
		return Layer{}, err
	}
	return source[0], nil
}

// SourceOfJSON reads a ruleset from the file that "turnpost rules book --format
// json" prints, of which it needs only the Figures.
func SourceOfJSON(name string, data []byte) (Source, error) {
	toml, err := figuresAsTOML(data)
	if err != nil {
		return nil, fmt.Errorf("%s is no ruleset in JSON: %w", name, err)
	}
	return Source{{Name: name, Files: []File{{mainFile, toml}}}}, nil
}

// figuresAsTOML goes token by token, as maps would lose the order of the entries.
func figuresAsTOML(data []byte) ([]byte, error) {
	text, err := charset.Decode(data, "")
	if err != nil {
		return nil, err
	}
	var book struct{ Figures json.RawMessage }
	if err := json.Unmarshal([]byte(text), &book); err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(book.Figures, []byte("{")) {
		return nil, errors.New(`it has no "figures"`)
	}
	t := translator{in: json.NewDecoder(bytes.NewReader(book.Figures))}
	t.in.UseNumber()
	t.next()
	t.members("\n")
	return append(t.out.Bytes(), '\n'), nil
}

// translator writes valid JSON as TOML, whose inline values differ only in punctuation.
type translator struct {
	in  *json.Decoder
	out encoder
}

func (t *translator) next() json.Token {
	token, _ := t.in.Token() // it has been read once
	return token
}

func (t *translator) members(separator string) {
	for first := true; t.in.More(); first = false {
		if !first {
			t.out.WriteString(separator)
		}
		t.value()
		t.out.WriteString(" = ")
		t.value()
	}
	t.next()
}

func (t *translator) value() {
	token := t.next()
	text, isText := token.(string)
	switch {
	case isText:
		t.out.text(text)
	case token == json.Delim('{'):
		t.out.WriteByte('{')
		t.members(", ")
		t.out.WriteByte('}')
	case token == json.Delim('['):
		t.out.WriteByte('[')
		for t.in.More() {
			t.out.separate()
			t.value()
		}
		t.next()
		t.out.WriteByte(']')
	default:
		fmt.Fprint(&t.out, token)
	}
}
