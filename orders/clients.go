package orders

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// rewordable are the keywords of the orders that ForClients may write anew.
var rewordable = []string{"buy", "display", "give", "pay", "produce", "recruit", "sell", "transfer"}

// ForClients returns a unit's order line in the words and item tags that Atlantis
// clients know: "@pay 12 100" becomes "@give 12 100 silv". It reads back as the
// same order. A line that they have no words for is returned as it is.
func ForClients(text string, rs *rules.Ruleset) string {
	var l line
	l.lex(text)
	if !slices.Contains(rewordable, l.keyword) {
		return text
	}
	command, problem := (&args{rules: rs}).command(&l, ForUnit)
	if problem != nil {
		return text
	}
	reworded := clientWords(command.Order)
	if reworded == "" {
		return text
	}
	// A ruleset's tags and effects may give the new words another meaning.
	again, err := ParseLine(reworded, rs)
	if err != nil || again.Order != command.Order || lockedApart(rs, command.Spec.Keyword(), again.Spec.Keyword()) {
		return text
	}
	lead := text[:len(text)-len(strings.TrimLeft(text, "@! \t"))]
	return lead + words(reworded, l.comment)
}

// clientWords writes an order for the clients, or returns "".
func clientWords(order Order) string {
	switch o := order.(type) {
	case Recruit:
		return Format(o)
	case Pay:
		return formatUnlessToPeasants(o, o.To)
	case Transfer:
		return formatUnlessToPeasants(o, o.To)
	case Give:
		return words("give", o.To.word(), o.Amount.words(tag(o.Item)))
	case Purchase:
		return words("buy", o.Amount.words(tag(o.Item)))
	case Sell:
		return words("sell", o.Amount.words(tag(o.Item)))
	case Gather:
		return words("produce", optional(o.Count), tag(o.Item))
	case Craft:
		return words("produce", optional(o.Count), tag(o.Item))
	case Display:
		return words("describe", thingWords[o.Thing], quoted(o.Text))
	}
	return ""
}

func formatUnlessToPeasants(o Order, to Recipient) string {
	if to.Peasants {
		return ""
	}
	return Format(o)
}

func tag(item *rules.Item) string { return strings.ToLower(cmp.Or(item.Tag, item.Key)) }

// lockedApart reports whether effects may allow one of two keywords and not the other.
func lockedApart(rs *rules.Ruleset, a, b string) bool {
	concerns := func(keyword string) bool { return strings.EqualFold(keyword, a) || strings.EqualFold(keyword, b) }
	return a != b && slices.ContainsFunc(rs.AllEffects(), func(e *rules.Effect) bool {
		return slices.ContainsFunc(e.Allow.Orders, concerns) || slices.ContainsFunc(e.Forbid.Orders, concerns)
	})
}
