package economy

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.Handle(giveShips) }

func giveShips(t *turn.Turn, u *world.Unit, o orders.GiveShips) *turn.Refusal {
	to, refusal := taker(t, u, o.To)
	switch {
	case refusal != nil:
		return refusal
	case o.Unfinished:
		return handUnfinished(t, u, to, o.Ship, o.Amount)
	}
	return handHulls(t, u, to, o.Ship, o.Amount)
}

func handUnfinished(t *turn.Turn, u, to *world.Unit, ship *rules.ShipType, amount orders.Amount) *turn.Refusal {
	workLeft := u.Unfinished.Get(ship)
	n, refusal := portion(t, amount, min(workLeft, 1), "unfinished "+ship.Plural)
	if n == 0 {
		return refusal
	}
	if to != nil && to.Unfinished.Get(ship) > 0 {
		return turn.Refuse(report.BadTarget, "The other unit has an unfinished %s already, and can hold only one.", ship.Name)
	}
	tellGift(t, u, to, report.Event{Kind: report.Gave, Key: ship.Key, Amount: 1}, "Gives", "its unfinished "+ship.Name)
	u.Unfinished.Add(ship, -workLeft)
	if to == nil {
		return refusal
	}
	to.Unfinished.Add(ship, workLeft)
	tellReceipt(t, u, receipt{to: to, kind: report.Received, other: &ship.Entry, unfinished: true}, 1)
	return refusal
}

func ownsFleet(u *world.Unit) bool { return u.Owns() && u.Inside().IsShip() }

func handHulls(t *turn.Turn, u, to *world.Unit, ship *rules.ShipType, amount orders.Amount) *turn.Refusal {
	if !ownsFleet(u) {
		return turn.Refuse(report.NotOwner, "Only the owner of a fleet can give its hulls.")
	}
	fleet := u.Inside()
	n, refusal := portion(t, amount, fleet.Hulls().Get(ship), ship.Plural)
	if n == 0 {
		return refusal
	}
	last := len(fleet.Hulls()) == 1 && fleet.Hulls().Get(ship) == n
	if last && u.Region().Terrain.Water {
		return turn.Refuse(report.AtSea, "A fleet at sea can't give up its last hull. To bring it into another with all aboard, write JOIN <unit> MERGE.")
	}
	if to != nil && !ownsFleet(to) {
		if tired := t.Exert(u.Faction, to.Followers()); tired != nil {
			return tired
		}
	}
	e := report.Event{Kind: report.Gave, Ship: fleet.ID, Key: ship.Key, Amount: n}
	tellGift(t, u, to, e, "Gives", english.CountAs(n, ship.Name, ship.Plural))
	if to != nil {
		tellReceipt(t, u, receipt{to: to, kind: report.Received, other: &ship.Entry}, n)
		receiveHulls(t, to, ship, n)
	}
	fleet.AddHulls(ship, -n)
	if last {
		t.RemoveStructure(fleet)
	}
	return refusal
}

// receiveHulls adds hulls to the fleet that a unit owns, or else makes a new one of them, which it boards.
func receiveHulls(t *turn.Turn, u *world.Unit, ship *rules.ShipType, n int) {
	if ownsFleet(u) {
		u.Inside().AddHulls(ship, n)
		return
	}
	fleet := foundFleet(t, u, ship, n)
	t.Tell(u, turn.In(fleet, report.Event{Kind: report.Entered}), "Boards its new fleet, %s.", fleet)
}
