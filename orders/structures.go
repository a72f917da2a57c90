package orders

import "github.com/turnpost/turnpost/rules"

// Enter goes into a building, or else the ship of that number.
type Enter struct {
	order
	ID int
}

// Board goes aboard a ship.
type Board struct {
	order
	ID int
}

// Leave goes outside.
type Leave struct{ order }

// Promote hands a building or ship to another occupant.
type Promote struct {
	order
	Heir UnitRef
}

// Destroy removes the unit's building or ship.
type Destroy struct {
	order
	Thing Thing
}

// BuildBuilding enlarges a building, or founds one if ID is 0.
type BuildBuilding struct {
	order
	ID int
}

// BuildShip works on the ship with an ID, or begins one of a Type.
type BuildShip struct {
	order
	ID   int
	Type *rules.ShipType
}

func hasShips(rs *rules.Ruleset) bool { return len(rs.Ships.All) > 0 }

func init() {
	define(Spec{
		Syntax:   "ENTER <building>",
		Phase:    rules.PhaseEnter,
		Help:     "Go into a building. Its owner's faction must admit yours; the first unit into an empty one owns it. A ship's number works too.",
		Examples: []string{"ENTER 3"},
	}, func(a *args) Enter { return Enter{ID: a.id("a building number")} })
	define(Spec{
		Syntax:   "BOARD <ship>",
		needs:    hasShips,
		Phase:    rules.PhaseEnter,
		Help:     "Go aboard a ship, as with ENTER.",
		Examples: []string{"BOARD 4"},
	}, func(a *args) Board { return Board{ID: a.id("a ship number")} })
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
	defineDestroy("DEMOLISH", TheBuilding, "As owner, tear the building down. Everyone goes outside, and no materials come back.")
	defineDestroy("SINK", TheShip, "As owner, sink the ship in harbour. Everyone goes ashore, and no materials come back.")
	defineDestroy("DESTROY", TheStructure, "DEMOLISH or SINK, whichever fits.")
	define(Spec{
		Syntax:   "BUILD BUILDING [building]",
		Phase:    rules.PhaseBuild,
		Month:    true,
		Help:     "Add one to a building's size for each level of each builder, using as much material. With no number, found a new building, move in, and go on with it in later months.",
		Examples: []string{"BUILD BUILDING", "BUILD BUILDING 3"},
	}, func(a *args) (o BuildBuilding) {
		if a.word("BUILDING"); a.more() {
			o.ID = a.id("a building number")
		}
		return o
	})
	define(Spec{
		Syntax:   "BUILD <ship type>",
		needs:    hasShips,
		Phase:    rules.PhaseBuild,
		Month:    true,
		Help:     "On a coast, begin a ship, go aboard as its owner, and go on with it in later months.",
		Examples: []string{"BUILD LONGBOAT"},
	}, func(a *args) BuildShip { return BuildShip{Type: entry(a, &a.rules.Ships, "a type of ship")} })
	define(Spec{
		Syntax:   "BUILD SHIP <ship>",
		needs:    hasShips,
		Phase:    rules.PhaseBuild,
		Month:    true,
		Help:     "Do one work on an unfinished ship for each level of each builder, using as much material.",
		Examples: []string{"BUILD SHIP 4"},
	}, func(a *args) BuildShip {
		a.word("SHIP")
		return BuildShip{ID: a.id("a ship number")}
	})
}

func defineDestroy(keyword string, thing Thing, help string) {
	needs := func(rs *rules.Ruleset) bool { return thing == TheBuilding || hasShips(rs) }
	define(Spec{Syntax: keyword, Phase: rules.PhaseGive, needs: needs, Help: help, Examples: []string{keyword}},
		func(*args) Destroy { return Destroy{Thing: thing} })
}
