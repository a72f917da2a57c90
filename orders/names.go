package orders

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Thing is what a unit can name or describe.
type Thing uint8

// The things. TheStructure is the building or ship that the unit is in.
const (
	TheUnit Thing = iota
	TheBuilding
	TheShip
	TheStructure
)

var thingWords = [...]string{TheUnit: "unit", TheBuilding: "building", TheShip: "ship", TheStructure: "object"}

// Name renames a unit, or its building or ship.
type Name struct {
	Thing Thing
	Name  string
}

func (o Name) format() string { return words("name", thingWords[o.Thing], quoted(o.Name)) }

// NameFaction renames the faction.
type NameFaction struct {
	Name string
}

func (o NameFaction) format() string { return words("name faction", quoted(o.Name)) }

// Display sets a public description.
type Display struct {
	Thing Thing
	Text  string
}

func (o Display) format() string { return words("display", thingWords[o.Thing], quoted(o.Text)) }

// ofObjects offers one word for buildings and fleets, where they share their numbers.
var ofObjects = variant{(*rules.Ruleset).HasWorks, func(s *Spec) {
	s.Syntax = strings.Replace(s.Syntax, "<UNIT|", "<UNIT|OBJECT|", 1)
	s.Help += " OBJECT is whichever of a building and a ship the unit is in."
}}

func init() {
	defineVaried(Spec{
		Syntax:   "NAME <UNIT|BUILDING|SHIP> <name>",
		Phase:    rules.PhaseInstant,
		Help:     fmt.Sprintf("Rename the unit, or the building or ship that it owns. A name has no parentheses, and is cut at %d characters.", MaxName),
		Examples: []string{`NAME UNIT "Night Watch"`, "NAME SHIP Grey_Gull"},
	}, ofObjects, func(a *args) Name { return Name{Thing: a.thing(), Name: a.name()} })
	define(Spec{
		Syntax:   "NAME FACTION <name>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Rename your faction.",
		Examples: []string{`NAME FACTION "Heron League"`},
	}, func(a *args) NameFaction {
		a.word("FACTION")
		return NameFaction{Name: a.name()}
	})
	defineVaried(Spec{
		Syntax:   "DISPLAY <UNIT|BUILDING|SHIP> [text]",
		Aliases:  []string{"DESCRIBE"},
		Phase:    rules.PhaseInstant,
		Help:     fmt.Sprintf("Set the description that everyone sees, which is cut at %d characters, or clear it.", MaxDescription),
		Examples: []string{`DISPLAY UNIT "They wear grey cloaks."`},
	}, ofObjects, func(a *args) Display { return Display{Thing: a.thing(), Text: a.text(MaxDescription)} })
}

func (a *args) thing() Thing {
	switch {
	case a.skip("UNIT"):
		return TheUnit
	case a.skip("BUILDING"):
		return TheBuilding
	case a.skip("SHIP"):
		return TheShip
	case a.skip("OBJECT", "STRUCTURE"):
		return TheStructure
	}
	a.fail("UNIT, BUILDING or SHIP", func() []string { return []string{"UNIT", "BUILDING", "SHIP"} })
	return TheUnit
}
