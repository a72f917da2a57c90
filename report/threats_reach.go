package report

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// enemy is a unit or a city that can strike at the reader.
type enemy struct {
	gait
	name string
	at   hex.Coord
	// reach is how far it strikes from where it stands.
	reach            int
	shoots, indirect bool
	// bound is set if it can strike only in the turn after next.
	bound bool
	// might is its type's strength, by which the worst of several is named.
	might int
	// people are those of its faction in its hex, where battles are fought by head.
	people int
}

// peril is what a hex has to fear.
type peril struct {
	// by can strike soonest, and worst hardest.
	by, worst *enemy
	// now is set if the blow can come before anyone moves.
	now bool
	// shot is set if any of those that can reach it shoots.
	shot bool
}

// dangers are the hexes that the enemies in sight can strike: in the next turn, before
// or after they move, or as the turn after it begins, when nobody can flee.
type dangers struct {
	ground
	perils map[hex.Coord]peril
	// footholds has the fewest steps in which an enemy can hold a hex against others.
	footholds map[hex.Coord]int
}

func newDangers(r *Report, rs *rules.Ruleset, enemies []enemy) *dangers {
	d := &dangers{newGround(r, rs), map[hex.Coord]peril{}, map[hex.Coord]int{}}
	for i := range enemies {
		e := &enemies[i]
		done := map[hex.Coord]bool{}
		for _, w := range d.walks(e.gait, e.at, func(hex.Coord, int) bool { return true }) {
			if done[w.end] {
				continue
			}
			done[w.end] = true
			if steps, held := d.footholds[w.end]; rs.HasWars() && (!held || len(w.steps) < steps) {
				d.footholds[w.end] = len(w.steps)
			}
			d.strikeFrom(e, w.end)
		}
	}
	return d
}

func (d *dangers) strikeFrom(e *enemy, from hex.Coord) {
	for at := range from.Within(e.reach) {
		p, now := d.perils[at], from == e.at && !e.bound
		if p.by == e || !d.hits(e, from, at) {
			continue
		}
		if p.by == nil || now && !p.now || now == p.now && e.worseThan(p.by, at) {
			p.by, p.now = e, now
		}
		if p.worst == nil || e.worseThan(p.worst, at) {
			p.worst = e
		}
		p.shot = p.shot || e.shoots
		d.perils[at] = p
	}
}

func (e *enemy) worseThan(other *enemy, at hex.Coord) bool {
	return cmp.Or(cmp.Compare(e.might, other.might), cmp.Compare(other.at.Distance(at), e.at.Distance(at))) > 0
}

// hits reports whether the ground lets an enemy strike a known hex in its range.
func (d *dangers) hits(e *enemy, from, at hex.Coord) bool {
	switch region := d.at[at]; {
	case region == nil:
		return false
	case e.shoots:
		return e.indirect || d.clear(from, at)
	default:
		return region.City != nil || d.bears(e.gait, at)
	}
}

// enemies lists one of each sort in each hex.
func (r *Report) enemies(rs *rules.Ruleset) (enemies []enemy) {
	truces, unmasked := r.truces(), r.unmasked()
	for i := range r.Regions {
		region := &r.Regions[i]
		add := func(e enemy) {
			if truce, foe := truces(e.faction); foe && truce <= 1 {
				e.name, e.at = e.name+" of "+r.partyName(e.faction), region.Coord()
				e.bound = e.bound || truce == 1
				enemies = append(enemies, e)
			}
		}
		if c := region.City; c != nil && c.Own == nil && rs.HasStrengthBattles() {
			add(enemy{gait: gait{faction: c.Faction}, name: c.who(), reach: rs.Realm.City.Range, shoots: true})
		}
		for _, b := range r.strangers(region, unmasked) {
			if e, fights := enemyOf(b, region, rs); fights {
				add(e)
			}
		}
	}
	return enemies
}

// truces returns what says whether a faction is an enemy, and in how many turns it can't yet attack.
func (r *Report) truces() func(faction int) (turns int, foe bool) {
	ties, attackers := map[int]Tie{}, map[int]bool{}
	for _, tie := range r.Faction.realm().Ties {
		ties[tie.Faction] = tie
	}
	// Where no war is declared, an attack is all that shows one.
	for i := range r.Events {
		if e := &r.Events[i]; e.Kind == Attacked {
			attackers[e.Faction] = true
		}
	}
	return func(faction int) (int, bool) {
		tie := ties[faction]
		return tie.truce(), r.isFoe(faction) || attackers[faction] || tie.Theirs.Notice > 0
	}
}

// unmasked has the faction of each unit that a battle has shown.
func (r *Report) unmasked() map[int]int {
	factions := map[int]int{}
	for i := range r.Battles {
		for _, f := range r.Battles[i].Attackers.Units {
			factions[f.ID] = f.Faction
		}
	}
	return factions
}

// band is the units of one faction and type in a hex.
type band struct {
	first           *Unit
	faction, people int
}

// strangers sorts the units of known factions in a hex, but the reader's and the monsters.
func (r *Report) strangers(region *Region, unmasked map[int]int) (bands []band) {
	for i := range region.Units {
		u := &region.Units[i]
		faction := u.Faction
		if faction == 0 {
			faction = unmasked[u.ID]
		}
		if faction == 0 || faction == r.Faction.ID || faction == r.Monsters {
			continue
		}
		j := slices.IndexFunc(bands, func(b band) bool { return b.faction == faction && b.first.Type == u.Type })
		if j < 0 {
			j, bands = len(bands), append(bands, band{first: u, faction: faction})
		}
		bands[j].people += u.soldiers()
	}
	return bands
}

// enemyOf goes by a unit's type, as its own promotions can't be seen.
func enemyOf(b band, region *Region, rs *rules.Ruleset) (e enemy, fights bool) {
	u := b.first
	e = enemy{gait: gait{faction: b.faction, moves: rs.Company.Moves}, name: u.who()}
	if rs.HasSoldierBattles() {
		e.people = b.people
		return e, true
	}
	kind := rs.UnitTypes.Find(u.Type)
	if !kind.Military() {
		return e, false
	}
	e.moves, e.naval, e.shoots, e.reach = kind.Moves, kind.Naval(), kind.Ranged > 0, cmp.Or(kind.Range, 1)
	e.might = max(kind.Strength, kind.Ranged)
	effects := []*rules.Effect{&kind.Effect, &kind.Class.Effect}
	for _, p := range kind.Promotions {
		effects = append(effects, &p.Effect)
	}
	for _, effect := range effects {
		e.moves += effect.Moves
		e.anyTerrain, e.anyFeature = e.anyTerrain || effect.IgnoresTerrain, e.anyFeature || effect.IgnoresFeatures
		e.indirect = e.indirect || effect.IndirectFire
		if e.shoots {
			e.reach += effect.Range
		}
	}
	// Those aboard a ship don't fight at sea.
	terrain := rs.Terrains.Find(region.Terrain)
	e.bound = terrain != nil && terrain.Water && !e.naval
	return e, true
}
