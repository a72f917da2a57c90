package rulebook

import (
	"strings"

	"github.com/yuin/goldmark/ast"
)

// resolveMarks gives ids to the headings and to the rules' rows, and makes
// links of the marks. A mention of what the book leaves out stays plain words.
func resolveMarks(document ast.Node, source []byte) {
	var links []*ast.Link
	ids := map[string]bool{}
	identify := func(n ast.Node, id string) {
		n.SetAttributeString("id", []byte(id))
		ids[id] = true
	}
	_ = ast.Walk(document, func(n ast.Node, entering bool) (ast.WalkStatus, error) { // the visitor never fails
		if h, ok := n.(*ast.Heading); ok && entering && h.Level > 1 {
			identify(h, slug(string(h.Lines().Value(source))))
		}
		if l, ok := n.(*ast.Link); ok && entering {
			links = append(links, l)
			if id, ok := strings.CutPrefix(string(l.Destination), defines); ok {
				identify(holder(l), id)
			}
		}
		return ast.WalkContinue, nil
	})
	for _, l := range links {
		id := string(l.Destination)
		for _, prefix := range []string{defines, mentions, "#"} {
			id = strings.TrimPrefix(id, prefix)
		}
		// In Markdown an order's heading is found by its keyword alone.
		if words, ok := l.FirstChild().(*ast.Text); ok && keyword.Match(words.Value(source)) && ids[anchor("order", id)] {
			id = anchor("order", id)
		}
		if ids[id] {
			l.Destination = []byte("#" + id)
		} else {
			unwrap(l)
		}
	}
}

// holder is the heading or the row that a definition begins.
func holder(l *ast.Link) ast.Node {
	if l.Parent().Kind() == ast.KindHeading {
		return l.Parent()
	}
	return l.Parent().Parent()
}

func unwrap(n ast.Node) {
	parent := n.Parent()
	for n.HasChildren() {
		parent.InsertBefore(parent, n, n.FirstChild())
	}
	parent.RemoveChild(parent, n)
}
