package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// payee returns a unit in sight that silver can be handed to.
func payee(t *turn.Turn, u *world.Unit, ref orders.UnitRef) (*world.Unit, *turn.Refusal) {
	to, refusal := t.OtherTarget(u, ref)
	if refusal == nil && t.OfTheLand(to.Faction) {
		return nil, takesNothing(to)
	}
	return to, refusal
}

func takesNothing(to *world.Unit) *turn.Refusal {
	return turn.Refuse(report.BadTarget, "%s is no player's, and takes nothing.", to).About(to)
}

// friendHere returns the other unit that a reference names, if it is in the hex and
// accepts u's faction. Where units share their means, such a one need not be seen.
func friendHere(t *turn.Turn, u *world.Unit, ref orders.UnitRef) *world.Unit {
	to := t.Lookup(u, ref)
	if t.Rules.HasMeans() && to != nil && to != u && to.Region() == u.Region() && !t.OfTheLand(to.Faction) && t.Accepts(to.Faction, u.Faction) {
		return to
	}
	return nil
}

// willing returns a unit that takes more than silver from u.
func willing(t *turn.Turn, u *world.Unit, ref orders.UnitRef) (*world.Unit, *turn.Refusal) {
	if to := friendHere(t, u, ref); to != nil {
		return to, nil
	}
	to, refusal := payee(t, u, ref)
	switch {
	case refusal != nil:
		return nil, refusal
	case t.Accepts(to.Faction, u.Faction):
		return to, nil
	case t.Rules.HasMeans():
		return nil, notFriendly(to)
	}
	return nil, turn.NotAccepted(to)
}

func notFriendly(to *world.Unit) *turn.Refusal {
	return turn.Refuse(report.NotAccepted, "The faction of %s must first DECLARE yours FRIENDLY.", to).About(to)
}

// taker returns the unit that is to take goods or people, or nil for none.
func taker(t *turn.Turn, u *world.Unit, to orders.Recipient) (*world.Unit, *turn.Refusal) {
	if to.Unit == (orders.UnitRef{}) {
		return nil, nil
	}
	return willing(t, u, to.Unit)
}

// silverTaker is taker for silver, which needs no consent.
func silverTaker(t *turn.Turn, u *world.Unit, to orders.Recipient) (*world.Unit, *turn.Refusal) {
	if to.Unit == (orders.UnitRef{}) {
		return nil, nil
	}
	if friend := friendHere(t, u, to.Unit); friend != nil {
		return friend, nil
	}
	return payee(t, u, to.Unit)
}

// asSeenBy is t.AsSeenBy for two units that may be in different hexes.
func asSeenBy(t *turn.Turn, viewer, u *world.Unit) (id int, name string) {
	if viewer.Region() != u.Region() && !t.Watch.Sees(viewer.Faction, u) {
		return 0, "someone unseen"
	}
	return t.AsSeenBy(viewer, u)
}

// addressee is what a giver is told of the unit that it has named.
func addressee(t *turn.Turn, giver, to *world.Unit) (id int, name string) {
	if !t.Rules.HasMeans() && giver.Region() == to.Region() {
		return to.ID, to.String() // it was in sight when it was named
	}
	return asSeenBy(t, giver, to)
}
