package bot

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// site is a hex that a pioneer has seen, or has seen an exit to.
type site struct {
	*report.Region
	terrain    *rules.Terrain
	neighbours [6]*site
	visited    bool
	own        []*band
	strangers  []*report.Unit
	// banker is the first unit that shares. silver and stock are what this turn's orders leave of all that is shared.
	banker *band
	silver int
	stock  rules.Counts[*rules.Item]
	// forSale is what they leave of its market.
	forSale []report.Stall
	// fromHome is in steps over land; -1 if there is no known way.
	fromHome int
	// sought holds the trades that have made it their goal.
	sought    map[string]bool
	exploited bool
}

// survey turns the report into sites and bands.
func (p *pioneer) survey() {
	add := func(r *report.Region, visited bool) {
		s := &site{Region: r, terrain: p.rules.Terrains.Find(r.Terrain), visited: visited, forSale: slices.Clone(r.ForSale), fromHome: -1, sought: map[string]bool{}}
		p.sites, p.byHex[r.Coord()] = append(p.sites, s), s
		p.enlist(s)
	}
	for i := range p.Regions {
		add(&p.Regions[i], true)
	}
	for i := range p.Regions {
		for _, exit := range p.Regions[i].Exits {
			if p.byHex[exit.Coord()] == nil {
				add(&report.Region{X: exit.X, Y: exit.Y, Terrain: exit.Terrain}, false)
			}
		}
	}
	for _, s := range p.sites {
		for _, d := range hex.Directions {
			s.neighbours[d] = p.byHex[s.Coord().Step(d)]
		}
	}
	p.home, _ = best(p.sites, homeliness)
	if p.home != nil {
		for _, way := range ways(p.home, overLand) {
			way.fromHome = len(way.path)
		}
	}
}

// homeliness is greatest where the mages are, and failing those where most stay.
func homeliness(s *site) (score int) {
	for _, u := range s.own {
		score += 1 + map[string]int{mages: 1000, smiths: 100, farmers: 100}[u.trade]
	}
	return score
}

var pioneerTrades = []string{wardens, scouts, carriers, porters, soldiers, mariners, farmers, foresters, miners, masons, smiths}

func (p *pioneer) enlist(s *site) {
	for i := range s.Units {
		u := &band{Unit: new(s.Units[i]), at: s, trade: s.Units[i].Name}
		if !p.own(u.Unit) {
			s.strangers = append(s.strangers, u.Unit)
			continue
		}
		// A unit that a person has left it has a name of no trade.
		if p.isMage(u.Unit) {
			u.trade = mages
		} else if !slices.Contains(pioneerTrades, u.trade) {
			u.trade = wardens
		}
		if u.People == 0 {
			continue
		}
		s.own, p.bands[u.trade] = append(s.own, u), append(p.bands[u.trade], u)
		if roves(u.trade) || !p.rules.HasMeans() {
			u.purse = u.Money
			continue
		}
		s.banker = cmp.Or(s.banker, u)
		s.silver += u.Money - u.Upkeep(p.rules)
		for _, held := range u.Items {
			s.stock.Add(p.rules.Items.Find(held.Item), held.Amount)
		}
	}
}

// recruiting returns the hex's stall of leaders, or of other people, or nil.
func (s *site) recruiting(rs *rules.Ruleset, leaders bool) *report.Stall {
	for i, stall := range s.forSale {
		if race := rs.Races.Find(stall.Race); race != nil && race.Leader == leaders {
			return &s.forSale[i]
		}
	}
	return nil
}

func (s *site) has(trade string) bool {
	return slices.ContainsFunc(s.own, func(u *band) bool { return u.trade == trade })
}

// guarded reports whether another faction stands guard.
func (s *site) guarded() bool {
	return slices.ContainsFunc(s.strangers, func(u *report.Unit) bool { return u.Guard })
}

func (s *site) coast() bool {
	return !s.terrain.Water && slices.ContainsFunc(s.neighbours[:], func(n *site) bool { return n != nil && n.terrain.Water })
}

// way is how a site is reached.
type way struct {
	*site
	path []hex.Direction
}

func overLand(_, to *site) bool { return to.terrain.Walkable() }

// ways lists the sites that can be reached from one, nearest first.
func ways(from *site, open func(from, to *site) bool) []way {
	found, seen := []way{{site: from}}, map[*site]bool{from: true}
	for i := 0; i < len(found) && len(found[i].path) < farthest; i++ {
		for d, next := range found[i].neighbours {
			if next != nil && !seen[next] && open(found[i].site, next) {
				seen[next] = true
				found = append(found, way{next, append(slices.Clip(found[i].path), hex.Direction(d))})
			}
		}
	}
	return found
}

// seek returns the way to the best site for a unit that no other of its trade has chosen.
func (p *pioneer) seek(u *band, worth func(way) int) (way, bool) {
	goal, found := best(ways(u.at, overLand), func(w way) int {
		if w.sought[u.trade] {
			return 0
		}
		return worth(w)
	})
	if found {
		goal.sought[u.trade] = true
	}
	return goal, found
}

// wayTo returns that over land from one site to another.
func wayTo(from, to *site) (way, bool) {
	return best(ways(from, overLand), func(w way) int { return oneIf(w.site == to) })
}

// stepsPlanned is as far as any unit goes in a month.
const stepsPlanned = 4

func (w way) steps(most int) string {
	var words []string
	for _, d := range w.path[:min(len(w.path), most)] {
		words = append(words, d.Short())
	}
	return strings.Join(words, " ")
}

// walk sends a unit some steps along a way, or has it work if it is there.
func (p *pioneer) walk(u *band, w way, most int) {
	if len(w.path) == 0 {
		p.order(u.Unit, "work")
		return
	}
	p.lighten(u)
	if !roves(u.trade) {
		u.at.silver -= u.Money
	}
	p.order(u.Unit, "move %s", w.steps(most))
}

// lighten throws away what keeps a unit from walking.
func (p *pioneer) lighten(u *band) {
	excess := u.Burden.Weight - u.Burden.Walk
	for _, held := range u.Items {
		item := p.rules.Items.Find(held.Item)
		if burden := item.Weight - item.Capacity.Walk; excess > 0 && burden > 0 {
			n := min(held.Amount, (excess+burden-1)/burden)
			excess -= n * burden
			p.order(u.Unit, "give 0 %d %s", n, item.Key)
		}
	}
}
