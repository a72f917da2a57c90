package soldiers

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// Encounter is a battle whose sides are settled. They are in report order, and
// include the Attacker and the Target, for whom they are named.
type Encounter struct {
	Region               *world.Region
	Attacker, Target     *world.Unit
	Attackers, Defenders []*world.Unit
	// Assassination pits the Attacker against one person of the Target.
	Assassination bool
}

// Fight plays an encounter with all that follows: healing, the dead, spoils, practice, who is
// spent, routed and halted, the end of the losers' guard, and the reports. It leaves empty units in place.
func Fight(t *turn.Turn, e Encounter) report.Outcome {
	if e.Attacker.Empty() || e.Target.Empty() {
		return report.Undecided
	}
	b := newBattle(t, e.Region)
	b.record.Assassination = e.Assassination
	if e.Assassination {
		b.enlistOne(b.attackers, e.Attacker)
		b.enlistOne(b.defenders, e.Target)
	} else {
		b.enlistAll(e.Attackers, e.Defenders)
	}
	b.callRoll(e.Attacker, e.Target)
	b.fight(e.Attacker.Faction)
	b.conclude()
	return b.record.Winner
}

func (b *battle) enlistAll(attackers, defenders []*world.Unit) {
	taken, ahead := map[*world.Structure]int{}, placesAhead(attackers, defenders)
	for i, units := range [...][]*world.Unit{attackers, defenders} {
		for _, u := range units {
			if n, shared := ahead[u]; shared {
				taken[u.Inside()] = n
			}
			if !u.Empty() {
				b.enlist(b.sides()[i], u, taken)
			}
		}
	}
}
