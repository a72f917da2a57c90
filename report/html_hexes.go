package report

import (
	"fmt"
	"html/template"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/report/internal/hexmap"
)

// hexView is a hex as its card on the map and the list of units tell of it.
type hexView struct {
	*Region
	Anchor string
	// Link is the way to it from the list of units, and Pins are all the links to it.
	Link   link
	Pins   []link
	Centre hexmap.Point
	Place  string
	// Ground is the name of its terrain.
	Ground string
	// Known says how the reader knows of it, unless it is in sight.
	Known  string
	Land   string
	Holder *hexmap.Party
	Prize  string
	// Ledger tells of an own city.
	Ledger figureList
	// Trades is whether the reader has a company here, which the market matters to.
	Trades bool
	// Going is its move cost and defence, Gives its yields, and Market what companies find there.
	Going, Gives, Market figureList
	Quarters             []structureView
}

// structureView is a structure with its units, or those outside.
type structureView struct {
	Structure *Structure
	Kind      string
	Units     []unitView
}

type unitView struct {
	*Unit
	Icon template.HTML
	// Summary says what and whose it is, and what it is doing.
	Summary string
	Health  *meter
	Figures figureList
}

func (p *webPage) hexView(r *Region) *hexView {
	v := &hexView{
		Region: r, Anchor: hexmap.Anchor(r.Coord()), Centre: p.Drawing.Centre(r.Coord()), Place: p.place(r), Ground: find(&p.rules.Terrains, r.Terrain).Name,
		Land: r.features(p.rules), Going: p.going(r), Market: p.market(r),
	}
	switch r.Sight {
	case Remembered:
		v.Known = "Last seen in turn " + strconv.Itoa(r.SeenTurn) + "."
	case glimpsed:
		v.Known = "Known only from the next hex."
	}
	if r.Owner != 0 {
		v.Holder = new(p.party(r.Owner))
	}
	if r.City != nil {
		v.Prize = p.cityNotes(r.City, p.rules)
		if r.City.Own != nil {
			v.Ledger = r.City.figures(p.rules)
		}
	}
	v.Trades = slices.ContainsFunc(r.Units, func(u Unit) bool { return u.Faction == p.Faction.ID && u.Type == "" })
	if r.Yields != (Yields{}) && r.City == nil {
		v.Gives.add("Gives", r.Yields.String())
	}
	v.Gives.add("Products", goods(p.rules, 0, r.Products))
	for s, units := range r.unitsByStructure() {
		q := structureView{Structure: s}
		if s != nil {
			q.Kind = s.kind(p.rules)
		}
		if s != nil && s.Fleet != nil {
			q.Kind += "; " + p.fleetWords(s.Fleet, units)
		}
		for i := range units {
			q.Units = append(q.Units, p.unitView(&units[i], stacking(units[i:])))
		}
		v.Quarters = append(v.Quarters, q)
	}
	return v
}

func (p *webPage) market(r *Region) (l figureList) {
	if p.rules.HasLocalEconomy() {
		return p.localEconomy(r)
	}
	if r.Peasants+r.Money > 0 {
		l.add("Peasants", fmt.Sprintf("%s, with $%d", p.peasantWords(r), r.Money))
	}
	if r.City != nil && r.City.Market != nil {
		l.add("Market", r.City.Market.describe(p.rules))
	}
	if r.Sight != Present {
		return l
	}
	l.add("Wages", textIf(r.Wage > 0, fmt.Sprintf("$%d, at most $%d in all", r.Wage, r.FoodLimit)))
	l.add("Recruits", textIf(r.recruits(p.rules) > 0, fmt.Sprintf("%d at $%d", r.recruits(p.rules), p.rules.Company.RecruitCost)))
	l.add("Entertainment", textIf(r.entertainment(p.rules) > 0, fmt.Sprintf("$%d", r.entertainment(p.rules))))
	return l
}

func (p *webPage) unitView(u *Unit, stack string) unitView {
	v := unitView{Unit: u, Icon: template.HTML(p.Drawing.Icon(p.party(u.Faction), p.look(u)))}
	v.Summary = joinNonEmpty(u.labelUnlessInName(p.rules), textIf(u.Faction != p.Faction.ID, p.party(u.Faction).Name), textIf(u.Guard, "on guard"), joinNonEmpty(slices.Collect(u.eachFlag)...), stack)
	if u.Type != "" {
		v.Health, v.Figures = &meter{u.HP, fullHealth(p.rules)}, u.figures(p.rules)
	}
	l := &v.Figures
	l.add("Has", goods(p.rules, u.Money, u.Items))
	if u.Burden != (Burden{}) {
		l.add("Weight", u.Burden.gaitWords())
	} else if u.Load > 0 {
		l.add("Load", fmt.Sprintf("%d/%d", u.Load, u.Capacity))
	}
	var skills []string
	for _, s := range u.Skills {
		skills = append(skills, fmt.Sprintf("%s %d (%d days)", find(&p.rules.Skills, s.Skill).Name, s.Level, u.daysEach(s)))
	}
	l.addKeys("Skills", skills)
	l.addKeys("Spells", u.Spells)
	l.add("Combat spell", u.CombatSpell)
	p.choices(l, u)
	l.add("Goes on with", u.Ongoing)
	l.addKeys("On arrival", u.OnArrival)
	l.add("Default", u.Default)
	return v
}
