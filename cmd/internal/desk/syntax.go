package desk

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/orders"
)

// Form is one way to write an order by clicks.
type Form struct {
	// Title is the order's words, with a gap for each field.
	Title string `json:"title"`
	Help  string `json:"help"`
	// Hint is as much of the Help as makes sense alone.
	Hint   string `json:"hint,omitempty"`
	Anchor string `json:"anchor"`
	// Main is set if it is what its subject mostly does with a turn.
	Main bool `json:"main,omitempty"`
	// Foreign is set if it is addressed to other factions.
	Foreign bool `json:"foreign,omitempty"`
	// Group is the heading under which it stands among the lesser orders, if any.
	Group string `json:"group,omitempty"`
	// Pattern is the order, with {0} for the first field and so on.
	Pattern string  `json:"pattern"`
	Fields  []Field `json:"fields,omitempty"`
	// Result is what the preview says of one that has no fields.
	Result string `json:"result,omitempty"`
}

// Field is a gap in a Form.
type Field struct {
	Kind FieldKind `json:"kind"`
	Name string    `json:"name"`
	// Value is what it holds at first.
	Value    string   `json:"value,omitempty"`
	Optional bool     `json:"optional,omitempty"`
	Choices  []Choice `json:"choices,omitempty"`
}

// FieldKind says how a Field is filled in.
type FieldKind string

// The kinds of field.
const (
	// OneOf takes a choice, and AnyOf several, to be joined by "and".
	OneOf FieldKind = "one"
	AnyOf FieldKind = "any"
	// Number takes digits, or a choice.
	Number FieldKind = "number"
	// Words go in quotes.
	Words FieldKind = "words"
	// Place is a hex, chosen on the map.
	Place FieldKind = "place"
)

// Choice is one value of a Field.
type Choice struct {
	// Value has {n} where it takes a number, which is Amount at first.
	Value  string `json:"value"`
	Amount int    `json:"amount,omitempty"`
	Label  string `json:"label"`
	Detail string `json:"detail,omitempty"`
	Anchor string `json:"anchor,omitempty"`

	// vouched is set if the report itself says that it can be chosen.
	vouched bool
}

const factionField, someFaction = "faction", "9999"

var (
	syntaxParts = regexp.MustCompile(`\[[^\]]*\]|<[^>]*>|\S+`)
	// numerous are the names that a syntax has for numbers, and wordy those for text.
	numerous = map[string]bool{"number": true, "turns": true, "level": true}
	wordy    = map[string]bool{"name": true, "text": true}
)

func bareForm(spec *orders.Spec, title, pattern string) Form {
	f := Form{Title: title, Help: spec.Help, Anchor: rulebook.OrderAnchor(spec.Keyword()), Pattern: pattern}
	if !strings.HasPrefix(spec.Help, "The same") {
		f.Hint = strings.TrimSpace(strings.SplitAfter(spec.Help, ". ")[0])
	}
	return f
}

// formOf reads a spec's syntax. It fails if nothing here could fill a gap in it.
func (m *menu) formOf(spec *orders.Spec) (f Form, ok bool) {
	f = bareForm(spec, "", "")
	f.Main = isMain(spec)
	var pattern, title []string
	parts := syntaxParts.FindAllString(strings.ReplaceAll(spec.Syntax, "<x> <y>", "<x y>"), -1)
	for i, part := range parts {
		inner, optional := strings.Trim(part, "<>[]"), part[0] == '['
		switch {
		case part == "[COMPLETE]" && !m.Rules.HasHabits():
			pattern = append(pattern, "complete") // or the work would stop after a month
		case part == "[UNFINISHED]": // the choices say so
		case part == "...", optional && isLiteral(inner) && i == len(parts)-1, optional && strings.Contains(inner, "<"):
		case isLiteral(inner):
			pattern, title = append(pattern, strings.ToLower(inner)), append(title, strings.ToLower(inner))
		default:
			field := m.fieldOf(spec, inner)
			field.Optional = optional
			if field.Kind == OneOf && len(field.Choices) == 0 {
				if !optional {
					return f, false
				}
				continue
			}
			pattern, title = append(pattern, gap(len(f.Fields))), append(title, "…")
			f.Fields = append(f.Fields, field.primed())
		}
	}
	f.Pattern, f.Title = strings.Join(pattern, " "), strings.Trim(strings.ReplaceAll(strings.Join(title, " "), "… …", "…"), " …")
	return f, true
}

func gap(i int) string { return "{" + strconv.Itoa(i) + "}" }

func isLiteral(word string) bool {
	return word == strings.ToUpper(word) && !strings.Contains(word, "|")
}

func (m *menu) fieldOf(spec *orders.Spec, alternatives string) Field {
	f := Field{Kind: OneOf}
	var literals []Choice
	for name := range strings.SplitSeq(alternatives, "|") {
		name = strings.TrimSuffix(name, " ...")
		if f.Name == "" && !isLiteral(name) {
			f.Name = name
		}
		switch {
		case isLiteral(name):
			literals = append(literals, literal(strings.ToLower(name), f.Name))
		case numerous[name]:
			f.Kind = Number
		case wordy[name]:
			f.Kind = Words
		case name == factionField && len(m.factionChoices()) == 0:
			f.Kind = Number // the player may know one that the report does not name
			f.Choices = m.choices(spec, name)
		case name == "x y":
			f.Kind = Place
		default:
			f.Choices = append(f.Choices, m.choices(spec, name)...)
		}
	}
	f.Choices = append(f.Choices, literals...)
	return f
}

// literal words a choice that a syntax spells out, in a field of some name.
func literal(word, field string) Choice {
	switch {
	case word == "0" && field != "":
		return Choice{Value: word, Label: "nobody (throw away)"}
	case word == "0":
		return Choice{Value: word, Label: "no"}
	case word == "1":
		return Choice{Value: word, Label: "yes"}
	}
	return Choice{Value: word, Label: word}
}

// primed gives a field that must be filled a first value.
func (f Field) primed() Field {
	switch {
	case f.Kind == OneOf && len(f.Choices) > 0:
		f.Value = f.Choices[0].Value
	case f.Kind == Number && !f.Optional && f.Name != factionField:
		f.Value = "1"
	}
	return f
}

// line fills a form with its fields' values, as the page does.
func (f Form) line() string {
	line := f.Pattern
	for i, field := range f.Fields {
		value := field.Value
		if field.Kind == Words && !(field.Optional && f.Main) {
			value = `"Words"`
		} else if field.Name == factionField && value == "" {
			value = someFaction
		}
		line = strings.ReplaceAll(line, gap(i), value)
	}
	return line
}
