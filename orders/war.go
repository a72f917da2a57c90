package orders

import (
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Strike is a melee attack or a shot under the strength model. It is aimed at
// a City, or Toward a hex, or else at a Unit.
type Strike struct {
	order
	Shot   bool
	Unit   UnitRef
	City   int
	Toward *hex.Direction
}

func byStrength(rs *rules.Ruleset) bool { return rs.Battle == rules.Strength }

func init() {
	define(Spec{
		Syntax:   "ATTACK <unit|direction|CITY number>",
		Phase:    rules.PhaseAttack,
		needs:    byStrength,
		Help:     "Fight in melee, in the own or an adjacent hex. It needs war, and ends the unit's movement. A city defends first. The winner moves in.",
		Examples: []string{"ATTACK 88", "ATTACK northeast", "ATTACK CITY 3"},
	}, func(a *args) Strike {
		if d, ok := hex.ParseDirection(a.peek()); ok {
			a.take(1, d.String())
			return Strike{Toward: &d}
		}
		return a.strike(false)
	})
	define(Spec{
		Syntax:   "SHOOT <unit|CITY number>",
		Phase:    rules.PhaseShoot,
		needs:    byStrength,
		Help:     "Shoot at a target in range and in the unit's own line of sight. It needs war, and ends the unit's movement.",
		Examples: []string{"SHOOT 88", "SHOOT CITY 3"},
	}, func(a *args) Strike { return a.strike(true) })
	define(Spec{
		Syntax:   "ADVANCE <direction> ...",
		Phase:    rules.PhaseMove,
		Month:    true,
		needs:    byStrength,
		Help:     "MOVE, and attack in melee any enemy that blocks the way.",
		Examples: []string{"ADVANCE N NE"},
	}, func(a *args) Move { return Move{Path: list(a, a.step), Advance: true} })
	define(Spec{
		Syntax:   "ADVANCE TO <x> <y>",
		Phase:    rules.PhaseMove,
		Month:    true,
		needs:    byStrength,
		Help:     "MOVE TO, and attack in melee any enemy that blocks the way.",
		Examples: []string{"ADVANCE TO 4 10"},
	}, func(a *args) Move { return Move{Goal: a.goal(), Advance: true} })
}

func (a *args) strike(shot bool) Strike {
	if a.skip("CITY") {
		return Strike{Shot: shot, City: a.id("a city number")}
	}
	return Strike{Shot: shot, Unit: a.unit()}
}
