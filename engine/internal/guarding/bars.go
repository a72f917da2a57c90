package guarding

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// Bars returns the guards that bar some travellers from a hex, one of each faction. It tells nobody.
func Bars(t *turn.Turn, travellers []*world.Unit, to *world.Region) (barring []*world.Unit) {
	asked := make([]*world.Faction, 0, 4)
	for sentry := range guardsIn(t, to, (*world.Faction).IsPlayer) {
		if slices.Contains(asked, sentry.Faction) {
			continue
		}
		asked = append(asked, sentry.Faction)
		if slices.ContainsFunc(travellers, func(u *world.Unit) bool { return bars(t, sentry, u) }) {
			barring = append(barring, sentry)
		}
	}
	return barring
}

// bars judges a traveller as it will stand in the guard's hex: aboard its fleet, or else in the open.
func bars(t *turn.Turn, sentry, u *world.Unit) bool {
	f, r := sentry.Faction, sentry.Region()
	if u.Empty() || worst(f, u.Faction) > rules.Unfriendly || t.Of(f).Admits[u.Faction] {
		return false
	}
	aboard := underSail(t, u)
	seen, recognized := t.Watch.EyesOn(f, r).MakeOutComing(t.World, u, aboard)
	attitude := incognito(f, u.Faction)
	if recognized {
		attitude = f.Attitude(u.Faction)
	}
	return seen && attitude <= rules.Unfriendly && (aboard || outpaces(t, f, r, escapeInTheOpen(t, u)))
}

func underSail(t *turn.Turn, u *world.Unit) bool {
	if !u.Inside().IsShip() {
		return false
	}
	month := t.State(u.Inside().Owner()).Month
	if month == nil {
		return false
	}
	_, sails := month.Order.(orders.Sail)
	return sails
}
