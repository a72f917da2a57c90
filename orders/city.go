package orders

import (
	"cmp"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Enqueue adds a unit type or a building to a city's queue.
type Enqueue struct {
	UnitType *rules.UnitType
	Building *rules.Building
	// Count is how many units; 0 is one.
	Count int
}

func (o Enqueue) format() string {
	if o.UnitType != nil {
		return words("train", optional(o.Count), o.UnitType.Key)
	}
	return words("construct", o.Building.Key)
}

// Cancel takes a unit type or building out of a city's queue, or with neither
// everything.
type Cancel struct {
	UnitType *rules.UnitType
	Building *rules.Building
}

func (o Cancel) format() string {
	return words("cancel", cmp.Or(rules.KeyOf(o.UnitType), rules.KeyOf(o.Building), "all"))
}

// Buy pays for what the first project of a city's queue lacks.
type Buy struct{}

func (Buy) format() string { return "buy" }

// Focus sets the yield that a city favours; "" is a balance.
type Focus struct {
	Yield string
}

func (o Focus) format() string { return words("focus", cmp.Or(o.Yield, "none")) }

// NameCity renames a city.
type NameCity struct {
	Name string
}

func (o NameCity) format() string { return words("name city", quoted(o.Name)) }

// Aim tells a city whom to shoot.
type Aim struct {
	Target UnitRef
}

func (o Aim) format() string { return words("shoot", o.Target.String()) }

// Rally sets where a city's new units go; nil is nowhere.
type Rally struct {
	Goal *hex.Coord
}

func (o Rally) format() string {
	if o.Goal == nil {
		return "rally none"
	}
	return words("rally", number(o.Goal.X), number(o.Goal.Y))
}

func defineForCity[O Order](syntax string, phase rules.Phase, help, example string, parse func(*args) O) {
	define(Spec{Syntax: syntax, Phase: phase, Scope: ForCity, needs: (*rules.Ruleset).HasCities, Help: help, Examples: []string{example}}, parse)
}

func init() {
	defineForCity("TRAIN [number] <unit type>", rules.PhaseInstant,
		"Add a unit, or several, to the end of the city's queue. Any goods that it needs are taken from your units in the city when it is finished.",
		"TRAIN warrior", parseTrain)

	defineForCity("RALLY <x y|NONE>", rules.PhaseInstant,
		"Have each unit that the city trains from now on MOVE TO a hex that you know, if it is of the unit's element.",
		"RALLY 4 10", parseRally)
	defineForCity("CONSTRUCT <building>", rules.PhaseInstant,
		"Add a building to the end of the city's queue. Production that is left over goes to the next project.",
		"CONSTRUCT monument", func(a *args) Enqueue { return Enqueue{Building: a.building()} })
	defineForCity("CANCEL <unit type>", rules.PhaseInstant,
		"Take the first such unit out of the queue. Stored production is kept.",
		"CANCEL warrior", func(a *args) Cancel { return Cancel{UnitType: a.unitType()} })
	defineForCity("CANCEL <building|ALL>", rules.PhaseInstant,
		"Take a building, or everything, out of the queue.",
		"CANCEL ALL", func(a *args) Cancel {
			if a.skip("ALL") {
				return Cancel{}
			}
			return Cancel{Building: a.building()}
		})
	defineForCity("BUY", rules.PhaseCities,
		"Finish the first project of the queue now, paying gold from the treasury for the production that is missing.",
		"BUY", func(*args) Buy { return Buy{} })
	defineForCity("FOCUS <FOOD|PRODUCTION|GOLD|SCIENCE|CULTURE|NONE>", rules.PhaseInstant,
		"Have the citizens work the hexes that give most of a yield, as far as they can without starving.",
		"FOCUS production", parseFocus)
	defineForCity("NAME [CITY] <name>", rules.PhaseInstant, "Rename the city.",
		`NAME CITY "Eelmouth"`, func(a *args) NameCity {
			if len(a.tokens) > 2 && !a.skip("CITY") && a.skip("FACTION") {
				a.pos--
				a.fail("the city's name", nil)
			}
			return NameCity{Name: a.name()}
		})
	defineForCity("SHOOT <unit>", rules.PhaseShoot,
		"Shoot at that unit this turn, in place of the weakest enemy in range.",
		"SHOOT 88", func(a *args) Aim { return Aim{Target: UnitRef{ID: a.id("a unit number")}} })
}

func (a *args) unitType() *rules.UnitType { return entry(a, &a.rules.UnitTypes, "a unit type") }
func (a *args) building() *rules.Building { return entry(a, &a.rules.Buildings, "a building") }

func parseTrain(a *args) Enqueue { return Enqueue{Count: a.count(), UnitType: a.unitType()} }

func parseRally(a *args) Rally {
	if !a.more() || a.skip("NONE", "OFF") {
		return Rally{}
	}
	a.skip("TO")
	return Rally{Goal: a.place()}
}

func parseFocus(a *args) Focus {
	if !a.more() || a.skip("NONE") {
		return Focus{}
	}
	yield, ok := rules.ParseYield(a.peek())
	if !ok {
		a.fail("a yield", func() (names []string) {
			for y := range rules.YieldCount {
				names = append(names, y.String())
			}
			return names
		})
		return Focus{}
	}
	a.take(1, yield.String())
	return Focus{Yield: yield.String()}
}
