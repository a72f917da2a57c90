package stacks

import (
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.HandleRegion(joinAll) }

// joinAll comes after the region's other comings and goings.
func joinAll(t *turn.Turn, _ *world.Region, requests []turn.Request[orders.Join]) {
	weighed := passage.Loads{}
	for _, req := range requests {
		t.SetCurrent(&req.Job)
		t.Reject(req.Job, join(t, req.Unit, req.Order, weighed))
	}
}

func join(t *turn.Turn, u *world.Unit, o orders.Join, weighed passage.Loads) *turn.Refusal {
	other, refusal := t.OtherTarget(u, o.With)
	if refusal != nil {
		return refusal
	}
	from, to := u.Inside(), other.Inside()
	switch {
	case o.Merge:
		return merge(t, u, other, weighed)
	case from == to && t.Rules.HasWorks():
		return nil
	case from == nil && to == nil && t.Rules.HasStacks():
		return turn.Refuse(report.BadTarget, "%s is outside too, so there is nothing to enter. To travel with it, write STACK.", other).About(other)
	case to == nil:
		refusal = Leave(t, u)
	case u.Leader() != nil:
		refusal = turn.MustLead(u)
	case o.NoOverload && to.IsShip():
		refusal = boardIfRoom(t, u, to, weighed)
	default:
		refusal = goInto(t, u, to)
	}
	if u.Inside() != from && len(weighed) > 0 {
		weighed.Shift(from, to, passage.Weight(t, u.WithFollowers()))
	}
	return refusal
}

func boardIfRoom(t *turn.Turn, u *world.Unit, fleet *world.Structure, weighed passage.Loads) *turn.Refusal {
	members, refusal := gather(t, u)
	if refusal != nil {
		return refusal
	}
	// Only those who may go aboard learn how full it is.
	if refusal := mayEnter(t, members, fleet); refusal != nil {
		return refusal
	}
	if weighed.Of(t, fleet)+passage.Weight(t, members) > rules.FleetOf(fleet.Hulls()).Capacity {
		t.Tell(u, turn.In(fleet, report.Event{Kind: report.Blocked, Place: turn.At(fleet.Region)}), "Stays off %s, which it would overload.", fleet)
		return nil
	}
	moveIn(t, members, fleet)
	return nil
}

// merge makes the fleet that u owns a part of the one that another unit is in.
func merge(t *turn.Turn, u, other *world.Unit, weighed passage.Loads) *turn.Refusal {
	own, refusal := turn.Owned(u, orders.TheShip)
	into := other.Inside()
	switch {
	case refusal != nil:
		return refusal
	case !into.IsShip():
		return turn.Refuse(report.BadTarget, "%s is in no fleet to merge with.", other).About(other)
	case into == own:
		return nil
	}
	aboard, refusal := gatherAboard(t, own)
	if refusal != nil {
		return refusal
	}
	if owner := into.Owner(); unadmitted(t, owner.Faction, aboard) != nil {
		return turn.Refuse(report.NotAdmitted, "The owner of %s, %s, does not ADMIT all who are aboard %s.", into, owner, own).About(owner)
	}
	t.MergeFleet(own, into)
	weighed.Shift(own, into, passage.Weight(t, aboard))
	tellChange(t, aboard, turn.In(into, report.Event{Kind: report.Entered}), "Is aboard as "+own.String()+" merges into", into)
	return nil
}

// gatherAboard lists all in a fleet, if its owner's faction has the effort left to move them.
func gatherAboard(t *turn.Turn, fleet *world.Structure) (aboard []*world.Unit, refusal *turn.Refusal) {
	f := fleet.Owner().Faction
	most := t.EffortLeft(f)
	for u := range fleet.Units() {
		if aboard = append(aboard, u); len(aboard) > most {
			break
		}
	}
	return aboard, t.Exerted(f, len(aboard))
}
