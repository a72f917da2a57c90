// Package passage says where units can go, and at what cost.
package passage

import (
	"iter"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Place is a hex as it is, or as a faction remembers it.
type Place struct {
	world.Land
	Owner *world.Faction
	City  bool
	// Roads are the sides to which one leads, under rules in which roads are buildings.
	Roads hex.Edges
}

// At is a hex as it is.
func At(r *world.Region) Place { return Place{Land: r.Land, Owner: r.Owner(), City: r.City != nil} }

// AsSeen is a hex as it was seen.
func AsSeen(t *turn.Turn, seen *world.Sighting) Place {
	return Place{Land: seen.Land, Owner: t.Party(seen.Owner), City: seen.City != nil}
}

func (p Place) ownCity(u *world.Unit) bool { return p.City && p.Owner == u.Faction }

// Impassable says why the ground of a place bars a unit, or "".
func Impassable(u *world.Unit, p Place) string {
	switch naval := u.Type.Naval(); {
	case p.Terrain.Impassable:
		return "nobody can cross the " + p.Terrain.Name
	case wild(u):
		return outOfElement(u, p.Terrain)
	case p.Terrain.Water && !naval:
		return "it takes a ship to cross the " + p.Terrain.Name
	case naval && !p.Terrain.Water && !p.ownCity(u):
		return "warships keep to the water and their own cities"
	}
	return ""
}

// wild reports whether a unit is of creatures that the engine plays. Even under rules
// without gaits they go where they are at home, and carry nothing.
func wild(u *world.Unit) bool { return len(u.Creatures) > 0 && u.People == 0 && !u.Faction.IsPlayer() }

func outOfElement(u *world.Unit, terrain *rules.Terrain) string {
	for _, beasts := range u.Creatures {
		can := beasts.Of.Capacity
		// One that has no capacity at all walks, as everything does without gaits.
		atSea, onLand := can.Swim+can.Fly > 0, can.Walk+can.Ride+can.Fly > 0 || can.Swim == 0
		if terrain.Water && !atSea || !terrain.Water && !onLand {
			return "it can't live in the " + terrain.Name
		}
	}
	return ""
}

// NeedsLeave reports whether a unit must be admitted to enter a place in peace.
// The land around a neutral city is open, or nobody could attack it.
func NeedsLeave(u *world.Unit, p Place) bool {
	return p.Owner != nil && p.Owner != u.Faction && (p.City || u.Type.Military() && p.Owner.IsPlayer() && !world.AtWar(u.Faction, p.Owner))
}

// holders sorts crowds by whether a unit can hold a hex, and what hides it.
var holders = turn.NewUnorderedCrowds(func(t *turn.Turn, u *world.Unit) (h holder) {
	if u.Type.Military() && !u.Passenger() {
		h = holder{true, vision.CoverOf(t.World, u)}
	}
	return h
})

type holder struct {
	holds bool
	cover vision.Cover
}

// Holders yields units that keep a faction out of a hex. Until the first
// move of a phase, one of them is in its sight if any such unit is.
func Holders(t *turn.Turn, r *world.Region, against *world.Faction) iter.Seq[*world.Unit] {
	return func(yield func(*world.Unit) bool) {
		for u := range holders.In(t).Firsts(r, func(f *world.Faction) bool { return world.AtWar(f, against) }) {
			if u.Type.Military() && !u.Passenger() && !yield(u) {
				return
			}
		}
	}
}

// EnemyInSight reports whether a faction sees one of the Holders of a hex.
func EnemyInSight(t *turn.Turn, f *world.Faction, r *world.Region) bool {
	for u := range Holders(t, r, f) {
		if t.Watch.Sees(f, u) {
			return true
		}
	}
	return false
}

// HeldAgainst reports whether an enemy's city or military unit is in a hex.
func HeldAgainst(t *turn.Turn, r *world.Region, f *world.Faction) bool {
	if r.City != nil && world.AtWar(r.City.Faction, f) {
		return true
	}
	for range Holders(t, r, f) {
		return true
	}
	return false
}

// Barrier is why units can't enter a hex at this moment.
type Barrier struct {
	Reason string
	// Enemy is set if winning a fight would lift it, and Host if that faction's leave would.
	Enemy bool
	Host  *world.Faction
}

// Event is the start of the event that tells of the barrier.
func (b *Barrier) Event(r *world.Region) report.Event {
	e := report.Event{Kind: report.Blocked, Place: turn.At(r), Alert: true}
	if b.Host != nil {
		e.Faction = b.Host.ID
	}
	return e
}

// Obstacle returns what keeps a stack from walking into a hex, or nil.
func Obstacle(t *turn.Turn, members []*world.Unit, to *world.Region) *Barrier {
	why := Impassable(members[0], At(to))
	if barrier := Opposition(t, members, to); why == "" || barrier != nil && to.City != nil {
		return barrier
	}
	return &Barrier{Reason: why}
}

// Opposition returns the enemy or border that keeps units out of a hex, or nil.
func Opposition(t *turn.Turn, members []*world.Unit, to *world.Region) *Barrier {
	if !t.Rules.HasWars() {
		return nil
	}
	var checked []*world.Faction
	for _, u := range members {
		if !slices.Contains(checked, u.Faction) {
			checked = append(checked, u.Faction)
			if HeldAgainst(t, to, u.Faction) {
				return &Barrier{Reason: "an enemy holds that hex", Enemy: true}
			}
		}
	}
	for _, u := range members {
		if place := At(to); Closed(t, u, to) && !mayCross(t, u, to) {
			if !place.Owner.IsPlayer() {
				return &Barrier{Reason: "that city opens its gates to nobody", Enemy: true}
			}
			return &Barrier{Reason: "that belongs to " + place.Owner.String() + ", which does not ADMIT you", Host: place.Owner}
		}
	}
	return nil
}

// Cost is the movement points that a step takes a unit. A river takes all.
func Cost(t *turn.Turn, u *world.Unit, from, to Place, d hex.Direction) int {
	effects, oneMove := t.UnitEffects(u), t.Rules.Movement.PointsPerMove
	road := from.HasRoad() && to.HasRoad() && !world.AtWar(u.Faction, to.Owner)
	switch {
	case u.Type.Naval():
		return oneMove
	case from.Rivers.Has(d) && !(road && effects.Has(rules.Bridges)):
		return AllMoves
	case road:
		return t.Rules.Realm.Units.RoadCost
	case to.ownCity(u) || effects.Has(rules.IgnoresTerrain):
		return oneMove
	}
	ground := rules.Ground{Terrain: to.Terrain, Hills: to.Hills}
	if !effects.Has(rules.IgnoresFeatures) {
		ground.Feature = to.Feature
	}
	return ground.MoveCost(t.Rules)
}

// Overloaded refuses a stack that can't carry its load.
func Overloaded(t *turn.Turn, members []*world.Unit) *turn.Refusal {
	load, capacity := 0, 0
	for _, member := range members {
		l, c := t.Load(member)
		load, capacity = world.AddWeight(load, 1, l), world.AddWeight(capacity, 1, c)
	}
	if load <= capacity || wild(members[0]) {
		return nil
	}
	return overloaded(members, "has a load of %d, and can carry %d", load, capacity)
}

func overloaded(members []*world.Unit, format string, args ...any) *turn.Refusal {
	if len(members) == 1 {
		return turn.Refuse(report.Overloaded, "The unit "+format+".", args...)
	}
	return turn.Refuse(report.Overloaded, "The stack "+format+".", args...)
}

// Travel takes a stack a step, which costs each member movement.
func Travel(t *turn.Turn, leader *world.Unit, d hex.Direction) {
	from, to := leader.Region(), leader.Region().Neighbours[d]
	members := leader.WithFollowers()
	for _, u := range members {
		spendOnStep(t, u, Cost(t, u, At(from), At(to), d))
	}
	Bring(t, members, to)
}

// Bring takes a stack to the open ground of a hex, which costs each follower its month.
func Bring(t *turn.Turn, members []*world.Unit, to *world.Region) {
	leader := members[0]
	for _, u := range members {
		state := t.State(u)
		if !state.Moved {
			t.Watch.Explore(u)
		}
		state.Moved = true
		if u != leader {
			t.TakeMonth(u, "it goes with its stack; UNSTACK lets it stay")
		}
	}
	leader.Relocate(to, nil)
	for _, u := range members {
		t.Arrive(u)
	}
}
