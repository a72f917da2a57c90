package bot

import (
	"slices"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// basic reports whether a first level of skill produces an item.
func basic(item *rules.Item) bool { return item.Skill != nil && item.Level <= 1 }

// sidearm is the best melee weapon that beginners make from one material.
func (p *pioneer) sidearm() *rules.Item {
	weapon, _ := best(p.rules.Items.All, func(item *rules.Item) int {
		if w := item.Weapon; w == nil || w.Ranged || !basic(item) || len(item.MadeFrom) != 1 {
			return 0
		}
		return 1 + item.Weapon.Bonus
	})
	return weapon
}

// boat is the fastest ship that beginners build from one material, and that carries some weight.
func (p *pioneer) boat(weight int) *rules.ShipType {
	ship, _ := best(p.rules.Ships.All, func(s *rules.ShipType) int {
		if s.Skill == nil || s.Level > 1 || len(s.Materials) != 1 || s.Capacity < weight {
			return 0
		}
		return s.Speed
	})
	return ship
}

// stronghold is the building that beginners raise from a hex's product, after some others.
func (p *pioneer) stronghold(built int) *rules.StructureType {
	kinds := slices.DeleteFunc(slices.Clone(p.rules.Structures.All), func(s *rules.StructureType) bool {
		return s.Skill == nil || s.Level > 1 || s.Shelter.Places == 0 || len(s.Materials) == 0 || !basic(s.Materials[0])
	})
	if built >= len(kinds) || kinds[built].Materials[0] != kinds[0].Materials[0] {
		return nil
	}
	return kinds[built]
}

// goodOf is the raw good of a trade, or nil.
func (p *pioneer) goodOf(trade string) *rules.Item {
	switch weapon, ship, keep := p.sidearm(), p.boat(0), p.stronghold(0); {
	case trade == miners && weapon != nil:
		return weapon.MadeFrom[0].Of
	case trade == foresters && ship != nil:
		return ship.Materials[0].Of
	case trade == masons && keep != nil:
		return keep.Materials[0]
	case trade == farmers:
		crop, _ := best(p.home.Wanted, func(s report.Stall) int {
			if item := p.rules.Items.Find(s.Item); basic(item) {
				return s.Price * amount(p.home.Products, item)
			}
			return 0
		})
		return p.rules.Items.Find(crop.Item)
	}
	return nil
}

// plenty is as much of a raw good as is kept in a hex.
const plenty = 40

// gather takes a crew to the nearest source of its good, and produces there.
func (p *pioneer) gather(u *band) {
	good := p.goodOf(u.trade)
	switch {
	case good == nil:
		p.order(u.Unit, "work")
	case p.learn(u, good.Skill, 1):
	case amount(u.at.Products, good) == 0:
		source, _ := p.seek(u, func(w way) int { return p.sourceWorth(w, good) })
		p.walk(u, source, stepsPlanned)
	case u.at.stock.Get(good) < plenty && p.exploits(u.at):
		p.order(u.Unit, "produce %s", good.Key)
	default:
		p.order(u.Unit, "work")
	}
}

func (p *pioneer) sourceWorth(w way, good *rules.Item) int {
	if p.perilous(w.site) || w.fromHome < 0 {
		return 0
	}
	return 100 * min(crewSize, amount(w.Products, good)) / (1 + w.fromHome) / (1 + w.fromHome)
}

// forge makes weapons at home from what the carriers bring.
func (p *pioneer) forge(u *band) {
	weapon := p.sidearm()
	switch {
	case weapon != nil && p.learn(u, weapon.Skill, 1):
	case weapon != nil && u.at.stock.Get(weapon.MadeFrom[0].Of) > 0 && u.at.stock.Get(weapon) < 2*plenty && p.exploits(u.at):
		p.order(u.Unit, "produce %s", weapon.Key)
	default:
		p.order(u.Unit, "work")
	}
}

// quarryAndBuild has masons quarry until they have stone for a month's building.
func (p *pioneer) quarryAndBuild(u *band) {
	built, begun := 0, false
	for _, b := range u.at.Buildings {
		if kind := p.rules.Structures.Find(b.Type); kind != nil && kind.Lair == nil && b.WorkLeft == 0 {
			built++
		}
		begun = begun || b.ID == u.Building && b.WorkLeft > 0
	}
	kind := p.stronghold(built)
	switch {
	case kind == nil:
		p.order(u.Unit, "work")
	case u.at.stock.Get(kind.Materials[0]) < crewSize:
		p.gather(u)
	case p.learn(u, kind.Skill, 1):
	case begun:
		p.order(u.Unit, "build")
	default:
		p.order(u.Unit, "build %s", kind.Key)
	}
}

// voyage has mariners fetch timber, build a boat on the nearest coast, and explore with it.
func (p *pioneer) voyage(u *band) {
	const voyageTurns = 15
	bodies := 0
	for _, folk := range u.Races {
		bodies += folk.Amount * p.rules.Races.Find(folk.Key).Weight
	}
	ship := p.boat(bodies)
	if u.Ship != 0 {
		p.sail(u)
		return
	}
	if ship == nil {
		p.order(u.Unit, "work")
		return
	}
	timber := ship.Materials[0]
	missing := ship.Work*timber.N - amount(u.Items, timber.Of)
	switch shore, _ := best(ways(u.at, overLand), func(w way) int { return oneIf(w.coast() && !p.perilous(w.site)) }); {
	case p.learn(u, ship.Skill, 1) || p.learn(u, p.rules.Travel.Sailing, 1):
	case len(u.Unfinished) > 0 && amount(u.Items, timber.Of) > 0:
		p.order(u.Unit, "build")
	case missing > 0 && u.at.stock.Get(timber.Of) >= missing && missing*timber.Of.Weight <= u.Burden.Walk-u.Burden.Weight:
		p.order(u.Unit, "take from %d %d %s", u.at.banker.ID, missing, timber.Of.Key)
		u.at.stock.Add(timber.Of, -missing)
		p.fillPurse(u, voyageTurns*p.upkeep(u.Unit))
		p.walk(u, shore, stepsPlanned)
	case missing > 0:
		yard, _ := p.seek(u, func(w way) int { return w.stock.Get(timber.Of) / missing * 100 / (1 + len(w.path)) })
		p.walk(u, yard, stepsPlanned)
	case u.at.coast():
		p.order(u.Unit, "build %s", ship.Key)
	default:
		p.walk(u, shore, stepsPlanned)
	}
}

// sail makes for the water and shores seen longest ago, and for land when the purse is low.
func (p *pioneer) sail(u *band) {
	const leanTurns = 4
	i := slices.IndexFunc(u.at.Ships, func(s report.Structure) bool { return s.ID == u.Ship })
	var hulls rules.Counts[*rules.ShipType]
	for _, h := range u.at.Ships[i].Fleet.Hulls {
		hulls.Add(p.rules.Ships.Find(h.Key), h.Amount)
	}
	fleet, poor := rules.FleetOf(hulls), u.purse < leanTurns*p.upkeep(u.Unit)
	p.fillPurse(u, 3*leanTurns*p.upkeep(u.Unit))
	if p.learn(u, p.rules.Travel.Sailing, (fleet.Sailors+u.People-1)/u.People) {
		return
	}
	afloat := func(from, to *site) bool {
		return from.terrain.Water && !to.terrain.Impassable || from == u.at && to.terrain.Water
	}
	goal, _ := best(ways(u.at, afloat), func(w way) int {
		switch {
		case poor && w.terrain.Walkable():
			return farthest + 1 - len(w.path)
		case poor || p.perilous(w.site):
			return 0
		case !w.visited:
			return 1000 / (1 + max(fleet.Speed-len(w.path), len(w.path)-fleet.Speed))
		}
		return p.Turn - w.SeenTurn
	})
	able := u.People*level(u.Unit, p.rules.Travel.Sailing) >= fleet.Sailors && u.Burden.Weight <= fleet.Capacity && u.at.Ships[i].Owner == u.ID
	if len(goal.path) == 0 || !able {
		p.order(u.Unit, "work")
	} else {
		p.order(u.Unit, "sail %s", goal.steps(fleet.Speed))
	}
}

// carry brings silver and ore home, from wherever most has gathered.
func (p *pioneer) carry(u *band) {
	const roadTurns, worthATrip = 6, 800
	s, ore, keep := u.at, p.goodOf(miners), roadTurns*p.upkeep(u.Unit)
	load := amount(u.Items, ore)
	switch {
	case s == p.home && s.banker != nil:
		if u.purse > keep {
			p.order(u.Unit, "give %d %d silv", s.banker.ID, u.purse-keep)
		}
		if load > 0 {
			p.order(u.Unit, "give %d all %s", s.banker.ID, ore.Key)
		}
		u.purse, load = min(u.purse, keep), 0
		p.fillPurse(u, keep)
	case s.banker != nil:
		p.fillPurse(u, u.purse+s.silver)
		if n := min(s.stock.Get(ore), (u.Burden.Walk-u.Burden.Weight)/max(1, ore.Weight)); n > 0 && !s.has(smiths) {
			p.order(u.Unit, "take from %d %d %s", s.banker.ID, n, ore.Key)
			s.stock.Add(ore, -n)
			load += n
		}
	}
	goal, found := p.seek(u, func(w way) int {
		worth := w.silver
		if u.People > 1 && p.home.stock.Get(ore) < plenty {
			worth += 1000 * w.stock.Get(ore)
		}
		if w.site == s || w.site == p.home || worth < worthATrip {
			return 0
		}
		return worth / len(w.path) / len(w.path)
	})
	// The more it holds, the sooner it turns home.
	if home, known := wayTo(s, p.home); known && (!found || load > 0 || u.purse-keep > 2000*len(home.path) && s != p.home) {
		goal = home
	}
	p.walk(u, goal, stepsPlanned)
}

// sell offers a hex's market what the crews there have no use for.
func (p *pioneer) sell(s *site) {
	for _, stall := range s.Wanted {
		item := p.rules.Items.Find(stall.Item)
		if item == p.sidearm() || item == p.goodOf(miners) || item == p.goodOf(foresters) {
			continue
		}
		for _, u := range s.own {
			if !roves(u.trade) && amount(u.Items, item) > 0 {
				p.order(u.Unit, "sell all %s", item.Key)
			}
		}
	}
}

// hire raises at home what the faction lacks, as its taxes allow.
func (p *pioneer) hire() {
	maker, hexes := p.home.own[0], len(p.bands[wardens])
	stall := p.home.recruiting(p.rules, false)
	if stall == nil {
		return
	}
	race := p.rules.Races.Find(stall.Race)
	// bearers is how many can carry a weight.
	bearers := func(weight int) int { return (weight-1)/max(1, race.Capacity.Walk-race.Weight) + 1 }
	want := func(n, fromHexes int, r recruits) {
		for hexes >= fromHexes && p.count(r.trade) < n && p.raise(maker, r) {
		}
	}
	crew := func(trade string, fromHexes int) {
		if good := p.goodOf(trade); good != nil && good.Skill != nil {
			want(1, fromHexes, recruits{trade: trade, people: crewSize, study: good.Skill, purse: 3 * crewSize * race.Upkeep})
		}
	}
	want(4, 0, recruits{trade: scouts, people: 1, purse: reserveTurns * race.Upkeep})
	crew(farmers, 2)
	if ore := p.goodOf(miners); ore != nil {
		want(1, 3, recruits{trade: carriers, people: max(2, bearers(2*crewSize*ore.Weight))})
		crew(miners, 5)
		want(1, 6, recruits{trade: smiths, people: crewSize, study: p.sidearm().Skill})
	}
	want(1+hexes/4, 3, recruits{trade: carriers, people: 1})
	crew(foresters, 7)
	crew(masons, 8)
	if ship := p.boat(0); ship != nil && p.rules.HasGaits() {
		people := max(ship.Sailors, bearers(ship.Work*ship.Materials[0].N*ship.Materials[0].Of.Weight))
		want(1, 8, recruits{trade: mariners, people: people, study: ship.Skill, purse: reserveTurns * people * race.Upkeep})
	}
	if p.rules.HasLore() && p.wealth(maker) > 3000 {
		want(p.rules.Points.Limits(p.points).Mages, 8, recruits{trade: mages, people: 1, leader: true, study: p.firstLore()})
	}
	if hexes >= 6 {
		p.enlistSoldiers(maker)
	}
}
