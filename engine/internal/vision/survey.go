package vision

import (
	"maps"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// View is the hexes that one faction has in sight.
type View map[*world.Region]Eyes

func (v View) add(r *world.Region, eyes Eyes) { v[r] = v[r].with(eyes) }

// OwnViews returns what each player sees with its own units and cities.
func OwnViews(w *world.World) map[*world.Faction]View {
	views := make(map[*world.Faction]View, len(w.Factions))
	for _, f := range w.Factions {
		views[f] = View{}
		for _, c := range f.Cities {
			views[f].addCity(w, c)
		}
	}
	type lookout struct {
		faction *world.Faction
		region  *world.Region
		eyes    Eyes
		reach   int
	}
	var last lookout
	for u := range w.Units() {
		// The members of an army mostly see the same.
		next := lookout{u.Faction, u.Region(), eyesOf(w, u), reach(w, u)}
		if view := views[u.Faction]; view != nil && next != last {
			for r := range visible(w, next.region, next.reach) {
				eyes := next.eyes
				eyes.Present = r == next.region
				view.add(r, eyes)
			}
			last = next
		}
	}
	return views
}

func (v View) addCity(w *world.World, c *world.City) {
	v.add(c.Region, Eyes{Present: true, plain: 1})
	for r := range visible(w, c.Region, cityReach(w, c)) {
		v.add(r, dull)
	}
	if !afar(w) {
		return
	}
	for _, r := range c.Territory {
		v.add(r, dull)
		for _, next := range r.Neighbours {
			if next != nil {
				v.add(next, dull)
			}
		}
	}
}

// Audience lists a faction and those that it shows what it sees.
func Audience(w *world.World, f *world.Faction) []*world.Faction {
	audience := []*world.Faction{f}
	if !w.Rules.Sight.Afar {
		return audience
	}
	if f.DefaultAttitude == rules.Ally {
		return slices.DeleteFunc(slices.Clone(w.Factions), func(other *world.Faction) bool { return !shows(w, f, other) })
	}
	for id, attitude := range f.Attitudes {
		if ally := w.Faction(id); ally != nil && attitude == rules.Ally {
			audience = append(audience, ally)
		}
	}
	return audience
}

// Glimpse is a faction's sight of a hex by a spell, as if it had a unit there.
type Glimpse struct {
	faction *world.Faction
	region  *world.Region
	eyes    Eyes
}

// Scry is the glimpse that a unit gets of a hex: with its own observation if keen, else with none.
func Scry(w *world.World, u *world.Unit, r *world.Region, keen bool) Glimpse {
	eyes := dull
	if keen {
		eyes = eyesOf(w, u)
	}
	eyes.Present = true
	return Glimpse{u.Faction, r, eyes}
}

// Survey returns every player's view, and writes it into its memory.
func Survey(w *world.World, glimpses ...Glimpse) map[*world.Faction]View {
	own := OwnViews(w)
	for _, g := range glimpses {
		if view := own[g.faction]; view != nil {
			view.add(g.region, g.eyes)
		}
	}
	views := maps.Clone(own)
	shared := map[*world.Faction]bool{}
	for _, f := range w.Factions {
		for _, ally := range Audience(w, f) {
			if ally == f {
				continue
			}
			if !shared[ally] {
				views[ally] = maps.Clone(own[ally])
				shared[ally] = true
			}
			for r, eyes := range own[f] {
				eyes.Present = false
				views[ally].add(r, eyes)
			}
		}
	}
	sightings := make([][2]*world.Sighting, len(w.Regions))
	sighting := func(r *world.Region, present bool) *world.Sighting {
		cached := &sightings[r.Index][0]
		if present {
			cached = &sightings[r.Index][1]
		}
		if *cached == nil {
			*cached = Sight(w, r, present)
		}
		return *cached
	}
	for f, view := range views {
		openMap(w, f, view)
		for r, eyes := range view {
			f.Memory[r] = sighting(r, eyes.Present)
		}
		NoteLosses(f)
	}
	return views
}

// NoteLosses corrects the memory of land that a faction has lost along with its
// sight of it. It knows who took it, and no more.
func NoteLosses(f *world.Faction) {
	for r, seen := range f.Memory {
		if seen.Owner == f.ID && r.Owner() != f {
			lost := *seen
			lost.Owner = ownerID(r)
			f.Memory[r] = &lost
		}
	}
}

// openMap applies the modes that lift the fog.
func openMap(w *world.World, f *world.Faction, view View) {
	if w.Rules.Visibility != rules.SeeAll && (w.Rules.Exploration != rules.ExploreAll || len(f.Memory) == len(w.Regions)) {
		return
	}
	for _, r := range w.Regions {
		if w.Rules.Visibility == rules.SeeAll {
			view.add(r, dull)
		} else if f.Memory[r] == nil {
			f.Memory[r] = &world.Sighting{Land: r.Land, Turn: w.Turn}
		}
	}
}

func ownerID(r *world.Region) int {
	if owner := r.Owner(); owner != nil {
		return owner.ID
	}
	return 0
}

// Sight is a hex as it looks now, from afar or to one who is present.
func Sight(w *world.World, r *world.Region, present bool) *world.Sighting {
	seen := outline(w, r)
	seen.Structures = landmarksIn(r)
	if present {
		seen.Peasants, seen.Money = r.Peasants, r.Money
		if w.Rules.HasRaces() {
			seen.Economy = r.Remembered()
		}
	}
	return seen
}

// outline is a hex as it looks from afar, but for its buildings and ships.
func outline(w *world.World, r *world.Region) *world.Sighting {
	seen := &world.Sighting{Land: r.Land, Turn: w.Turn, Owner: ownerID(r)}
	if c := r.City; c != nil {
		seen.City = &world.Skyline{ID: c.ID, Name: c.Name, Population: c.Population, HP: c.HP, MaxHP: w.MaxHP(c), Strength: w.Strength(c), Atlantis: c.Atlantis, Wonder: rules.KeyOf(c.WinningWonder())}
		if besiegers := w.Besiegers(c); len(besiegers) == 1 {
			seen.City.Besieger = besiegers[0].ID
		}
	}
	return seen
}

func landmarksIn(r *world.Region) []world.Landmark {
	landmarks := slices.Grow([]world.Landmark(nil), len(r.Buildings)+len(r.Ships))
	for _, structures := range [...][]*world.Structure{r.Buildings, r.Ships} {
		for _, s := range structures {
			landmarks = append(landmarks, s.Landmark())
		}
	}
	return landmarks
}

// AsKnown returns a hex as a faction knows it, or nil.
func AsKnown(w *world.World, f *world.Faction, r *world.Region) *world.Sighting {
	if seen := f.Memory[r]; seen != nil || w.Rules.Sight.Afar {
		return seen
	}
	if slices.ContainsFunc(r.Neighbours[:], func(n *world.Region) bool { return f.Memory[n] != nil }) {
		return &world.Sighting{Land: world.Land{Terrain: r.Terrain}}
	}
	return nil
}

// Beside returns the terrain of a hex next to a known one, or nil. Where nobody
// sees beyond their own hex, a visit also tells the terrain of its neighbours.
func Beside(w *world.World, f *world.Faction, r *world.Region) *rules.Terrain {
	if !w.Rules.Sight.Afar {
		return r.Terrain
	}
	if seen := f.Memory[r]; seen != nil {
		return seen.Terrain
	}
	return nil
}
