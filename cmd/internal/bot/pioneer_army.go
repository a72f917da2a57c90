package bot

import (
	"cmp"
	"math"
	"slices"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// might is a rough measure of one side of a battle.
type might struct {
	blows, hits float64
	// levels is the sum of the fighting level of each hit.
	levels float64
}

func (m *might) add(n, attacks, hits, level int) {
	m.blows += float64(n * attacks)
	m.hits += float64(n * hits)
	m.levels += float64(n * hits * level)
}

func (m *might) addCreatures(c *rules.Creature, n int) {
	attacks := c.Attacks
	if c.Talent != nil {
		for _, volley := range c.Talent.Special.Volleys {
			attacks += 2 * volley.Die * c.Talent.Level
		}
	}
	m.add(n, attacks, c.Hits, c.Attack)
}

// outmatches reports whether a side would win with few losses. Each level doubles the odds of a blow.
func (m might) outmatches(foe might) bool {
	const margin = 3
	if m.hits == 0 || foe.hits == 0 {
		return m.hits > 0
	}
	return m.blows*m.hits*math.Exp2(math.Round(m.levels/m.hits-foe.levels/foe.hits)) >= margin*foe.blows*foe.hits
}

// guessedCombat is the level that strangers are taken to have.
const guessedCombat = 2

func (p *pioneer) mightOf(units []*report.Unit) (m might) {
	for _, u := range units {
		combat, unarmed := guessedCombat, u.People
		if p.own(u) {
			combat = level(u, p.rules.Tax.Skill)
		}
		for _, held := range u.Items {
			if weapon := p.rules.Items.Find(held.Item).Weapon; weapon != nil {
				armed := min(unarmed, held.Amount)
				m.add(armed, 1, 1, combat+weapon.Bonus)
				unarmed -= armed
			}
		}
		m.add(unarmed, 1, 1, combat)
		for _, beasts := range u.Creatures {
			m.addCreatures(p.rules.Creatures.Find(beasts.Key), beasts.Amount)
		}
	}
	return m
}

// monstersIn lists those in sight in a hex.
func monstersIn(s *site) []*report.Unit {
	return slices.DeleteFunc(slices.Clone(s.strangers), func(u *report.Unit) bool { return !u.OnlyCreatures() })
}

// rivalsIn lists other players' units of some size, where no town's guards protect them.
func (p *pioneer) rivalsIn(s *site) []*report.Unit {
	return slices.DeleteFunc(slices.Clone(s.strangers), func(u *report.Unit) bool {
		return s.Town != nil || u.People < 3 || u.Faction != 0 && p.AttitudeTo(u.Faction) >= rules.Friendly
	})
}

// lairMight is what a hex's lairs hold at worst, and how eager that is to attack.
func (p *pioneer) lairMight(s *site) (m might, hostility int) {
	for _, b := range s.Buildings {
		kind := p.rules.Structures.Find(b.Type)
		if kind == nil || kind.Lair == nil {
			continue
		}
		broods := kind.Lair.Holds
		if native := map[rules.Native]*rules.Creature{rules.NativeBig: s.terrain.Wildlife.Big, rules.NativeHumanoid: s.terrain.Wildlife.Humanoid}[kind.Lair.Native]; native != nil {
			broods = []rules.Brood{{Creature: native, Span: native.Band}}
		}
		for _, brood := range broods {
			m.addCreatures(brood.Creature, brood.Max)
			hostility = max(hostility, brood.Creature.Hostility)
		}
	}
	return m, hostility
}

// perilous reports whether a hex has a lair whose monsters would soon fall on those who stay.
func (p *pioneer) perilous(s *site) bool {
	const tame = 10
	_, hostility := p.lairMight(s)
	held := slices.ContainsFunc(s.own, func(u *band) bool { return u.Guard }) && len(monstersIn(s)) == 0
	return hostility > tame && !held
}

// warlike reports whether it is time to take land from other players.
func (p *pioneer) warlike() bool {
	const patience = 40
	return p.Turn >= cmp.Or(p.style.warTurn, patience)
}

const (
	// regimentSize is how many soldiers are raised at once, and regimentLevel what they train to.
	regimentSize, regimentLevel = 25, 2
	// warChestTurns of upkeep go with an army.
	warChestTurns = 8
)

// enlistSoldiers raises a regiment, while the taxes of two hexes can keep each.
func (p *pioneer) enlistSoldiers(maker *band) {
	const spare = 3500
	untrained := slices.ContainsFunc(p.bands[soldiers], func(u *band) bool { return level(u.Unit, p.rules.Tax.Skill) == 0 })
	if !untrained && p.count(soldiers) < len(p.bands[wardens])/2 && p.wealth(maker) > spare {
		p.raise(maker, recruits{trade: soldiers, people: regimentSize, study: p.rules.Tax.Skill})
	}
}

// campaign trains the soldiers at home, and sends each hex's against what they can beat.
func (p *pioneer) campaign() {
	for _, s := range p.sites {
		var army []*band
		for _, u := range s.own {
			if u.trade != soldiers {
				continue
			}
			if weapon := p.sidearm(); weapon != nil {
				p.load(u, weapon, u.People-amount(u.Items, weapon))
			}
			if s != p.home || !p.learn(u, p.rules.Tax.Skill, regimentLevel) {
				army = append(army, u)
			}
		}
		if len(army) > 0 {
			p.lead(s, army)
		}
	}
}

// prey returns the units in a hex that an army would attack, and what it is worth to.
func (p *pioneer) prey(s *site, army might) (units []*report.Unit, worth int) {
	if monsters := monstersIn(s); len(monsters) > 0 {
		if !army.outmatches(p.mightOf(monsters)) {
			return nil, 0
		}
		// Those in a lair wait for it, and can always be caught.
		if i := slices.IndexFunc(monsters, func(u *report.Unit) bool { return u.Building != 0 }); i >= 0 {
			return monsters[i:], 3000
		}
	}
	if rivals := p.rivalsIn(s); p.warlike() && len(rivals) > 0 && army.outmatches(p.mightOf(rivals)) {
		if i := slices.IndexFunc(rivals, func(u *report.Unit) bool { return u.Guard }); i >= 0 {
			return rivals[i:], 6000
		}
	}
	if lairs, _ := p.lairMight(s); s.Sight == report.Remembered && lairs.hits > 0 && p.Turn-s.SeenTurn > staleTurns && army.outmatches(lairs) {
		return nil, 1500
	}
	return nil, 0
}

// lead has the soldiers in a hex fight there, or march together on the nearest prey, or else home.
func (p *pioneer) lead(s *site, army []*band) {
	var units []*report.Unit
	for _, u := range army {
		units = append(units, u.Unit)
	}
	strength := p.mightOf(units)
	if foes, _ := p.prey(s, strength); len(foes) > 0 {
		p.order(army[0].Unit, "attack %d", foes[0].ID)
		for _, u := range army {
			p.order(u.Unit, "work")
		}
		return
	}
	goal, found := best(ways(s, overLand), func(w way) int {
		_, worth := p.prey(w.site, strength)
		return worth / (1 + len(w.path))
	})
	if !found || army[0].purse+s.silver < 2*army[0].Upkeep(p.rules) {
		goal, _ = wayTo(s, p.home)
	}
	for _, u := range army {
		if len(goal.path) > 0 {
			p.fillPurse(u, warChestTurns*u.Upkeep(p.rules))
		}
		if len(goal.path) > 0 || !p.learn(u, p.rules.Tax.Skill, regimentLevel+1) {
			p.walk(u, goal, stepsPlanned)
		}
	}
}
