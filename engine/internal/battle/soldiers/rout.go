package soldiers

import (
	"github.com/turnpost/turnpost/report"
)

// broken reports whether a side has lost too many to fight on.
func (b *battle) broken(s *side) bool {
	rout := b.rules.Rout
	return s.alive == 0 || rout != nil && s.alive*100 < s.mustered*rout.BreakPercent
}

// decided reports, between two rounds, whether the last has been fought.
func (b *battle) decided() bool {
	rout := b.rules.Rout
	return b.broken(b.attackers) || b.broken(b.defenders) || rout != nil && b.round >= rout.Rounds
}

// victors is the side that holds the field once the battle is decided, or nil in a draw.
func (b *battle) victors() *side {
	for _, s := range b.sides() {
		if s.enemy.alive == 0 || b.broken(s.enemy) && !b.broken(s) {
			return s
		}
	}
	return nil
}

// pursue gives the winners a round alone against those who flee.
func (b *battle) pursue(winners *side) {
	b.round++
	b.record.Rounds = append(b.record.Rounds, report.Round{Number: b.round, Pursuit: true})
	winners.layers, winners.enemy.layers = nil, nil
	b.play(winners)
}

// exhaust notes what those who live through a battle can no longer do in this turn.
func (b *battle) exhaust(s *side) {
	lost := b.winners == s.enemy
	worn := b.winners != s || (s.mustered-s.alive)*100 > s.mustered*b.rules.Rout.SpentPercent
	for _, c := range s.companies {
		// The others of an assassin's victim's unit took no part.
		if !worn || c.unit == nil || c.standing() == 0 && !c.unit.Empty() {
			continue
		}
		u, state := c.unit, b.turn.State(c.unit)
		state.Spent = true
		state.Routed = state.Routed || lost
		state.Halted = state.Halted || !lost
		if lost && u.Guard {
			u.Guard = false
			if !u.Empty() {
				b.turn.Tell(u, report.Event{Kind: report.LeftGuard}, "Is routed, and no longer on guard.")
			}
		}
		u.Changed()
	}
}
