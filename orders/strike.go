package orders

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Strike is a melee attack or a shot under the strength model. It is aimed at
// a City, or Toward a hex, or at Any enemy, or else at a Unit.
type Strike struct {
	Shot   bool
	Unit   UnitRef
	City   int
	Toward *hex.Direction
	Any    bool
	// Next is the attack on the next Unit of a list.
	Next *Strike
}

func (o Strike) format() string {
	keyword := "attack"
	if o.Shot {
		keyword = "shoot"
	}
	switch {
	case o.Any:
		return words(keyword, "any")
	case o.Toward != nil:
		return words(keyword, o.Toward.String())
	case o.City != 0:
		return words(keyword, "city", number(o.City))
	}
	var targets []UnitRef
	for each := &o; each != nil; each = each.Next {
		targets = append(targets, each.Unit)
	}
	return words(keyword, units(targets))
}

const anyHelp = "ANY picks the weakest enemy soldier in reach, failing that a city, and then a civilian. With @ it waits for one, and gives way to the unit's other attacks."

func blocksWays(rs *rules.Ruleset) bool { return rs.HasStrengthBattles() || rs.HasGuarding() }

func init() {
	define(Spec{
		Syntax:   "ATTACK <unit ...|direction|CITY number|ANY>",
		Phase:    rules.PhaseAttack,
		needs:    (*rules.Ruleset).HasStrengthBattles,
		bars:     barsCompanies,
		Help:     "Fight in melee, in the own or an adjacent hex. It needs war, and ends the unit's movement. A city defends first. The winner moves in. A list of units is as an ATTACK on each, so it takes as many attacks. " + anyHelp,
		Examples: []string{"ATTACK 88", "ATTACK 88 91", "ATTACK northeast", "ATTACK CITY 3", "@ATTACK ANY"},
	}, func(a *args) Strike {
		if d, ok := hex.ParseDirection(a.peek()); ok {
			a.take(1, d.String())
			return Strike{Toward: &d}
		}
		return a.strike(false)
	})
	define(Spec{
		Syntax:   "SHOOT <unit|CITY number|ANY>",
		Phase:    rules.PhaseShoot,
		needs:    (*rules.Ruleset).HasStrengthBattles,
		bars:     barsCompanies,
		Help:     "Shoot at a target in range and in the unit's own line of sight. It needs war, and ends the unit's movement. " + anyHelp,
		Examples: []string{"SHOOT 88", "SHOOT CITY 3", "@SHOOT ANY"},
	}, func(a *args) Strike { return a.strike(true) })
	defineVaried(Spec{
		Syntax:   "ADVANCE <direction> ...",
		Phase:    rules.PhaseMove,
		Month:    true,
		needs:    blocksWays,
		Resumes:  true,
		Help:     "MOVE, and attack any enemy that blocks the way.",
		Examples: []string{"ADVANCE N NE"},
	}, variant{(*rules.Ruleset).HasGuarding, func(s *Spec) {
		s.Help = "MOVE, and attack each guard that bars the way, or an owner that refuses entry. A unit that is routed is put back a hex. It clears AVOID and GUARD."
	}}, func(a *args) Move { return Move{Path: list(a, a.step), Advance: true} })
	define(Spec{
		Syntax:   "ADVANCE TO <x> <y>",
		Phase:    rules.PhaseMove,
		Month:    true,
		needs:    blocksWays,
		Resumes:  true,
		Help:     "MOVE TO, and attack any enemy that blocks the way.",
		Examples: []string{"ADVANCE TO 4 10"},
	}, func(a *args) Move { return Move{Goal: a.goal(), Advance: true} })
}

func (a *args) strike(shot bool) Strike {
	if a.skip("ANY") {
		return Strike{Shot: shot, Any: true}
	}
	if a.skip("CITY") {
		return Strike{Shot: shot, City: a.id("a city number")}
	}
	if shot {
		return Strike{Shot: true, Unit: a.unit()}
	}
	var first *Strike
	for _, target := range slices.Backward(list(a, a.unit)) {
		first = &Strike{Unit: target, Next: first}
	}
	return *first
}

// AtWill reports whether the command is a standing one to strike any enemy.
//
// Deprecated: only the engine needs it.
func (c *Command) AtWill() bool {
	strike, ok := c.Order.(Strike)
	return ok && strike.Any && c.Repeat
}
