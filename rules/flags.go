package rules

// Extent is how far a flag of a unit goes. The zero value is not at all.
type Extent string

// The extents of REVEAL and CONSUME.
const (
	OfNone    Extent = ""
	OfUnit    Extent = "unit"
	OfFaction Extent = "faction"
)

// Spoils says what a unit takes after a battle. The zero value is everything.
type Spoils string

// The choices of SPOILS. Those that name a way of going take only what leaves the unit able to go so.
const (
	SpoilsAll  Spoils = ""
	SpoilsNone Spoils = "none"
	SpoilsWalk Spoils = "walk"
	SpoilsRide Spoils = "ride"
	SpoilsFly  Spoils = "fly"
	SpoilsSwim Spoils = "swim"
	SpoilsSail Spoils = "sail"
)

// SpoilsChoices lists all but SpoilsAll.
func SpoilsChoices() []string {
	return names(SpoilsNone, SpoilsWalk, SpoilsRide, SpoilsFly, SpoilsSwim, SpoilsSail)
}
