package view

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// economy adds a hex's own figures: as they are if it is watched closely, and else as remembered.
func (b *builder) economy(out *report.Region, r *world.Region, seen *world.Sighting, inSight bool) {
	e := seen.Economy
	if e == nil {
		return
	}
	current := inSight && seen.Turn == b.Turn.Turn
	if current {
		e = &r.Economy
	}
	out.Race = rules.KeyOf(e.Race)
	if !b.Rules.HasLocalEconomy() {
		return
	}
	out.Town = town(e.Town)
	out.Wage, out.WageTenths, out.FoodLimit, out.Entertainment = e.Wage/10, e.Wage, e.MaxWages, e.Entertainment
	out.ForSale = b.stalls(e.ForSale, func(*rules.Item) bool { return true })
	out.Wanted = b.stalls(e.Wanted, func(item *rules.Item) bool {
		return b.knowsOf(r, item, func(u *world.Unit) bool { return u.Items.Get(item) > 0 })
	})
	out.Products = b.space.holdings.take(len(e.Products))
	for _, p := range e.Products {
		if !b.knowsOf(r, p.Of, func(u *world.Unit) bool { return b.Level(u, p.Of.Skill) >= p.Of.Level }) {
			continue
		}
		amount := p.N
		if current {
			amount = b.Product(r, p.Of)
		}
		out.Products = append(out.Products, report.Holding{Item: p.Of.Key, Amount: amount})
		if amount != p.N {
			out.NaturalProducts = append(out.NaturalProducts, report.Holding{Item: p.Of.Key, Amount: p.N})
		}
	}
	if increased := b.Entertainment(r); current && increased != e.Entertainment {
		out.Entertainment, out.NaturalEntertainment = increased, e.Entertainment
	}
}

// knowsOf reports whether an item is common, or one of the reader's units in the hex has an eye for it.
func (b *builder) knowsOf(r *world.Region, item *rules.Item, able func(*world.Unit) bool) bool {
	if !item.Rare || b.revealing {
		return true
	}
	for u := range r.Units() {
		if u.Faction == b.reader && able(u) {
			return true
		}
	}
	return false
}

func (b *builder) stalls(stalls []world.Stall, shown func(*rules.Item) bool) []report.Stall {
	out := b.space.stalls.take(len(stalls))
	for _, s := range stalls {
		if s.Item == nil || shown(s.Item) {
			out = append(out, report.Stall{Item: rules.KeyOf(s.Item), Race: rules.KeyOf(s.Race), Amount: s.Amount, Price: s.Price})
		}
	}
	return out
}

func town(t world.Town) *report.Town {
	if t.Size == nil {
		return nil
	}
	return &report.Town{Name: t.Name, Size: t.Size.Key}
}

// townBeside is the town in an exit. Towns grow, so only a hex in sight tells its neighbours' present size.
func (b *builder) townBeside(next *world.Region, inSight bool) *report.Town {
	if inSight || next.Town.Size == nil {
		return town(next.Town)
	}
	if seen := b.reader.Memory[next]; seen != nil && seen.Economy != nil {
		return town(seen.Economy.Town)
	}
	return &report.Town{Name: next.Town.Name}
}

// EconomyEntry is the way back, for a preview: a hex's figures as far as a report shows them.
func EconomyEntry(r *report.Region, rs *rules.Ruleset) world.EconomyEntry {
	e := world.EconomyEntry{Race: r.Race, Gate: r.Gate}
	if !rs.HasLocalEconomy() {
		return e
	}
	e.Town, e.Wage, e.MaxWages = (*world.TownEntry)(r.Town), r.WageTenths, r.FoodLimit
	e.Entertainment = cmp.Or(r.NaturalEntertainment, r.Entertainment)
	e.Wanted, e.ForSale = stallEntries(r.Wanted), stallEntries(r.ForSale)
	for _, p := range r.Products {
		if i := slices.IndexFunc(r.NaturalProducts, func(natural report.Holding) bool { return natural.Item == p.Item }); i >= 0 {
			p = r.NaturalProducts[i]
		}
		e.Products = append(e.Products, world.TallyEntry{Key: p.Item, N: p.Amount})
	}
	return e
}

func stallEntries(stalls []report.Stall) (entries world.Stalls) {
	for _, s := range stalls {
		entries = append(entries, world.StallEntry{Key: cmp.Or(s.Item, s.Race), Amount: s.Amount, Price: s.Price})
	}
	return entries
}
