package orders

import (
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Enter goes into a building, or else the ship of that number.
type Enter struct {
	ID int
}

func (o Enter) format() string { return words("enter", number(o.ID)) }

// Board goes aboard a ship.
type Board struct {
	ID int
}

func (o Board) format() string { return words("board", number(o.ID)) }

// Join goes into another unit's building or ship, or outside to it.
type Join struct {
	With UnitRef
	// NoOverload keeps the unit out of a fleet that could not carry it.
	NoOverload bool
	// Merge brings the unit's fleet along, to become part of the other's.
	Merge bool
}

func (o Join) format() string {
	switch {
	case o.NoOverload:
		return words("join", o.With.String(), "nooverload")
	case o.Merge:
		return words("join", o.With.String(), "merge")
	}
	return words("join", o.With.String())
}

// Leave goes outside.
type Leave struct{}

func (Leave) format() string { return "leave" }

// Promote hands a building or ship to another occupant.
type Promote struct {
	Heir UnitRef
}

func (o Promote) format() string { return words("promote", o.Heir.String()) }

// Evict puts units out of the unit's building or fleet.
type Evict struct {
	Units []UnitRef
}

func (o Evict) format() string { return words("evict", units(o.Units)) }

// Destroy removes the unit's building or ship.
type Destroy struct {
	Thing Thing
}

func (o Destroy) format() string { return strings.ToLower(destroyKeywords[o.Thing]) }

var destroyKeywords = [...]string{TheBuilding: "DEMOLISH", TheShip: "SINK", TheStructure: "DESTROY"}

func init() {
	define(Spec{
		Syntax:   "ENTER <building>",
		Phase:    rules.PhaseEnter,
		Help:     "Go into a building. Its owner's faction must admit yours; the first unit into an empty one owns it. A ship's number works too.",
		Examples: []string{"ENTER 3"},
	}, func(a *args) Enter { return Enter{ID: a.id("a building number")} })
	define(Spec{
		Syntax:   "BOARD <ship>",
		needs:    (*rules.Ruleset).HasShips,
		Phase:    rules.PhaseEnter,
		Help:     "Go aboard a ship, as with ENTER.",
		Examples: []string{"BOARD 4"},
	}, func(a *args) Board { return Board{ID: a.id("a ship number")} })
	defineVaried(Spec{
		Syntax:   "JOIN <unit>",
		Phase:    rules.PhaseEnter,
		Help:     "Once the others have gone in and out, ENTER what that unit is in, or LEAVE if it is outside.",
		Examples: []string{"JOIN 12"},
	}, variant{(*rules.Ruleset).HasWorks, func(s *Spec) {
		s.Syntax, s.Phase = "JOIN <unit> [NOOVERLOAD|MERGE]", rules.PhaseJoin
		s.Help = "Once goods have changed hands, ENTER what that unit is in, or LEAVE if it is outside. With NOOVERLOAD, stay out of a fleet that would then be too heavy to sail. With MERGE, a fleet's owner brings its hulls and all aboard into the other fleet."
		s.Examples = []string{"JOIN 12", "JOIN 12 NOOVERLOAD", "JOIN 12 MERGE"}
	}}, (*args).join)
	defineVaried(Spec{
		Syntax:   "LEAVE",
		Phase:    rules.PhaseEnter,
		Help:     "Go outside. Not at sea.",
		Examples: []string{"LEAVE"},
	}, variant{(*rules.Ruleset).HasGaits, func(s *Spec) {
		s.Help = "Go outside. At sea that takes a unit that can fly or swim with its load, and has no NOCROSS."
	}}, func(*args) Leave { return Leave{} })
	defineVaried(Spec{
		Syntax:   "PROMOTE <unit>",
		Phase:    rules.PhaseEnter,
		Help:     "As owner, hand the building or ship to another unit in it, whose faction must accept yours.",
		Examples: []string{"PROMOTE 12"},
	}, variant{(*rules.Ruleset).HasWorks, func(s *Spec) {
		s.Phase, s.Help = rules.PhasePromote, "As owner, hand the building or fleet to another unit in it."
	}}, func(a *args) Promote { return Promote{Heir: a.unit()} })
	define(Spec{
		Syntax:   "EVICT <unit> ...",
		needs:    (*rules.Ruleset).HasWorks,
		Phase:    rules.PhaseEvict,
		Help:     "As owner, put units out of the building or fleet. Not at sea. A leader takes its stack along, and a follower leaves its own.",
		Examples: []string{"EVICT 12", "EVICT 12 15"},
	}, func(a *args) Evict { return Evict{Units: list(a, a.unit)} })
	defineDestroy(TheBuilding, "As owner, tear the building down. Everyone goes outside, and no materials come back.",
		"DESTROY, but only for a building.")
	defineDestroy(TheShip, "As owner, sink the ship in harbour. Everyone goes ashore, and no materials come back.",
		"DESTROY, but only for a fleet.")
	defineDestroy(TheStructure, "DEMOLISH or SINK, whichever fits.",
		"As owner, undo one work of a building for each person, or for each level of each builder, up to a monthly limit; with none left it is gone. A fleet in port is gone at once. It leaves the month free, and no materials come back.")
}

func (a *args) join() Join {
	o := Join{With: a.unit()}
	o.NoOverload = a.skip("NOOVERLOAD")
	o.Merge = !o.NoOverload && a.skip("MERGE")
	if (o.NoOverload || o.Merge) && !a.rules.HasWorks() {
		a.advise("there are no fleets, and a load counts only when a ship sails; write JOIN <unit> alone")
	}
	return o
}

func defineDestroy(thing Thing, help, withWorks string) {
	keyword := destroyKeywords[thing]
	needs := func(rs *rules.Ruleset) bool { return thing == TheBuilding || rs.HasShips() }
	defineVaried(Spec{Syntax: keyword, Phase: rules.PhaseGive, needs: needs, Help: help, Examples: []string{keyword}},
		variant{(*rules.Ruleset).HasWorks, func(s *Spec) { s.Phase, s.Help = rules.PhaseDestroy, withWorks }},
		func(*args) Destroy { return Destroy{Thing: thing} })
}
