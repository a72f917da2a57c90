package rulebook

import (
	"cmp"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnpost/turnpost/rules"
)

// The book's source marks rules as Markdown links of two schemes. HTML makes
// anchors and links of them, and Markdown keeps only their words.
const (
	defines  = "here:"
	mentions = "rule:"
)

var marks = regexp.MustCompile("\\[((?:`[^`]*`|\\\\.|[^\\\\\\[\\]`])*)\\]\\((?:" + defines + "|" + mentions + `)[\w-]+\)`)

// markdown is a cell that is escaped already.
type markdown string

func mark(words markdown, scheme, anchor string) markdown {
	return "[" + words + "](" + markdown(scheme+anchor) + ")"
}

// anchor is the id of a rule in the page. Other programs link to it, so it must not change.
func anchor(kind, key string) string {
	return kind + "-" + strings.ReplaceAll(strings.ToLower(key), " ", "_")
}

// hillsAnchor has no kind, as hills are no entry and a mod's feature may have their name.
const hillsAnchor = "hills"

type entry interface{ Base() *rules.Entry }

// kinds are the sections of a ruleset, but for the "unit" in two of them.
var kinds = map[reflect.Type]string{
	reflect.TypeFor[*rules.Terrain](): "terrain", reflect.TypeFor[*rules.Feature](): "feature", reflect.TypeFor[*rules.Resource](): "resource",
	reflect.TypeFor[*rules.Item](): "item", reflect.TypeFor[*rules.Skill](): "skill", reflect.TypeFor[*rules.ShipType](): "ship",
	reflect.TypeFor[*rules.Spell](): "spell", reflect.TypeFor[*rules.Improvement](): "improvement", reflect.TypeFor[*rules.Build](): "build",
	reflect.TypeFor[*rules.UnitClass](): "class", reflect.TypeFor[*rules.UnitType](): "unit", reflect.TypeFor[*rules.Promotion](): "promotion",
	reflect.TypeFor[*rules.Ability](): "ability", reflect.TypeFor[*rules.Building](): "building", reflect.TypeFor[*rules.Lot](): "lot",
	reflect.TypeFor[*rules.Tech](): "tech", reflect.TypeFor[*rules.Policy](): "policy", reflect.TypeFor[*rules.Trait](): "trait",
	reflect.TypeFor[*rules.Handicap](): "handicap", reflect.TypeFor[*rules.Event](): "event",
	reflect.TypeFor[*rules.Race](): "race", reflect.TypeFor[*rules.Creature](): "creature", reflect.TypeFor[*rules.Hoard](): "hoard",
	reflect.TypeFor[*rules.Special](): "special", reflect.TypeFor[*rules.StructureType](): "structure", reflect.TypeFor[*rules.TownSize](): "town",
}

var sectionKinds = map[string]string{"unit_type": "unit", "unit_class": "class"}

func anchorOf(e entry) string { return anchor(kinds[reflect.TypeOf(e)], e.Base().Key) }

// headword begins the row that is about an entry.
func headword(e entry) markdown { return mark(markdown(escape(e.Base().Name)), defines, anchorOf(e)) }

// term is a name that stands for a rule.
type term struct{ name, anchor string }

// termsIn finds the entries and effect sources that a value is or holds. It does not look into an entry.
func termsIn(v reflect.Value) (terms []term) {
	if !v.IsValid() || v.IsZero() || !v.CanInterface() {
		return nil
	}
	if kinds[v.Type()] != "" {
		e := v.Interface().(entry)
		base, at := e.Base(), anchorOf(e)
		return []term{{base.Name, at}, {base.Plural, at}, {strings.ReplaceAll(base.Key, "_", " "), at}}
	}
	if s, ok := v.Interface().(rules.EffectSource); ok {
		return []term{{s.Name, anchor(cmp.Or(sectionKinds[s.Kind], s.Kind), s.Key)}}
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return termsIn(v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			terms = append(terms, termsIn(v.Index(i))...)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if v.Type().Field(i).Name != "Source" { // an effect's own
				terms = append(terms, termsIn(v.Field(i))...)
			}
		}
	}
	return terms
}

var (
	nextWord = regexp.MustCompile(`^(?s:[\pL\pN_]+|.)`)
	keyword  = regexp.MustCompile(`^[A-Z]{2,}$`)
)

// linking escapes a text, and marks the orders in it, and the names of the rules
// that its subjects are or hold. A name alone would not do: "farm" is an
// improvement and a build, and "melee" a class and a plain word.
func linking(text string, subjects ...any) (out markdown) {
	terms := append(termsIn(reflect.ValueOf(subjects)), term{"hills", hillsAnchor})
	slices.SortStableFunc(terms, func(a, b term) int { return len(b.name) - len(a.name) })
	for text != "" {
		word, target := nextWord.FindString(text), ""
		if i := slices.IndexFunc(terms, func(t term) bool { return t.begins(text) }); i >= 0 {
			word, target = text[:len(terms[i].name)], terms[i].anchor
		} else if keyword.MatchString(word) {
			target = anchor("order", word)
		}
		text = text[len(word):]
		// After a "!", a link would be an image.
		if target == "" || strings.HasSuffix(string(out), "!") {
			out += markdown(escape(word))
		} else {
			out += mark(markdown(escape(word)), mentions, target)
		}
	}
	return out
}

// begins reports whether the name is the first whole words of a text.
func (t term) begins(text string) bool {
	if t.name == "" || len(text) < len(t.name) || !strings.EqualFold(text[:len(t.name)], t.name) {
		return false
	}
	next, _ := utf8.DecodeRuneInString(text[len(t.name):])
	return !unicode.IsLetter(next) && !unicode.IsDigit(next)
}

// named lists some entries.
func named[T rules.Named](entries []T) markdown { return linking(names(entries), entries) }

func amounts(counts rules.Counts[*rules.Item]) markdown { return linking(goods(counts), counts) }

// listed puts commas between the parts that are not empty.
func listed(parts ...markdown) markdown {
	return markdown(joined(", ", each(parts, func(part markdown) string { return string(part) })...))
}
