package orders

import "github.com/turnpost/turnpost/rules"

// BuildBuilding enlarges a building, or founds one if ID is 0.
type BuildBuilding struct {
	ID int
}

func (o BuildBuilding) format() string { return words("build building", optional(o.ID)) }

// BuildShip works on the ship with an ID, or begins one of a Type.
type BuildShip struct {
	ID   int
	Type *rules.ShipType
	// Complete ends the order once the ship is finished.
	Complete bool
}

func (o BuildShip) format() string {
	if o.Type != nil {
		return words("build", o.Type.Key, completeWord(o.Complete))
	}
	return words("build ship", number(o.ID), completeWord(o.Complete))
}

func (o BuildShip) hasGoal() bool { return o.Complete }

// BuildHere works on the building or ship that the unit is in.
type BuildHere struct {
	Complete bool
}

func (o BuildHere) format() string { return words("build", completeWord(o.Complete)) }
func (o BuildHere) hasGoal() bool  { return o.Complete }

// BuildHelp works on whatever another unit builds this month.
type BuildHelp struct {
	Builder  UnitRef
	Complete bool
}

func (o BuildHelp) format() string {
	return words("build help", o.Builder.String(), completeWord(o.Complete))
}

func (o BuildHelp) hasGoal() bool { return o.Complete }

func (o BuildHelp) withUnits(replace func(UnitRef) UnitRef) Order {
	return BuildHelp{Builder: replace(o.Builder), Complete: o.Complete}
}

func completeWord(complete bool) string {
	if complete {
		return "complete"
	}
	return ""
}

// defineBuild fills in what all forms of BUILD share.
func defineBuild[O Order](spec Spec, parse func(*args) O) {
	spec.Phase, spec.Month, spec.Default, spec.bars = rules.PhaseBuild, true, true, barsTypedUnits
	define(spec, parse)
}

func init() {
	defineBuild(Spec{
		Syntax:   "BUILD BUILDING [building]",
		Help:     "Add one to a building's size for each level of each builder, using as much material. With no number, found a new building, move in, and go on with it in later months.",
		Examples: []string{"BUILD BUILDING", "BUILD BUILDING 3"},
	}, func(a *args) (o BuildBuilding) {
		a.word("BUILDING")
		if a.skip("COMPLETE") {
			a.advise("a building is never complete, so leave out COMPLETE; the work goes on by itself")
		}
		if a.more() {
			o.ID = a.id("a building number")
		}
		return o
	})
	defineBuild(Spec{
		Syntax:   "BUILD <ship type> [COMPLETE]",
		needs:    (*rules.Ruleset).HasShips,
		Help:     "On a coast, begin a ship, go aboard as its owner, and go on with it in later months. With COMPLETE, go on with an unfinished one of the type if aboard, and stop once it is finished.",
		Examples: []string{"BUILD LONGBOAT", "BUILD LONGBOAT COMPLETE"},
	}, func(a *args) BuildShip {
		return BuildShip{Type: entry(a, &a.rules.Ships, "a type of ship"), Complete: a.skip("COMPLETE")}
	})
	defineBuild(Spec{
		Syntax:   "BUILD SHIP <ship> [COMPLETE]",
		needs:    (*rules.Ruleset).HasShips,
		Help:     "Do one work on an unfinished ship for each level of each builder, using as much material. With COMPLETE, stop once it is finished.",
		Examples: []string{"BUILD SHIP 4"},
	}, func(a *args) BuildShip {
		a.word("SHIP")
		return BuildShip{ID: a.id("a ship number"), Complete: a.skip("COMPLETE")}
	})
	defineBuild(Spec{
		Syntax:   "BUILD HELP <unit> [COMPLETE]",
		Help:     "Work, with the unit's own skill and material, on what that unit builds this month, even if it is new. Its faction must accept yours. A helper that may ENTER the building does so.",
		Examples: []string{"BUILD HELP 12", "BUILD HELP NEW 1"},
	}, func(a *args) BuildHelp {
		a.word("HELP")
		return BuildHelp{Builder: a.unit(), Complete: a.skip("COMPLETE")}
	})
	defineBuild(Spec{
		Syntax:   "BUILD [COMPLETE]",
		Help:     "Go on with whatever the unit is in. COMPLETE stops once that is finished, which a building never is.",
		Examples: []string{"BUILD"},
	}, func(a *args) BuildHere {
		return BuildHere{Complete: a.skip("COMPLETE")}
	})
}
