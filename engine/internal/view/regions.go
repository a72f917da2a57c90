package view

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// region reports a hex from memory, which is fresh if the hex is in sight.
// Only the units and what goes with them come from the hex itself.
func (b *builder) region(r *world.Region, seen *world.Sighting, eyes vision.Eyes) report.Region {
	out := report.Region{
		X: r.X, Y: r.Y, Terrain: seen.Terrain.Key, Name: r.Province(), Sight: report.Remembered, SeenTurn: seen.Turn,
		Peasants: seen.Peasants, Money: seen.Money, Wage: seen.Terrain.Wage, FoodLimit: seen.Terrain.FoodLimit,
		Products: b.holdings(b.Goods(seen.Land, b.reader)), Exits: b.exits(r, eyes.InSight()),
	}
	b.economy(&out, r, seen, eyes.InSight())
	if b.Rules.HasTerritory() {
		b.land(&out, r, seen, eyes.InSight())
	}
	for _, l := range seen.Structures {
		s := report.Structure{ID: l.ID, Name: l.Name, Size: l.Size, Type: l.TypeKey(), WorkLeft: l.WorkLeft}
		if hulls := l.Hulls(); hulls != nil {
			s.Fleet = &report.Fleet{Hulls: counts(b, hulls)}
		}
		list, find := &out.Buildings, b.Building
		if l.Type != nil {
			list, find = &out.Ships, b.Ship
		}
		if eyes.InSight() {
			actual := find(l.ID)
			s.Description = actual.Description
			if owner := actual.Owner(); owner != nil {
				s.Owner = owner.ID
				if s.Fleet != nil && owner.Faction == b.reader {
					b.muster(s.Fleet, actual)
				}
			}
		}
		*list = append(*list, s)
	}
	if !eyes.InSight() {
		return out
	}
	out.Sight = report.Seen
	if eyes.Present {
		out.Sight = report.Present
	}
	sighted := eyes.Units(b.space.sighted[:0], b.World, b.reader, r)
	b.space.sighted = sighted
	out.Units = b.space.units.take(len(sighted))[:len(sighted)]
	for i, u := range sighted {
		b.unit(&out.Units[i], u)
	}
	return out
}

// muster adds what is aboard an own fleet. The skill of a foreign crew can't be seen.
func (b *builder) muster(out *report.Fleet, fleet *world.Structure) {
	for u := range fleet.Units() {
		out.Load = world.AddWeight(out.Load, 1, b.Weight(u))
		if u.Faction == b.reader && b.Rules.HasGaits() {
			out.Sailors += u.People * b.Level(u, b.Rules.Travel.Sailing)
		}
	}
}

func (b *builder) exits(r *world.Region, inSight bool) []report.Exit {
	exits := b.space.exits.take(len(r.Neighbours))
	for d, next := range r.Neighbours {
		if next == nil {
			continue
		}
		terrain := vision.Beside(b.World, b.reader, next)
		if b.revealing {
			terrain = next.Terrain
		}
		if terrain != nil {
			exits = append(exits, report.Exit{Direction: hex.Direction(d).String(), X: next.X, Y: next.Y, Terrain: terrain.Key, Name: next.Province(), Town: b.townBeside(next, inSight)})
		}
	}
	return exits
}

// land adds to a region what only rules with territory have.
func (b *builder) land(out *report.Region, r *world.Region, seen *world.Sighting, inSight bool) {
	effects := b.Effects(b.reader)
	out.Hills, out.Feature, out.Improvement = seen.Hills, rules.KeyOf(seen.Feature), rules.KeyOf(seen.Improvement)
	out.Road, out.Pillaged, out.Rivers, out.Camp = seen.Road, seen.Pillaged, seen.Rivers.Names(), seen.Camp
	if effects.Reveals(seen.Resource) || b.revealing {
		out.Resource = rules.KeyOf(seen.Resource)
	}
	if effects.Works(seen.Terrain) {
		out.Yields = report.Yields(effects.Hex(b.Rules, seen.Ground()))
	}
	out.Owner = seen.Owner
	if seen.Owner != 0 {
		b.mentioned[seen.Owner] = true
	}
	if seen.City != nil {
		out.City = b.city(r, seen, inSight)
	}
}

func (b *builder) holdings(items rules.Counts[*rules.Item]) []report.Holding {
	return turn.AppendHoldings(b.space.holdings.take(len(items)), items)
}
