// Package war is the strength model at work: who may attack whom, who
// answers, and what comes of it.
package war

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.HandleWorld(func(t *turn.Turn, requests []turn.Request[orders.Strike]) {
		front := NewFront(t)
		for _, r := range requests {
			if t.Attend(&r.Job); !t.Void(r.Job) {
				t.Reject(r.Job, front.Strike(r.Unit, r.Order))
			}
		}
	})
}

// Front is the fights of one phase. They share what would otherwise take a walk
// over all of a faction's cities for every blow.
type Front struct {
	*turn.Turn
	// contentment is the part of each faction's happiness that comes of its
	// cities and land, which in a phase of fights only a conquest changes.
	contentment map[*world.Faction]int
}

// NewFront begins a phase's fights.
func NewFront(t *turn.Turn) *Front { return &Front{t, map[*world.Faction]int{}} }

// Strike is Front.Strike for a single attack.
func Strike(t *turn.Turn, u *world.Unit, o orders.Strike) *turn.Refusal {
	return NewFront(t).Strike(u, o)
}

func (front *Front) happiness(f *world.Faction) int {
	if !f.IsPlayer() {
		return 0
	}
	byEffects := front.Effects(f).Get(rules.Happiness)
	base, known := front.contentment[f]
	if !known {
		base = front.Happiness(f) - byEffects
		front.contentment[f] = base
	}
	return base + byEffects
}
