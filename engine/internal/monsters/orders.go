package monsters

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// commandAttacks has the bands that find prey ATTACK it. Under rules with
// guarding, each looks for prey only when its turn comes among the battles.
func commandAttacks(t *turn.Turn) {
	if t.Rules.HasGuarding() {
		return
	}
	for _, r := range t.Regions {
		if !guarding.Prowled(t, r) {
			continue
		}
		hunt := guarding.NewHunt(t, r)
		for u := range r.Units() {
			if u.Faction != t.Monsters {
				continue
			}
			if prey := hunt.Pick(u); prey != nil {
				t.Command(u, orders.Attack{Target: orders.UnitRef{ID: prey.ID}})
			}
		}
	}
}

func isWanderer(t *turn.Turn, u *world.Unit) bool {
	return u.Faction == t.Monsters && u.Inside() == nil && !u.Empty()
}

// commandWanderers gives a MOVE to each band that does not stay.
func commandWanderers(t *turn.Turn) {
	if !t.Campaign {
		return
	}
	stay, move := t.Rules.Monsters.StayWeight, t.Rules.Monsters.MoveWeight
	ways := make([]hex.Direction, 0, len(hex.Directions))
	for u := range t.Units() {
		// Without gaits nothing swims, so what lives at sea stays where it is.
		if !isWanderer(t, u) || u.Ongoing != "" || u.Region().Terrain.Water && !t.Rules.HasGaits() {
			continue
		}
		ways = ways[:0]
		for d, next := range u.Region().Neighbours {
			if next != nil && roams(t, u, next) {
				ways = append(ways, hex.Direction(d))
			}
		}
		if lot := t.Dice(nil).Below(stay+move*len(ways)) - stay; lot >= 0 {
			t.Command(u, orders.Move{Path: orders.Path{{Direction: ways[lot/move]}}})
		}
	}
}

// roams reports whether a band would go into a hex beside its own.
func roams(t *turn.Turn, u *world.Unit, to *world.Region) bool {
	strange := func(beasts rules.Count[*rules.Creature]) bool {
		return beasts.Of.Home != nil && beasts.Of.Home != to.Terrain
	}
	if slices.ContainsFunc(u.Creatures, strange) || !passage.Habitable(t, u, to) {
		return false
	}
	return to.Town.Size == nil || !guarding.Guarded(t, to)
}
