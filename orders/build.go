package orders

import "github.com/turnpost/turnpost/rules"

// BuildBuilding enlarges a building, or founds one if ID is 0.
type BuildBuilding struct {
	ID int
}

func (o BuildBuilding) format() string { return words("build building", optional(o.ID)) }

// BuildStructure founds a building of a Type, or goes on with the one that the unit is in.
type BuildStructure struct {
	Type *rules.StructureType
	// Complete ends the order once the building is finished.
	Complete bool
}

func (o BuildStructure) format() string { return words("build", o.Type.Key, completeWord(o.Complete)) }
func (o BuildStructure) hasGoal() bool  { return o.Complete }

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

// formOfBuild fills in what all forms of BUILD share.
func formOfBuild(spec Spec) Spec {
	spec.Phase, spec.Month, spec.Default, spec.bars = rules.PhaseBuild, true, true, barsTypedUnits
	return spec
}

// helpWithWorks is for a form that is explained otherwise where buildings have types and ships sail in fleets.
func helpWithWorks(help string) variant {
	return variant{(*rules.Ruleset).HasWorks, func(s *Spec) { s.Help = help }}
}

func init() {
	define(formOfBuild(Spec{
		Syntax:   "BUILD BUILDING [building]",
		needs:    lacks((*rules.Ruleset).HasWorks),
		Help:     "Add one to a building's size for each level of each builder, using as much material. With no number, found a new building, move in, and go on with it in later months.",
		Examples: []string{"BUILD BUILDING", "BUILD BUILDING 3"},
	}), func(a *args) (o BuildBuilding) {
		a.word("BUILDING")
		if a.skip("COMPLETE") {
			a.advise("a building is never complete, so leave out COMPLETE; the work goes on by itself")
		}
		if a.more() {
			o.ID = a.id("a building number")
		}
		return o
	})
	define(formOfBuild(Spec{
		Syntax:   "BUILD <building type> [COMPLETE]",
		needs:    (*rules.Ruleset).HasWorks,
		Help:     "On land, found a building and go in as its owner, unless the unit is in an unfinished one of the type. Each level of each builder does one work, which takes one material. With COMPLETE, go on until it is finished.",
		Examples: []string{"BUILD TOWER", "BUILD FORT COMPLETE"},
	}), func(a *args) BuildStructure {
		return BuildStructure{Type: a.structureType(), Complete: a.skip("COMPLETE")}
	})
	defineVaried(formOfBuild(Spec{
		Syntax:   "BUILD <ship type> [COMPLETE]",
		needs:    (*rules.Ruleset).HasShips,
		Help:     "On a coast, begin a ship, go aboard as its owner, and go on with it in later months. With COMPLETE, go on with an unfinished one of the type if aboard, and stop once it is finished.",
		Examples: []string{"BUILD LONGBOAT", "BUILD LONGBOAT COMPLETE"},
	}), helpWithWorks(
		"On a coast, or on any land if it flies, begin a ship or go on with the unfinished one that the unit holds. That is lost if the unit leaves the hex. The finished hull joins the unit's fleet, or is a new one. With COMPLETE, go on until it is finished.",
	), func(a *args) BuildShip {
		return BuildShip{Type: entry(a, &a.rules.Ships, "a type of ship"), Complete: a.skip("COMPLETE")}
	})
	define(formOfBuild(Spec{
		Syntax:   "BUILD SHIP <ship> [COMPLETE]",
		needs:    func(rs *rules.Ruleset) bool { return rs.HasShips() && !rs.HasWorks() },
		Help:     "Do one work on an unfinished ship for each level of each builder, using as much material. With COMPLETE, stop once it is finished.",
		Examples: []string{"BUILD SHIP 4"},
	}), func(a *args) BuildShip {
		a.word("SHIP")
		return BuildShip{ID: a.id("a ship number"), Complete: a.skip("COMPLETE")}
	})
	define(formOfBuild(Spec{
		Syntax:   "BUILD HELP <unit> [COMPLETE]",
		Help:     "Work, with the unit's own skill and material, on what that unit builds this month, even if it is new. Its faction must accept yours. A helper that may ENTER the building does so.",
		Examples: []string{"BUILD HELP 12", "BUILD HELP NEW 1"},
	}), func(a *args) BuildHelp {
		a.word("HELP")
		return BuildHelp{Builder: a.unit(), Complete: a.skip("COMPLETE")}
	})
	defineVaried(formOfBuild(Spec{
		Syntax:   "BUILD [COMPLETE]",
		Help:     "Go on with whatever the unit is in. COMPLETE stops once that is finished, which a building never is.",
		Examples: []string{"BUILD"},
	}), helpWithWorks(
		"Go on with the unfinished ship that the unit holds, or else with the building that it is in. With COMPLETE, go on until that is finished.",
	), func(a *args) BuildHere {
		return BuildHere{Complete: a.skip("COMPLETE")}
	})
}

// structureType reads a type of building, and suggests only those that can be built.
func (a *args) structureType() *rules.StructureType {
	kind := entry(a, &a.rules.Structures, "a type of building")
	if kind == nil {
		a.miss.candidates = func() (keys []string) {
			for _, kind := range a.rules.Structures.All {
				if kind.Skill != nil {
					keys = append(keys, kind.Key)
				}
			}
			return keys
		}
	}
	return kind
}
