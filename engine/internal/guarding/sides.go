package guarding

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/battle/soldiers"
	"github.com/turnpost/turnpost/engine/internal/crowd"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// bearing is all that decides, besides its faction and orders, whether a unit in a hex fights.
type bearing struct {
	cover                           vision.Cover
	reveal                          rules.Extent
	escape                          int
	avoid, hold, noAid              bool
	empty, spent, routed, advancing bool
}

func bearingOf(t *turn.Turn, u *world.Unit) bearing {
	state := t.State(u)
	return bearing{
		cover: vision.CoverOf(t.World, u), reveal: u.Reveal, escape: escape(t, u),
		avoid: u.Avoid, hold: u.Hold, noAid: u.NoAid,
		empty: u.Empty(), spent: state.Spent, routed: state.Routed, advancing: advancers.In(t)[u],
	}
}

var bearings = turn.NewCrowds(bearingOf)

// fresh reports whether a unit can still attack.
func fresh(t *turn.Turn, u *world.Unit) bool { return !u.Empty() && !t.State(u).Spent }

// beaten reports whether a unit can be attacked no more.
func beaten(t *turn.Turn, u *world.Unit) bool { return u.Empty() || t.State(u).Routed }

// onset is an attack whose sides are being picked.
type onset struct {
	*turn.Turn
	attacker, target *world.Unit
	// breakingIn is whether it is an ADVANCE against a hex's guard, which is no business of a town's.
	breakingIn           bool
	attacking, defending map[*world.Faction]bool
	// volunteers attack whatever their flags.
	volunteers []*world.Unit
}

// pickSides settles who fights. challengers have an ATTACK pending on the target's faction.
func (o *onset) pickSides(challengers []*world.Unit) soldiers.Encounter {
	r, index := o.target.Region(), bearings.In(o.Turn)
	present := slices.DeleteFunc(slices.Collect(index.Firsts(r, crowd.Anyone)), (*world.Unit).Empty)
	o.findDefending(present)
	o.findAttacking(present, challengers)
	return soldiers.Encounter{
		Region: r, Attacker: o.attacker, Target: o.target,
		Attackers: o.withNeighbours(index.Select(r, o.attacks, o.volunteers...), o.backsAttack),
		Defenders: o.withNeighbours(index.Select(r, o.defends, o.target), o.backsDefence),
	}
}

func (o *onset) findDefending(present []*world.Unit) {
	own := o.target.Faction
	o.defending = map[*world.Faction]bool{own: true}
	if !slices.ContainsFunc(present, func(u *world.Unit) bool { return u.Faction == own && !u.NoAid }) {
		return
	}
	for _, u := range present {
		if !u.Avoid && Regard(o.Turn, u.Faction, o.target) == rules.Ally {
			o.defending[u.Faction] = true
		}
	}
}

func (o *onset) findAttacking(present, challengers []*world.Unit) {
	o.attacking, o.volunteers = map[*world.Faction]bool{o.attacker.Faction: true}, []*world.Unit{o.attacker}
	for _, u := range present {
		if o.eager(u) {
			o.attacking[u.Faction] = true
		}
	}
	for _, u := range challengers {
		if !o.defending[u.Faction] {
			o.attacking[u.Faction] = true
			o.volunteers = append(o.volunteers, u)
		}
	}
}

// eager reports whether a unit in the hex joins the attack unasked, and brings its faction in.
func (o *onset) eager(u *world.Unit) bool {
	if o.defending[u.Faction] || !fresh(o.Turn, u) {
		return false
	}
	attitude := Regard(o.Turn, u.Faction, o.target)
	return advancers.In(o.Turn)[u] && attitude != rules.Ally || !u.Avoid && attitude == rules.Hostile
}

func (o *onset) backsAttack(u *world.Unit) bool {
	return o.attacking[u.Faction] && !u.Avoid && fresh(o.Turn, u)
}

func (o *onset) backsDefence(u *world.Unit) bool {
	return o.defending[u.Faction] && !u.Avoid && !u.Empty()
}

func (o *onset) attacks(u *world.Unit) bool { return o.backsAttack(u) || o.eager(u) }

func (o *onset) defends(u *world.Unit) bool {
	switch {
	case u.Empty():
		return false
	case o.backsDefence(u):
		return true
	case u.Faction == o.target.Faction:
		return o.cornered(u)
	}
	return u.Faction == o.Guards && !o.breakingIn
}

// cornered reports whether the attackers, between them, can tell a unit's faction and catch it.
func (o *onset) cornered(u *world.Unit) bool {
	known, caught := false, false
	for f := range o.attacking {
		known = known || o.Watch.Recognizes(f, u)
		caught = caught || catches(o.Turn, f, u)
	}
	return known && caught
}

// withNeighbours adds to a side's fighters in the hex those who come to their aid, in the order of the map.
func (o *onset) withNeighbours(fighters []*world.Unit, backs func(*world.Unit) bool) (side []*world.Unit) {
	if !slices.ContainsFunc(fighters, func(u *world.Unit) bool { return !u.NoAid }) {
		return fighters
	}
	field := o.target.Region()
	for r := range o.Around(field, 1) {
		if r == field {
			side = append(side, fighters...)
			continue
		}
		for _, u := range bearings.In(o.Turn).Select(r, func(u *world.Unit) bool { return !u.Hold && backs(u) }) {
			if passage.CanReach(o.Turn, u, field) {
				side = append(side, u)
			}
		}
	}
	return side
}
