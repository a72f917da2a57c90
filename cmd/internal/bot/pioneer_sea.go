package bot

import (
	"slices"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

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
		p.load(u, timber.Of, missing)
		p.fillPurse(u, voyageTurns*u.Upkeep(p.rules))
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
	fleet, poor := rules.FleetOf(hulls), u.purse < leanTurns*u.Upkeep(p.rules)
	p.fillPurse(u, 3*leanTurns*u.Upkeep(p.rules))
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
