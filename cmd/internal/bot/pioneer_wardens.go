package bot

// worthWarding is the least tax for which wardens are raised.
const worthWarding = 350

// taxable reports whether a hex would pay wardens, as far as is known.
func (p *pioneer) taxable(s *site) bool {
	return s.Money >= worthWarding && s.Town == nil && !s.guarded() && !p.perilous(s)
}

// ward taxes and guards a hex, or moves on to one that lacks wardens.
func (p *pioneer) ward(u *band) {
	s, skill := u.at, p.rules.Tax.Skill
	switch {
	case p.learn(u, skill, 1):
	case p.taxable(s) && !s.sought[wardens] && level(u.Unit, skill) > 0 && p.exploits(s):
		s.sought[wardens] = true
		p.order(u.Unit, "tax")
		// Untrained recruits cost it its level, and so its guard, for a month.
		if stands := !p.reinforce(u); stands != u.Guard {
			p.order(u.Unit, "guard %d", oneIf(stands))
		}
		if p.count(carriers) < 1+len(p.bands[wardens])/3 && s.silver > scoutsPurse+worthATrip {
			p.raise(u, recruits{trade: carriers, people: 1})
		}
	default:
		goal, _ := p.seek(u, func(w way) int {
			if w.has(wardens) || !p.taxable(w.site) {
				return 0
			}
			return w.Money / (1 + len(w.path))
		})
		p.walk(u, goal, stepsPlanned)
	}
}

// reinforce adds wardens if the hex could pay half as many again, and reports whether it has.
func (p *pioneer) reinforce(u *band) bool {
	stall := u.at.recruiting(p.rules, false)
	if stall == nil || p.rules.Races.Find(u.Races[0].Key).Leader {
		return false
	}
	n := min(u.at.Money/p.rules.Tax.PerHead-u.People, stall.Amount)
	if n <= u.People/2 || !p.afford(u, n*stall.Price) {
		return false
	}
	stall.Amount -= n
	p.order(u.Unit, "buy %d %s", n, stall.Race)
	return true
}

// scoutsPurse pays for one band of wardens.
const scoutsPurse = 2000

// scout raises wardens where there are none, watches rivals for the army, and else goes on a step.
func (p *pioneer) scout(u *band) {
	s := u.at
	p.fillPurse(u, scoutsPurse)
	if p.wantsWardens(s) {
		s.sought[wardens] = p.raise(u, recruits{trade: wardens, people: p.wardensFor(u), study: p.rules.Tax.Skill})
	}
	if p.warlike() && !s.sought[scouts] && len(p.rivalsIn(s)) > 0 && !s.has(soldiers) && u.ID%2 == 0 {
		s.sought[scouts] = true
		p.order(u.Unit, "work")
		return
	}
	rich := p.wealth(u) >= scoutsPurse/2
	goal, _ := p.seek(u, func(w way) int {
		worth := 0
		switch {
		case w.site == s || p.perilous(w.site):
		case !rich && w.silver >= scoutsPurse/2:
			worth = 6000
		case !w.visited:
			worth = 4000 + w.terrain.Country.Peasants*4
		case rich && p.wantsWardens(w.site) && (w.fromHome <= homeLands || p.Turn-w.SeenTurn > staleTurns):
			worth = 4 * w.Money
		default:
			worth = 40 * (p.Turn - w.SeenTurn)
		}
		return worth * 10 / (1 + len(w.path)) / (3 + max(0, w.fromHome)) * (8 + p.pseudoRandom(4, u.ID, w.X, w.Y))
	})
	p.walk(u, goal, 1)
}

const (
	// homeLands is how many steps from home no rival is expected.
	homeLands = 3
	// staleTurns is when a hex may have changed hands.
	staleTurns = 6
	// craftHexes of those that the points allow are kept for production.
	craftHexes = 3
)

func (p *pioneer) wantsWardens(s *site) bool {
	limit := len(p.sites)
	if p.rules.HasPoints() {
		limit = p.rules.Points.Limits(p.points).Regions - craftHexes
	}
	return p.taxable(s) && !s.has(wardens) && !s.sought[wardens] && len(p.rivalsIn(s)) == 0 && p.count(wardens) < limit
}

// wardensFor is as many as the hex can pay, or as a unit can afford if that is at least half.
func (p *pioneer) wardensFor(u *band) int {
	stall := u.at.recruiting(p.rules, false)
	if stall == nil || p.rules.Tax.Skill == nil {
		return 0
	}
	wanted := min(stall.Amount, u.at.Money/p.rules.Tax.PerHead)
	each := stall.Price + p.rules.Races.Find(stall.Race).Upkeep + p.rules.Tax.Skill.Cost
	return max(wanted/2, min(wanted, p.wealth(u)/max(1, each)))
}
