package barbarians

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules/hex"
)

// Command gives the raiders their orders, which run like any player's.
func Command(t *turn.Turn) {
	if t.Barbarians == nil || t.Rules.Realm.Barbarians == nil || !t.Campaign {
		return
	}
	for u := range t.Units() {
		if u.Faction == t.Barbarians && u.Type.Military() {
			sheet, _ := orders.ParseStanding([]string{decide(t, u)}, orders.ForUnit, t.Rules) // a mod may lack PILLAGE
			t.Give(u, sheet, true)
		}
	}
}

func lootable(r *world.Region) bool {
	return r.Owner() != nil && r.Owner().IsPlayer() && r.City == nil && !r.Pillaged && (r.Improvement != nil || r.Road)
}

// prey is how an order names a player's city or unit in a hex, or "".
func prey(t *turn.Turn, r *world.Region) string {
	if r.City != nil {
		if !r.City.Faction.IsPlayer() {
			return ""
		}
		return fmt.Sprint("city ", r.City.ID)
	}
	for u := range r.Units() {
		if u.Faction.IsPlayer() && !r.Terrain.Water && vision.Sees(t.World, t.Barbarians, u) {
			return fmt.Sprint(u.ID)
		}
	}
	return ""
}

func decide(t *turn.Turn, u *world.Unit) string {
	here, verb := u.Region(), "attack "
	if lootable(here) {
		return "pillage"
	}
	if t.Range(u) > 0 {
		verb = "shoot "
	}
	for r := range t.Around(here, max(1, t.Range(u))) {
		if target := prey(t, r); target != "" && vision.Clear(t.World, here, r) {
			return verb + target
		}
	}
	if path := hunt(t, u); len(path) > 0 {
		return "move " + path.String()
	}
	return "move " + dice.Pick(t.Dice(here), hex.Directions[:]).Short()
}

// hunt finds the way to the nearest loot or prey within a raider's scent.
func hunt(t *turn.Turn, u *world.Unit) orders.Path {
	paths := map[*world.Region]orders.Path{u.Region(): nil}
	for queue := []*world.Region{u.Region()}; len(queue) > 0; queue = queue[1:] {
		path := paths[queue[0]]
		for d, next := range queue[0].Neighbours {
			if _, reached := paths[next]; reached || next == nil || passage.Impassable(u, passage.At(next)) != "" {
				continue
			}
			if prey(t, next) != "" {
				return path
			}
			if paths[next] = append(slices.Clip(path), orders.Step{Direction: hex.Direction(d)}); lootable(next) {
				return paths[next]
			}
			if len(path)+1 < t.Rules.Realm.Barbarians.Scent && next.City == nil {
				queue = append(queue, next)
			}
		}
	}
	return nil
}
