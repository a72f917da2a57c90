// Package barbarians plays the camps and their raiders.
package barbarians

import (
	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/realm"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Spawn lets camps raise raiders, and pitches new camps where nobody looks.
func Spawn(t *turn.Turn) {
	b := t.Rules.Realm.Barbarians
	if !t.Campaign || b == nil || t.Turn < b.FirstTurn {
		return
	}
	var camps []*world.Region
	land, raiders := 0, 0
	for _, r := range t.Regions {
		if r.Camp {
			camps = append(camps, r)
		}
		if habitable(r) {
			land++
		}
		for u := range r.Units() {
			if u.Faction == t.Barbarians && u.Type.Military() {
				raiders++
			}
		}
	}
	for _, r := range camps {
		d := t.Dice(r)
		if raiders < b.RaidersPerCamp*len(camps) && d.Percent(b.SpawnPercent) && !passage.HeldAgainst(r, t.Barbarians) {
			raiders += spawn(t, r, d)
		}
	}
	missing := (land+b.LandPerCamp-1)/b.LandPerCamp - len(camps)
	if n := t.Dice(nil).Successes(max(0, missing), b.CampPercent, 100); n > 0 {
		for _, r := range dice.Sample(t.Dice(nil), wilderness(t), n) {
			r.Camp = true
		}
	}
}

func habitable(r *world.Region) bool { return r.Terrain.Walkable() }

// spawn returns how many raiders it made: one, of a type that the time allows.
func spawn(t *turn.Turn, r *world.Region, d *dice.Dice) int {
	var types []*rules.UnitType
	for _, raider := range t.Rules.Realm.Barbarians.Raiders {
		if raider.FromTurn <= t.Turn && !raider.UnitType.Naval() {
			types = append(types, raider.UnitType)
		}
	}
	if len(types) == 0 {
		return 0
	}
	realm.Raise(t, t.Barbarians, dice.Pick(d, types), r)
	return 1
}

// wilderness lists the free land that no player sees, and where none will start.
func wilderness(t *turn.Turn) (places []*world.Region) {
	watched := make([]bool, len(t.Regions))
	for _, view := range vision.OwnViews(t.World) {
		for r := range view {
			watched[r.Index] = true
		}
	}
	for _, start := range t.Starts {
		for r := range t.Around(start, t.Rules.Realm.Units.Vision) {
			watched[r.Index] = true
		}
	}
	for _, r := range t.Regions {
		if habitable(r) && !watched[r.Index] && !r.Camp && r.Claimant == nil {
			places = append(places, r)
		}
	}
	return places
}
