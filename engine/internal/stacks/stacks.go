// Package stacks carries out the orders that group units: into stacks, and
// into buildings and ships.
package stacks

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// System sums up the changes that were too many to tell one by one.
var System = turn.System{Steps: []turn.Step{
	{Phase: rules.PhaseStack, After: sumUp(tellStack)},
	{Phase: rules.PhaseEnter, After: sumUp(tellShelter)},
	{Phase: rules.PhaseMove, After: sumUp(tellShelter)},
}}

func init() {
	turn.Handle(stack)
	turn.Handle(unstack)
	turn.Handle(expel)
}

func stack(t *turn.Turn, u *world.Unit, o orders.Stack) *turn.Refusal {
	target, refusal := t.OtherTarget(u, o.With)
	if refusal != nil {
		return refusal
	}
	leader := target.Head()
	if leader == u {
		return turn.Refuse(report.BadTarget, "%s is the unit's own follower.", target).About(target)
	}
	if u.Type.Naval() != target.Type.Naval() {
		return turn.Refuse(report.WrongUnit, "Warships and land units can't share a stack.").About(target)
	}
	members, refusal := gather(t, u)
	if refusal != nil {
		return refusal
	}
	// The leader may be hidden, so the refusal names only the target.
	if refused := unadmitted(t, leader.Faction, members); refused != nil {
		return turn.Refuse(report.NotAdmitted, "The stack of %s does not ADMIT %s.", target, whose(u, refused)).About(target)
	}
	if s := leader.Inside(); s != nil && s != u.Inside() {
		if refusal := mayEnter(t, members, s); refusal != nil {
			return refusal
		}
	}
	u.Follow(leader)
	for _, member := range members {
		if isWalking(t, member) {
			member.Halt()
		}
	}
	tellChange(t, members, report.Event{Kind: report.Stacked, To: leader.ID}, "Stacks under", leader)
	return nil
}

// gather lists a unit and its followers, if its faction has the effort left to move them.
func gather(t *turn.Turn, u *world.Unit) ([]*world.Unit, *turn.Refusal) {
	refusal := t.Exert(u.Faction, u.Followers())
	if refusal != nil {
		return nil, refusal
	}
	return u.WithFollowers(), nil
}

func isWalking(t *turn.Turn, u *world.Unit) bool {
	if u.Ongoing == "" {
		return false
	}
	ongoing := t.ParseKept(u.Ongoing)
	return ongoing != nil && ongoing.Spec.Phase == rules.PhaseMove && ongoing.Spec.Keyword() != "SAIL"
}

// unadmitted returns the first member whose faction the host does not admit.
func unadmitted(t *turn.Turn, host *world.Faction, members []*world.Unit) *world.Unit {
	for _, member := range members {
		if !t.Admits(host, member.Faction) {
			return member
		}
	}
	return nil
}

func whose(u, member *world.Unit) string {
	if member.Faction == u.Faction {
		return "your faction"
	}
	return "the faction of your follower " + member.String()
}

func unstack(t *turn.Turn, u *world.Unit, _ orders.Unstack) *turn.Refusal {
	if u.Leader() == nil && !u.Leads() {
		return turn.Refuse(report.NotStacked, "The unit is not in a stack.")
	}
	u.Unstack()
	t.Tell(u, report.Event{Kind: report.Unstacked}, "Leaves its stack.")
	return nil
}

func expel(t *turn.Turn, u *world.Unit, o orders.Expel) *turn.Refusal {
	if leader := u.Leader(); leader != nil {
		return turn.Refuse(report.NotLeader, "The unit follows %s, and only a stack's leader puts others out.", leader).About(leader)
	}
	follower, refusal := t.OtherTarget(u, o.Follower)
	if refusal != nil {
		return refusal
	}
	if follower.Leader() != u {
		return turn.Refuse(report.NotStacked, "%s does not follow this unit.", follower).About(follower)
	}
	follower.Unstack()
	t.Tell(follower, report.Event{Kind: report.Unstacked, From: u.ID}, "Is put out of the stack of %s.", u)
	if follower.Faction != u.Faction {
		t.Tell(u, report.Event{Kind: report.Unstacked, To: follower.ID}, "Puts %s out of its stack.", follower)
	}
	return nil
}
