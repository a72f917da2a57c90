package economy

import (
	"github.com/turnpost/turnpost/engine/internal/magic"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() { turn.HandleRegion(giveUnits) }

// giveUnits finds every recipient before any unit changes hands, so that two
// can be swapped, and none goes to a faction that its giver did not mean.
func giveUnits(t *turn.Turn, _ *world.Region, requests []turn.Request[orders.GiveUnit]) {
	type gift struct {
		turn.Job
		named *world.Unit
		to    *world.Faction
	}
	var gifts []gift
	for _, req := range requests {
		if t.Cancelled(req.Job) {
			continue
		}
		named, refusal := newMaster(t, req.Unit, req.Order)
		t.Reject(req.Job, refusal)
		if refusal == nil {
			gifts = append(gifts, gift{req.Job, named, named.Faction})
		}
	}
	for _, g := range gifts {
		t.SetCurrent(&g.Job)
		if !t.Cancelled(g.Job) {
			t.Reject(g.Job, giveUnit(t, g.Unit, g.named, g.to))
		}
	}
}

// newMaster returns the unit to whose faction u may be given.
func newMaster(t *turn.Turn, u *world.Unit, o orders.GiveUnit) (*world.Unit, *turn.Refusal) {
	named, refusal := willing(t, u, o.To)
	switch {
	case refusal != nil:
		return nil, refusal
	case named.Faction == u.Faction:
		return nil, turn.Refuse(report.BadTarget, "%s is your own; name a unit of the faction that is to have this one.", named).About(named)
	case u.Empty():
		return nil, nothingToGive("people", 0)
	case t.Rules.HasTreaties() && world.AtWar(u.Faction, named.Faction):
		return nil, turn.Refuse(report.BadTarget, "Between enemies, a unit changes hands only in a deal that makes PEACE.").About(named)
	}
	if refusal := underAnotherFlag(t, u, named.Faction); refusal != nil {
		return nil, refusal
	}
	// Nobody may be smuggled in where there is no EVICT, and to ask whom the owner admits would tell the giver.
	if s := u.Inside(); s != nil && !t.Rules.HasWorks() && s.Owner().Faction != u.Faction && s.Owner() != named {
		return nil, turn.Refuse(report.WrongPlace, "Inside %s the unit can be given only to its owner. LEAVE first, or name the owner.", s)
	}
	return named, nil
}

// underAnotherFlag refuses a soldier that would escape the answer to its blow, or
// turn up as an enemy in land to which it was admitted as a friend.
func underAnotherFlag(t *turn.Turn, u *world.Unit, to *world.Faction) *turn.Refusal {
	switch host := u.Region().Owner(); {
	case !u.Type.Military():
	case passage.MovesLeft(t, u) < passage.FullMoves(t, u):
		return turn.Refuse(report.NoMoves, "A soldier can't be given away in a turn in which it has fought.")
	case host != nil && host != u.Faction && host != to:
		return turn.Refuse(report.WrongPlace, "A soldier can't be given away in the land of a third faction.")
	}
	return nil
}

func giveUnit(t *turn.Turn, u, named *world.Unit, to *world.Faction) *turn.Refusal {
	if t.MagicDays(u) > 0 {
		if refusal := magic.Enrol(t, to, u); refusal != nil {
			return refusal.About(named)
		}
	}
	if refusal := enrol(t, to, u); refusal != nil {
		return refusal
	}
	giver := u.Faction
	// The giver may not know whose unit it has named.
	id, name := addressee(t, u, named)
	t.Tell(u, report.Event{Kind: report.GaveUnit, To: id}, "Goes over to the faction of %s.", name)
	t.HandOver(u, to)
	t.Tell(u, report.Event{Kind: report.GotUnit, Faction: giver.ID, Place: turn.At(u.Region()), Alert: true}, "Is given to you by %s.", giver)
	return nil
}
