package rulebook

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// wordFuncs are for the chapters. A ruleset's own words must go through text, name or rule.
var wordFuncs = template.FuncMap{
	"text":          escape,
	"name":          func(e entry) string { return escape(e.Base().Name) },
	"rule":          func(e entry) markdown { return linking(e.Base().Name, e) },
	"order":         linking,
	"orderHeadword": func(keyword string) markdown { return mark(markdown(keyword), defines, anchor("order", keyword)) },
	"count":         english.Count,
	"signed":        func(n int) string { return fmt.Sprintf("%+d", n) },
	"tenths":        tenths,
	"yields":        yields,
	"link":          link,
}

var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|&#~]")

// escape keeps text from being read as Markdown.
func escape(text string) string { return markup.ReplaceAllString(text, `\$0`) }

func yields(y rules.Yields) string { return y.Describe("%d %s") }

func tenths(n int) string { return fmt.Sprintf("%g", float64(n)/10) }

func span(s rules.Span) string {
	if s.Min == s.Max {
		return when(s.Max > 0, "%d", s.Max)
	}
	return fmt.Sprintf("%d to %d", s.Min, s.Max)
}

// levels words some levels of skill, such as "combat 2".
func levels(counts rules.Counts[*rules.Skill]) string {
	return strings.Join(each(counts, func(c rules.Count[*rules.Skill]) string { return fmt.Sprint(c.Of.Name, " ", c.N) }), ", ")
}

// plurals lists some entries, such as "swords and axes".
func plurals[T rules.Named](conjunction string, entries []T) markdown {
	return linking(series(conjunction, each(entries, func(e T) string { return e.Base().Plural })), entries)
}

func when(condition bool, format string, args ...any) string {
	if !condition {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// joined puts a separator between the parts that are not empty.
func joined(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// series words a list such as "a, b or c".
func series(conjunction string, words []string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

func each[T, W any](list []T, word func(T) W) (words []W) {
	for _, member := range list {
		words = append(words, word(member))
	}
	return words
}

func only[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(member T) bool { return !keep(member) })
}

func names[T rules.Named](entries []T) string { return strings.Join(rules.Names(entries), ", ") }

// nameOf is "" for nil.
func nameOf[T rules.Named](entry T) string {
	if rules.KeyOf(entry) == "" {
		return ""
	}
	return entry.Base().Name
}

func goods(counts rules.Counts[*rules.Item]) string {
	return strings.Join(each(counts, func(c rules.Count[*rules.Item]) string { return c.Of.Amount(c.N) }), ", ")
}

// sentence makes one of some clauses.
func sentence(clauses ...string) string {
	text := joined("; ", clauses...)
	return when(text != "", "%s.", rules.Title(text))
}

// does gives an entry's own text, and then what it does.
func does(e *rules.Entry, clauses ...string) string { return joined(" ", e.Text, sentence(clauses...)) }

// needs names the sources that allow or reveal an entry.
func (b *book) needs(e *rules.Entry) markdown {
	return b.sources(func(effect *rules.Effect) bool { return effect.Unlocks(e) }).linked()
}

func (b *book) hasEffect(fits func(*rules.Effect) bool) bool {
	return slices.ContainsFunc(b.AllEffects(), fits)
}

// sources are rules of which any one will do.
type sources []rules.EffectSource

// sources finds those of the effects that fit, or none if everyone has one.
func (b *book) sources(fits func(*rules.Effect) bool) sources {
	effects := only(b.AllEffects(), fits)
	if b.Realm != nil && slices.Contains(effects, &b.Realm.Everyone) {
		return nil
	}
	return each(effects, func(effect *rules.Effect) rules.EffectSource { return effect.Source })
}

func (s sources) String() string {
	return series("or", each(s, func(source rules.EffectSource) string { return source.Name }))
}

func (s sources) linked() markdown { return linking(s.String(), s) }

// effectOf gives an entry's own text, and then what its effect does.
func effectOf(e entry, effect *rules.Effect) markdown {
	return linking(does(e.Base(), effect.Summary), effect)
}
