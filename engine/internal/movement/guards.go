package movement

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/stacks"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// guarded names no guard, as those who are kept out don't get to see the hex.
var guarded = &passage.Barrier{Reason: "a guard bars the way, which only ADVANCE can force"}

// barring returns the guards that bar some travellers from a hex.
func barring(t *turn.Turn, travellers []*world.Unit, to *world.Region) []*world.Unit {
	if !t.Rules.HasGuarding() {
		return nil
	}
	return guarding.Bars(t, travellers, to)
}

// tellGuards has one guard of each faction tell of the first traveller that it bars,
// and so sees. format takes that unit and the hex.
func tellGuards(t *turn.Turn, guards, travellers []*world.Unit, format string) {
	at := guards[0].Region()
	var told []*world.Faction
	for i, u := range travellers {
		if len(travellers) > 1 {
			guards = guarding.Bars(t, travellers[i:i+1], at)
		}
		for _, guard := range guards {
			if !slices.Contains(told, guard.Faction) {
				told = append(told, guard.Faction)
				t.Tell(guard, report.Event{Kind: report.Barred, To: u.ID, Place: turn.At(at)}, format, u, at)
			}
		}
	}
}

// leaveGuard ends the guard of a unit that moves or advances.
func leaveGuard(t *turn.Turn, u *world.Unit) {
	if u.Guard && t.Rules.HasGuarding() {
		u.Guard = false
		u.Changed()
		t.Tell(u, report.Event{Kind: report.LeftGuard}, "Leaves its guard to travel.")
	}
}

// takeUpArms readies a stack to ADVANCE. Another faction's followers only go along.
func takeUpArms(t *turn.Turn, members []*world.Unit) {
	for _, u := range members {
		if u.Faction != members[0].Faction {
			continue
		}
		leaveGuard(t, u)
		if u.Avoid {
			u.Avoid = false
			u.Changed()
		}
	}
}

// storm attacks an owner that refuses entry, and reports whether the stack got in.
func (s *stride) storm(t *turn.Turn, next orders.Step) bool {
	u, place := s.Unit, stacks.Find(t, s.at, next.Structure)
	guarding.Storm(t, u, place)
	if fallen(t, s.Job) {
		return false
	}
	if s.door(t, next) == nil {
		return true
	}
	e := turn.In(place, report.Event{Kind: report.Blocked, Place: turn.At(s.at), Alert: true})
	t.Tell(u, e, "Does not get into %s, and gives up its path.", place)
	return false
}
