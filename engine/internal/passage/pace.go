package passage

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Pace is how some units go together under rules with gaits. They pool their
// weights and capacities, as if they were one.
type Pace struct {
	land, sea Stride
	// Swims is whether they stay afloat, as flyers need not.
	Swims   bool
	noCross bool
}

// Stride is a gait and a month's points in it. Those who can't move have no points.
type Stride struct {
	Gait   rules.Gait
	Points int
}

// Mounted reports whether the gait is practice in riding.
func (s Stride) Mounted() bool { return s.Gait == rules.Ride || s.Gait == rules.Fly }

// PaceOf works out the pace of a unit or a stack.
func PaceOf(t *turn.Turn, members []*world.Unit) Pace {
	weight := Weight(t, members)
	swim := fastest(members, weight, rules.Swim)
	p := Pace{land: fastest(members, weight, rules.Fly, rules.Ride, rules.Walk), sea: swim, Swims: swim.Points > 0}
	if p.land.Gait == rules.Fly {
		p.sea = p.land
	}
	p.noCross = slices.ContainsFunc(members, func(u *world.Unit) bool { return u.NoCross })
	return p
}

// fastest finds the first of some gaits that bears a weight, and the highest
// speed at which there is enough to bear it.
func fastest(members []*world.Unit, weight int, gaits ...rules.Gait) Stride {
	for _, gait := range gaits {
		points := 0
		for capacity(members, gait, points+1) >= max(1, weight) {
			points++
		}
		if points > 0 {
			return Stride{gait, points}
		}
	}
	return Stride{}
}

// Weight is that of some units together.
func Weight(t *turn.Turn, units []*world.Unit) (weight int) {
	for _, u := range units {
		weight = world.AddWeight(weight, 1, t.Weight(u))
	}
	return weight
}

func capacity(members []*world.Unit, gait rules.Gait, speed int) (total int) {
	for _, u := range members {
		total = world.AddWeight(total, 1, u.Capacity(gait, speed))
	}
	return total
}

// On is the stride with which they set out from some terrain.
func (p Pace) On(terrain *rules.Terrain) Stride {
	if terrain.Water {
		return p.sea
	}
	return p.land
}

// Overflies reports whether they can cross water, but not end a month on it.
func (p Pace) Overflies() bool { return p.sea.Gait == rules.Fly && !p.Swims && !p.noCross }

// Drowns reports whether they can enter some terrain, but not end a month there.
func (p Pace) Drowns(terrain *rules.Terrain) bool {
	return terrain.Water && !terrain.Impassable && p.Overflies()
}

// Impassable says why they can't be out in the open on some terrain, or "".
func (p Pace) Impassable(terrain *rules.Terrain) string {
	switch stuck := p.On(terrain).Points == 0; {
	case terrain.Impassable:
		return "nobody can cross the " + terrain.Name
	case terrain.Water && stuck:
		return "it would have to fly or swim over the " + terrain.Name + ", and can't with its load"
	case terrain.Water && p.noCross:
		return "NOCROSS keeps it out of the " + terrain.Name
	case stuck:
		return "it can't go on land"
	}
	return ""
}

// Cost is the points that a step takes them.
func (p Pace) Cost(rs *rules.Ruleset, from, to Place, d hex.Direction) int {
	gait, cost := p.On(from.Terrain).Gait, to.Ground().MoveCost(rs)
	switch {
	case gait == rules.Fly:
		return rs.Travel.FlyCost
	case gait != rules.Swim && from.Roads.Has(d) && to.Roads.Has(d.Opposite()):
		return rs.Travel.RoadCost(cost)
	}
	return cost
}

// TooHeavy is the refusal for units that have no stride where they stand.
func TooHeavy(t *turn.Turn, members []*world.Unit) *turn.Refusal {
	gait := rules.Walk
	if members[0].Region().Terrain.Water {
		gait = rules.Swim
	}
	return overloaded(members, "weighs %d, and can %s with %d at most", Weight(t, members), gait, capacity(members, gait, 1))
}
