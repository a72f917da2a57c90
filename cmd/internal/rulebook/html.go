package rulebook

import (
	"bytes"
	_ "embed"
	"html/template"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"github.com/turnpost/turnpost/rules"
)

//go:embed page.html
var page string

// HTML returns the book as one page that needs no other file.
func HTML(rs *rules.Ruleset) ([]byte, error) {
	source, err := markedSource(rs)
	if err != nil {
		return nil, err
	}
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table))
	document := markdown.Parser().Parse(text.NewReader(source))
	resolveMarks(document, source)
	for n := document.FirstChild(); n != nil; n = n.NextSibling() {
		if t, ok := n.(*tables.Table); ok {
			labelCells(t, source)
		}
	}
	var body, out bytes.Buffer
	if err := markdown.Renderer().Render(&body, source, document); err != nil {
		return nil, err
	}
	frame, err := template.New("").Parse(page)
	if err != nil {
		return nil, err
	}
	// Goldmark lets no raw HTML through, and the ruleset's words are escaped.
	err = frame.Execute(&out, map[string]any{"Title": title(rs), "Body": template.HTML(body.String())})
	return out.Bytes(), err
}

// narrowColumns is the most columns that fit a phone.
const narrowColumns = 2

// labelCells lets the style sheet show each row of a wide table as a card.
func labelCells(t *tables.Table, source []byte) {
	header := t.FirstChild()
	if header.ChildCount() <= narrowColumns {
		return
	}
	t.SetAttributeString("class", []byte("wide"))
	for row := header.NextSibling(); row != nil; row = row.NextSibling() {
		label := header.FirstChild()
		for cell := row.FirstChild(); cell != nil; cell, label = cell.NextSibling(), label.NextSibling() {
			cell.SetAttributeString("data-label", label.Lines().Value(source))
		}
	}
}
