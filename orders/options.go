package orders

import (
	"maps"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Option turns formats of the report On and Off.
type Option struct {
	On, Off []string
}

func (o Option) format() string {
	if len(o.On)+len(o.Off) == 0 {
		return "option times" // it chooses nothing
	}
	if len(o.On)+len(o.Off) == 1 {
		return words("option", words(o.On...), words(o.Off...), flag(len(o.On) == 1))
	}
	return words("option formats", words(o.On...))
}

// OptionBody asks for the Full text report in the mail's body, or for the digest.
type OptionBody struct{ Full bool }

func (o OptionBody) format() string {
	if o.Full {
		return "option body full"
	}
	return "option body digest"
}

// OptionTemplate chooses the orders template. Style is off, short, long or map.
type OptionTemplate struct{ Style string }

func (o OptionTemplate) format() string { return words("option template", o.Style) }

var formats = []string{"text", "json", "html"}

func init() {
	define(Spec{
		Syntax: "OPTION <TEXT|JSON|HTML> <1|0>",
		Phase:  rules.PhaseInstant,
		Scope:  ForFaction,
		Help: "Turn one attachment of your reports on or off. The mail's body is a digest; with the text " +
			"attachment off, it is the whole text report.",
		Examples: []string{"OPTION HTML 0", "OPTION JSON ON"},
	}, func(a *args) Option {
		if advice, ok := foreignOptions[strings.ToLower(a.peek())]; ok {
			a.advise(advice)
		}
		format := []string{a.format()}
		if a.more() && !a.flag() {
			return Option{Off: format}
		}
		return Option{On: format}
	})
	define(Spec{
		Syntax:   "OPTION FORMATS <TEXT|JSON|HTML> ...",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Have just these attached to your reports.",
		Examples: []string{"OPTION FORMATS text html"},
	}, func(a *args) Option {
		a.word("FORMATS", "FORMAT", "REPORT")
		on := list(a, a.format)
		return Option{On: on, Off: slices.DeleteFunc(slices.Clone(formats), func(f string) bool { return slices.Contains(on, f) })}
	})
	define(Spec{
		Syntax:   "OPTION BODY <FULL|DIGEST>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Have the whole text report in the mail's body, or the digest that you start with.",
		Examples: []string{"OPTION BODY FULL", "OPTION BODY DIGEST"},
	}, func(a *args) OptionBody {
		a.word("BODY")
		return OptionBody{Full: a.oneOf("FULL or DIGEST", "full", "digest") == "full"}
	})
	define(Spec{
		Syntax: "OPTION TEMPLATE <OFF|SHORT|LONG|MAP>",
		Phase:  rules.PhaseInstant,
		Scope:  ForFaction,
		Help: "Choose the orders template that ends your reports: none, just the orders, the orders with a " +
			"description of each unit (as at the start), or those with a map as well.",
		Examples: []string{"OPTION TEMPLATE SHORT"},
	}, func(a *args) OptionTemplate {
		a.word("TEMPLATE")
		return OptionTemplate{Style: a.oneOf("OFF, SHORT, LONG or MAP", "off", "short", "long", "map")}
	})
	// The rules that pay for the newspaper's articles are those whose players bring these words along.
	define(Spec{
		Syntax:   "OPTION <TIMES|NOTIMES|SHOWATTITUDES|DONTSHOWATTITUDES>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		needs:    (*rules.Ruleset).HasUnclaimed,
		Help:     "Taken for the sake of Atlantis clients, with no effect: every report has the newspaper, and lists your attitudes once.",
		Examples: []string{"OPTION NOTIMES"},
	}, func(a *args) Option {
		a.oneOf("TIMES, NOTIMES, SHOWATTITUDES or DONTSHOWATTITUDES", slices.Sorted(maps.Keys(foreignOptions))...)
		return Option{}
	})
}

func (a *args) format() string { return a.oneOf("TEXT, JSON or HTML", formats...) }

// oneOf reads one of some lower-case words. A comma may follow it, as in a list.
func (a *args) oneOf(expected string, choices ...string) string {
	word := strings.ToLower(strings.TrimSuffix(a.peek(), ","))
	if !slices.Contains(choices, word) {
		a.fail(expected, func() []string { return choices })
		return ""
	}
	a.take(1, word)
	return word
}
