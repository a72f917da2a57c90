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
}

func (o Join) format() string { return words("join", o.With.String()) }

// Leave goes outside.
type Leave struct{}

func (Leave) format() string { return "leave" }

// Promote hands a building or ship to another occupant.
type Promote struct {
	Heir UnitRef
}

func (o Promote) format() string { return words("promote", o.Heir.String()) }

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
	define(Spec{
		Syntax:   "JOIN <unit>",
		Phase:    rules.PhaseEnter,
		Help:     "Once the others have gone in and out, ENTER what that unit is in, or LEAVE if it is outside.",
		Examples: []string{"JOIN 12"},
	}, func(a *args) Join {
		o := Join{With: a.unit()}
		if a.skip("NOOVERLOAD", "MERGE") {
			a.advise("there are no fleets, and a load counts only when a ship sails; write JOIN <unit> alone")
		}
		return o
	})
	define(Spec{
		Syntax:   "LEAVE",
		Phase:    rules.PhaseEnter,
		Help:     "Go outside. Not at sea.",
		Examples: []string{"LEAVE"},
	}, func(*args) Leave { return Leave{} })
	define(Spec{
		Syntax:   "PROMOTE <unit>",
		Phase:    rules.PhaseEnter,
		Help:     "As owner, hand the building or ship to another unit in it, whose faction must accept yours.",
		Examples: []string{"PROMOTE 12"},
	}, func(a *args) Promote { return Promote{Heir: a.unit()} })
	defineDestroy(TheBuilding, "As owner, tear the building down. Everyone goes outside, and no materials come back.")
	defineDestroy(TheShip, "As owner, sink the ship in harbour. Everyone goes ashore, and no materials come back.")
	defineDestroy(TheStructure, "DEMOLISH or SINK, whichever fits.")
}

func defineDestroy(thing Thing, help string) {
	keyword := destroyKeywords[thing]
	needs := func(rs *rules.Ruleset) bool { return thing == TheBuilding || rs.HasShips() }
	define(Spec{Syntax: keyword, Phase: rules.PhaseGive, needs: needs, Help: help, Examples: []string{keyword}},
		func(*args) Destroy { return Destroy{Thing: thing} })
}
