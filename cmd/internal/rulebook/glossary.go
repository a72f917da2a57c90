package rulebook

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// Term is a rule that the HTML book has a place for.
type Term struct {
	// Words are its name, its plural and its key.
	Words  []string `json:"words"`
	Anchor string   `json:"anchor"`
}

// Anchor is the id of an entry in the HTML book.
func Anchor[T rules.Named](e T) string { return anchorOf(e) }

// OrderAnchor is Anchor for the keyword of an order.
func OrderAnchor(keyword string) string { return anchor("order", keyword) }

// Glossary lists the entries. Where two have one word, the likelier comes first.
func Glossary(rs *rules.Ruleset) []Term {
	return slices.Concat(
		termsOf(&rs.UnitTypes), termsOf(&rs.Buildings), termsOf(&rs.Items), termsOf(&rs.Terrains), termsOf(&rs.Features),
		termsOf(&rs.Resources), termsOf(&rs.Improvements), termsOf(&rs.Techs), termsOf(&rs.Skills), termsOf(&rs.Spells), termsOf(&rs.Ships),
		termsOf(&rs.Policies), termsOf(&rs.Promotions), termsOf(&rs.Builds), termsOf(&rs.Abilities), termsOf(&rs.Traits), termsOf(&rs.Events),
		termsOf(&rs.Races), termsOf(&rs.Creatures), termsOf(&rs.Structures), termsOf(&rs.Towns),
	)
}

func termsOf[T rules.Named](catalog *rules.Catalog[T]) (terms []Term) {
	for _, entry := range catalog.All {
		e := entry.Base()
		terms = append(terms, Term{slices.Compact([]string{e.Key, e.Name, e.Plural}), anchorOf(entry)})
	}
	return terms
}
