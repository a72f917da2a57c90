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
	case u.at.stock.Get(good) < plenty && u.at.silver >= 0 && p.exploits(u.at):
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
	case kind == nil || u.at.silver < 0:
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

const (
	// roadTurns of upkeep stay in the purse of those who go back and forth.
	roadTurns = 6
	// worthATrip is the least silver that a carrier goes for.
	worthATrip = 800
)

// carry brings silver home, from wherever most has gathered.
func (p *pioneer) carry(u *band) {
	s, keep := u.at, roadTurns*u.Upkeep(p.rules)
	switch {
	case s != p.home:
		p.fillPurse(u, u.purse+s.silver)
	case s.banker != nil && u.purse > keep:
		p.order(u.Unit, "give %d %d silv", s.banker.ID, u.purse-keep)
		u.purse = keep
	}
	goal, found := p.seek(u, func(w way) int {
		if w.site == s || w.site == p.home || w.silver < worthATrip {
			return 0
		}
		return w.silver / len(w.path) / len(w.path)
	})
	// The more it holds, the sooner it turns home.
	if home, known := wayTo(s, p.home); known && (!found || s != p.home && u.purse > 2*worthATrip*len(home.path)) {
		goal = home
	}
	p.walk(u, goal, stepsPlanned)
}

// haul brings the miners' ore to the smiths.
func (p *pioneer) haul(u *band) {
	s, ore := u.at, p.goodOf(miners)
	load := amount(u.Items, ore)
	p.fillPurse(u, roadTurns*u.Upkeep(p.rules))
	switch {
	case ore == nil || s.banker == nil:
	case s == p.home && load > 0:
		p.order(u.Unit, "give %d all %s", s.banker.ID, ore.Key)
		load = 0
	case s != p.home:
		load += p.load(u, ore, s.stock.Get(ore))
	}
	goal, found := p.seek(u, func(w way) int {
		return oneIf(w.site != p.home && p.home.stock.Get(ore) < plenty) * w.stock.Get(ore) / (1 + len(w.path))
	})
	if load > 0 || !found {
		goal, _ = wayTo(s, p.home)
	}
	p.walk(u, goal, stepsPlanned)
}

// load has a rover take up to n of an item from those who share in its hex, as far as it can walk with, and returns how many.
func (p *pioneer) load(u *band, item *rules.Item, n int) int {
	n = max(0, min(n, u.at.stock.Get(item), (u.Burden.Walk-u.Burden.Weight)/max(1, item.Weight)))
	if n > 0 {
		p.order(u.Unit, "take from %d %d %s", u.at.banker.ID, n, item.Key)
		u.at.stock.Add(item, -n)
	}
	return n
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
	want(1, 0, recruits{trade: wardens, people: 2 * crewSize, study: p.rules.Tax.Skill, purse: 4 * crewSize * race.Upkeep})
	crew(farmers, 2)
	if ore := p.goodOf(miners); ore != nil {
		crew(miners, 5)
		want(1, 6, recruits{trade: porters, people: bearers(2 * crewSize * ore.Weight)})
		want(1, 6, recruits{trade: smiths, people: crewSize, study: p.sidearm().Skill})
	}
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
