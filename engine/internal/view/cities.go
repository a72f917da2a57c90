package view

import (
	"slices"
	"sort"

	"github.com/turnpost/turnpost/engine/internal/cityplan"
	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/economy"
	"github.com/turnpost/turnpost/engine/internal/realm"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

func (b *builder) city(r *world.Region, seen *world.Sighting, inSight bool) *report.City {
	c := seen.City
	out := &report.City{
		ID: c.ID, Name: c.Name, Faction: seen.Owner, Population: c.Population, HP: c.HP, MaxHP: c.MaxHP, Strength: c.Strength,
		Atlantis: c.Atlantis, Wonder: c.Wonder, Besieger: c.Besieger,
	}
	if c.Besieger != 0 {
		b.mentioned[c.Besieger] = true
	}
	if r.City == nil {
		return out
	}
	if r.City.Faction == b.reader {
		out.Own = b.ledger(r.City)
	} else if inSight && c.Atlantis {
		out.Plan = new(b.plan(r.City))
	}
	// Nobody is let into a neutral city.
	if inSight && b.Rules.HasCityMarkets() && r.City.Faction.IsPlayer() {
		out.Market = b.market(r.City)
	}
	return out
}

func (b *builder) market(c *world.City) *report.Market {
	out := &report.Market{Volume: b.Rules.Market.VolumeIn(c.Population)}
	for _, item := range b.Rules.Items.All {
		if item.Price > 0 {
			price := economy.Price(b.World, c, item)
			out.Quotes = append(out.Quotes, report.Quote{Item: item.Key, Price: price, Bid: b.Rules.Market.Bid(price)})
		}
	}
	if len(out.Quotes) == 0 {
		return nil
	}
	return out
}

// ledger reports an own city, and adds it to the realm's totals.
func (b *builder) ledger(c *world.City) *report.Ledger {
	rs, harvest := b.Rules, realm.Assess(b.World, c, b.own.Happiness)
	out := &report.Ledger{
		Capital: c.IsCapital(), HeldTurns: c.HeldTurns, Buildings: rules.Keys(c.Buildings),
		Territory: coords(c.Territory), Worked: coords(harvest.Worked), Focus: c.Focus, Yields: report.Yields(harvest.Yields),
		Food: c.Food, FoodNeeded: rs.Realm.FoodToGrow(c.Population), Surplus: harvest.Surplus,
		Production: c.Production, Culture: c.Culture, CultureNeeded: rs.Realm.CultureToExpand(c.Borders),
		Plan: b.plan(c), Orders: c.Standing, WonderTurns: c.WonderTurns,
	}
	if c.Rally != nil {
		out.Rally = turn.At(c.Rally)
	}
	option := func(p world.Project) report.Option {
		return report.Option{Key: p.Entry().Key, Cost: b.Cost(p), Unit: p.UnitType != nil}
	}
	for _, p := range c.Queue {
		out.Queue = append(out.Queue, option(p))
	}
	effects := b.CityEffects(c)
	offer := func(p world.Project) {
		if realm.Hinders(b.World, c, effects, p) == realm.None {
			out.CanMake = append(out.CanMake, option(p))
		}
	}
	for _, t := range rs.UnitTypes.All {
		offer(world.Project{UnitType: t})
	}
	for _, building := range rs.Buildings.All {
		offer(world.Project{Building: building})
	}
	for _, building := range c.Buildings {
		if building.Wonder || reachesRealm(&building.Effect) {
			b.noteEffect(&building.Effect)
		}
	}
	b.own.Yields = report.Yields(rules.Yields(b.own.Yields).Plus(harvest.Yields))
	b.own.Income += rs.Realm.Silver(harvest.Yields.Gold)
	b.own.Upkeep += harvest.Upkeep
	return out
}

func coords(regions []*world.Region) (list []hex.Coord) {
	for _, r := range regions {
		list = append(list, r.Coord)
	}
	return list
}

// plan draws a city's layout. The chance is fixed by the game and the place, so
// a city keeps its plan for life without that being stored.
func (b *builder) plan(c *world.City) report.Plan {
	out := report.Plan{Width: b.Rules.Realm.Plan.Width, Height: b.Rules.Realm.Plan.Height, Lots: []report.Lot{}}
	lots, err := cityplan.Draw(b.Rules, dice.New(b.Seed, "city plan", c.Region.X, c.Region.Y))
	if err != nil {
		panic(err) // a ruleset loads only if its lots fit in any order
	}
	used := make([]int, len(b.Rules.Lots.All))
	for _, lot := range lots {
		built := c.Population
		if len(lot.Kind.Buildings) > 0 {
			built = len(slices.DeleteFunc(slices.Clone(lot.Kind.Buildings), func(b *rules.Building) bool { return !c.Has(b) }))
		}
		used[lot.Kind.Index]++
		out.Lots = append(out.Lots, report.Lot{Kind: lot.Kind.Key, X: lot.X, Y: lot.Y, Width: lot.Kind.Width, Height: lot.Kind.Height, Built: used[lot.Kind.Index] <= built})
	}
	return out
}

// CityEntry is the way back, for a preview: a region's city as far as a report shows it.
func CityEntry(r *report.Region, rs *rules.Ruleset) world.CityEntry {
	c := r.City
	e := world.CityEntry{
		ID: c.ID, X: r.X, Y: r.Y, Faction: c.Faction, Name: c.Name, Population: c.Population, HP: c.HP, Atlantis: c.Atlantis,
		Territory: []world.Position{{r.X, r.Y}},
	}
	if c.Market != nil && rs.HasMarkets() {
		for _, quote := range c.Market.Quotes {
			e.Prices = append(e.Prices, world.TallyEntry{Key: quote.Item, N: quote.Price})
		}
	}
	own := c.Own
	if own == nil {
		return e
	}
	e.Buildings, e.Focus, e.Standing, e.HeldTurns = own.Buildings, own.Focus, own.Orders, own.HeldTurns
	e.Food, e.Production, e.Culture = own.Food, own.Production, own.Culture
	e.WonderTurns = own.WonderTurns
	if own.Rally != nil {
		e.Rally = &world.Position{own.Rally.X, own.Rally.Y}
	}
	if rs.Realm.City.BorderStep > 0 {
		const mostBorders = 1 << 31 // above what a world file may give, and all that play can add
		e.Borders = sort.Search(mostBorders, func(won int) bool { return rs.Realm.CultureToExpand(won) >= own.CultureNeeded })
	}
	for _, at := range own.Territory {
		e.Territory = append(e.Territory, world.Position{at.X, at.Y})
	}
	for _, p := range own.Queue {
		if p.Unit {
			e.Queue = append(e.Queue, world.ProjectEntry{Train: p.Key})
		} else {
			e.Queue = append(e.Queue, world.ProjectEntry{Construct: p.Key})
		}
	}
	return e
}
