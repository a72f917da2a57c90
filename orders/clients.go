package orders

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// rewordable are the keywords of the orders that ForClients may write anew.
var rewordable = []string{
	"buy", "display", "distribute", "exchange", "give", "pay", "produce", "recruit", "sell", "take", "transfer", "transport", "withdraw",
}

// ForClients returns a unit's order line in the words and item tags that Atlantis
// clients know: "@pay 12 100" becomes "@give 12 100 silv". It reads back as the
// same order. A line that they have no words for is returned as it is.
func ForClients(text string, rs *rules.Ruleset) string {
	var l line
	l.lex(text)
	if !slices.Contains(rewordable, l.keyword) || l.keyword == "take" && !rs.HasMeans() {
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
		return words("buy", o.Amount.words(cmp.Or(tag(o.Race), "men")))
	case Take:
		if lot, isGift := strings.CutPrefix(clientWords(o.Gift), "give 0 "); isGift {
			return words("take from", o.From.String(), lot)
		}
	case Pay:
		return giftWords(o.To, o.Amount.words("silv"))
	case Transfer:
		return giftWords(o.To, o.Amount.words(cmp.Or(tag(o.Race), "men")))
	case Give:
		return giftWords(o.To, o.Amount.words(tag(o.Item)))
	case GiveCreatures:
		return giftWords(o.To, o.Amount.words(tag(o.Creature)))
	case GiveShips:
		return giftWords(o.To, o.lot(tag(o.Ship)))
	case Exchange:
		return words("exchange", o.With.String(), o.Gives.words(tag), o.Gets.words(tag))
	case Transport:
		return words("transport", o.To.String(), o.Amount.words(cmp.Or(tag(o.Item), "silv")))
	case Withdraw:
		return words("withdraw", number(o.Count), tag(o.Item))
	case Purchase:
		return words("buy", o.Amount.words(cmp.Or(tag(o.Item), tag(o.Race), "peasants")))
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

// giftWords returns "" for a gift to the peasants, whom clients don't know.
func giftWords(to Recipient, lot string) string {
	if to.Peasants {
		return ""
	}
	return words("give", to.word(), lot)
}

// tag is the clients' word for an entry, or "" for nil.
func tag[T rules.Named](entry T) string {
	key := rules.KeyOf(entry)
	if key == "" {
		return ""
	}
	return strings.ToLower(cmp.Or(entry.Base().Tag, key))
}

// lockedApart reports whether effects may allow one of two keywords and not the other.
func lockedApart(rs *rules.Ruleset, a, b string) bool {
	concerns := func(keyword string) bool { return strings.EqualFold(keyword, a) || strings.EqualFold(keyword, b) }
	return a != b && slices.ContainsFunc(rs.AllEffects(), func(e *rules.Effect) bool {
		return slices.ContainsFunc(e.Allow.Orders, concerns) || slices.ContainsFunc(e.Forbid.Orders, concerns)
	})
}
