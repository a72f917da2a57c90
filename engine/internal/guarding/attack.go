package guarding

import (
	"github.com/turnpost/turnpost/engine/internal/battle/soldiers"
	"github.com/turnpost/turnpost/engine/internal/turn"
)

func attackEverywhere(t *turn.Turn) {
	for _, r := range t.Regions {
		for _, req := range soldiers.Ordered.In(t)[r] {
			target, refusal := t.OtherTarget(req.Unit, req.Order.Target)
			t.Reject(req.Job, refusal)
			if refusal != nil || target.Faction == req.Faction || req.Unit.Empty() || target.Empty() || t.State(req.Unit).Spent || t.State(target).Routed {
				continue
			}
			e := soldiers.Encounter{Region: r, Attacker: req.Unit, Target: target}
			for u := range r.Units() {
				switch {
				case u.Empty():
				case u.Faction == req.Faction:
					e.Attackers = append(e.Attackers, u)
				case u.Faction == target.Faction:
					e.Defenders = append(e.Defenders, u)
				}
			}
			soldiers.Fight(t, e)
		}
	}
}
