package report

import "github.com/turnpost/turnpost/rules"

var spoilsWords = map[rules.Spoils]string{
	rules.SpoilsNone: "weightless battle spoils", rules.SpoilsWalk: "walking battle spoils", rules.SpoilsRide: "riding battle spoils",
	rules.SpoilsFly: "flying battle spoils", rules.SpoilsSwim: "swimming battle spoils", rules.SpoilsSail: "sailing battle spoils",
}

// eachFlag yields a unit's flags but guard, in the words and order that clients match.
func (u *Unit) eachFlag(yield func(string) bool) {
	if u.Flags == (Flags{}) && !u.Behind {
		return
	}
	for _, words := range [...]string{
		textIf(u.Avoid, "avoiding"),
		textIf(u.Behind, "behind"),
		textIf(u.Reveal == rules.OfUnit, "revealing unit"),
		textIf(u.Reveal == rules.OfFaction, "revealing faction"),
		textIf(u.Hold, "holding"),
		textIf(u.AutoTax, "taxing"),
		textIf(u.NoAid, "receiving no aid"),
		textIf(u.Share, "sharing"),
		textIf(u.Consume == rules.OfUnit, "consuming unit's food"),
		textIf(u.Consume == rules.OfFaction, "consuming faction's food"),
		textIf(u.NoCross, "won't cross water"),
		spoilsWords[u.Spoils],
	} {
		if words != "" && !yield(words) {
			return
		}
	}
}
