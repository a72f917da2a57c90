// Package factionid holds the numbers of the factions that no person plays.
// Saved games and reports have them, so they never change.
package factionid

import "strconv"

// The numbers, which Atlantis clients can still read.
const (
	Neutral    = 65533
	Barbarians = 65534
)

// The numbers that guards and monsters have unless a world file gives them others.
// Orders take these, so reports show them.
const (
	Guards   = 65531
	Monsters = 65532
)

// NobodyPlays reports whether a number is that of the neutral cities or the barbarians.
func NobodyPlays(id int) bool { return id == Neutral || id == Barbarians }

// Label names a faction for people: "Red (1)". One that nobody plays has no
// number, as no order takes it.
func Label(name string, id int) string {
	if NobodyPlays(id) {
		return name
	}
	return name + " (" + strconv.Itoa(id) + ")"
}
