// Package factionid holds the numbers of the factions that no person plays.
// Saved games and reports have them, so they never change.
package factionid

import "strconv"

// The numbers, which Atlantis clients can still read.
const (
	Neutral    = 65533
	Barbarians = 65534
)

// Label names a faction for people: "Red (1)". One that nobody plays has no
// number, as no order takes it.
func Label(name string, id int) string {
	if id == Neutral || id == Barbarians {
		return name
	}
	return name + " (" + strconv.Itoa(id) + ")"
}
