package factions

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() { turn.HandleFaction(quit) }

func quit(t *turn.Turn, f *world.Faction, o orders.Quit) *turn.Refusal {
	if f.PasswordHash != "" && o.Hash != f.PasswordHash {
		return turn.Refuse(report.WrongPassword, "That is not your password, so you stay in the game.")
	}
	t.Of(f).Status = report.Resigned
	return nil
}

// endLeavers counts missed turns, and ends the factions that have quit or been
// silent too long.
func endLeavers(t *turn.Turn) {
	for _, f := range t.Factions {
		countSilence(t, f)
	}
	Dissolve(t)
}

// Dissolve removes the factions that are no longer playing. Their people
// become peasants, and their cities neutral.
func Dissolve(t *turn.Turn) {
	if slices.ContainsFunc(t.Factions, func(f *world.Faction) bool { return t.Of(f).Status != report.Playing }) {
		for _, c := range t.Cities() {
			if t.Of(c.Faction).Status != report.Playing {
				t.Cede(c, t.Neutral)
				t.DropCityOrders(c)
			}
		}
		for _, u := range slices.Collect(t.Units()) {
			if t.Of(u.Faction).Status == report.Playing {
				continue
			}
			if !u.IsCompany() {
				t.RemoveUnit(u)
				continue
			}
			if r := u.Region(); absorbs(t, r) {
				r.Peasants += u.People
			}
			u.People, u.Races, u.Creatures = 0, nil, nil
		}
	}
	cleanUp(t)
}

// absorbs reports whether a hex gains the people and silver that are left in it. A
// local economy has figures of its own.
func absorbs(t *turn.Turn, r *world.Region) bool {
	return !r.Terrain.Water && !t.Rules.HasLocalEconomy()
}

// cleanUp removes the units with nobody left, ships adrift, and the factions
// that have nothing.
func cleanUp(t *turn.Turn) {
	alive := make(map[*world.Faction]bool, len(t.Factions))
	var last *world.Faction
	for _, r := range t.Regions {
		var empty []*world.Unit
		for u := range r.Units() {
			if u.Empty() {
				empty = append(empty, u)
			} else if u.Faction != last {
				alive[u.Faction] = true
				last = u.Faction
			}
		}
		disband(t, r, empty)
		if r.Terrain.Water {
			for _, ship := range slices.Clone(r.Ships) {
				if ship.Owner() == nil {
					t.RemoveStructure(ship)
				}
			}
		}
	}
	for _, f := range t.Factions {
		alive[f] = alive[f] || len(f.Cities) > 0
		if !alive[f] {
			end(t, f)
		}
	}
	t.RemoveFactions(func(f *world.Faction) bool { return !alive[f] })
}

func disband(t *turn.Turn, r *world.Region, empty []*world.Unit) {
	if len(empty) == 0 {
		return
	}
	heirs := map[*world.Faction]*world.Unit{}
	for u := range r.Units() {
		if !u.Empty() && heirs[u.Faction] == nil {
			heirs[u.Faction] = u
		}
	}
	for _, u := range empty {
		switch heir := heirs[u.Faction]; {
		case t.OfTheLand(u.Faction): // they leave nothing
		case heir != nil && (u.Money > 0 || len(u.Items) > 0):
			heir.Money += u.Money
			for _, held := range u.Items {
				heir.Items.Add(held.Of, held.N)
			}
			t.Tell(u, report.Event{Kind: report.Disbanded, To: heir.ID}, "Has nobody left, and leaves what it had to %s.", heir)
		case t.Of(u.Faction).Status == report.Playing:
			t.Tell(u, report.Event{Kind: report.Disbanded}, "Has nobody left, and is no more.")
			fallthrough
		default:
			if absorbs(t, r) {
				r.Money += u.Money
			}
		}
		t.RemoveUnit(u)
	}
}

func end(t *turn.Turn, f *world.Faction) {
	state, e := t.Of(f), report.Event{Kind: report.Ended, Alert: true}
	switch state.Status {
	case report.Resigned:
		fate := "become peasants"
		if t.Rules.HasLocalEconomy() {
			fate = "gone their ways"
		}
		t.TellFaction(f, e, "You have quit, and your people have %s. Thank you for playing.", fate)
	case report.Inactive:
		t.TellFaction(f, e, "You have sent no orders for %d turns, so your faction is removed from the game.", f.MissedTurns)
	default:
		state.Status = report.Eliminated
		t.TellFaction(f, e, "Your faction has nothing left, and is out of the game. Thank you for playing.")
	}
	if t.Campaign {
		t.Publish("%s is no more.", f)
	}
	t.Ended = append(t.Ended, f)
}
