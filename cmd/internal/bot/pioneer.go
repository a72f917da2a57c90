package bot

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// pioneer plays under a local economy. From a home town it spreads wardens who tax
// the land, and carriers bring their silver home to pay for crafts, mages and an army.
type pioneer struct {
	*bot
	style Style
	sites []*site
	byHex map[hex.Coord]*site
	home  *site
	// bands are its units by trade, with those formed this turn counted in raised.
	bands  map[string][]*band
	raised map[string]int
	// unclaimed is what this turn's orders leave of that silver, and regions of the hexes that it may exploit.
	unclaimed, regions int
	points             rules.Points
}

// The trades, besides scouts and smiths.
const (
	wardens   = "Wardens"
	carriers  = "Carriers"
	porters   = "Porters"
	soldiers  = "Soldiers"
	mariners  = "Mariners"
	mages     = "Mage"
	farmers   = "Farmers"
	foresters = "Foresters"
	miners    = "Miners"
	masons    = "Masons"
)

// roves reports whether a trade travels, and so keeps a purse of its own. The others share theirs.
func roves(trade string) bool {
	return trade == scouts || trade == carriers || trade == porters || trade == soldiers || trade == mariners
}

// band is an own unit.
type band struct {
	*report.Unit
	at    *site
	trade string
	// purse is what this turn's orders leave of its silver, if it roves.
	purse int
}

// unclaimedReserve is kept for the upkeep of units that run short.
const unclaimedReserve = 600

func newPioneer(b *bot, style Style) *pioneer {
	p := &pioneer{
		bot: b, style: style, byHex: map[hex.Coord]*site{}, bands: map[string][]*band{}, raised: map[string]int{},
		unclaimed: b.Faction.Unclaimed - unclaimedReserve, regions: len(b.Regions),
	}
	p.survey()
	return p
}

func (p *pioneer) play() {
	if p.home == nil {
		return
	}
	p.spreadPoints()
	for _, s := range p.sites {
		for _, u := range s.own {
			p.setFlags(u)
		}
	}
	// The order is that of their claims on silver.
	p.each(wardens, p.ward)
	p.each(scouts, p.scout)
	p.each(mages, p.conjure)
	for _, trade := range []string{farmers, foresters, miners} {
		p.each(trade, p.gather)
	}
	p.each(smiths, p.forge)
	p.each(masons, p.quarryAndBuild)
	p.each(mariners, p.voyage)
	p.campaign()
	p.hire()
	p.each(porters, p.haul)
	p.each(carriers, p.carry)
	for _, s := range p.sites {
		p.sell(s)
	}
}

func (p *pioneer) each(trade string, act func(*band)) {
	for _, u := range p.bands[trade] {
		act(u)
	}
}

// spreadPoints gives the greater half to war, if the mages that it has allow that.
func (p *pioneer) spreadPoints() {
	has := p.Faction.Points
	if has == nil {
		return
	}
	figures := p.rules.Points
	p.points = rules.Points{Martial: has.Martial, Magic: has.Magic}
	if has.Martial+has.Magic < figures.Total {
		p.points.Magic = min(max(has.Magic, figures.Total/2), figures.Total-has.Martial)
		p.points.Martial = figures.Total - p.points.Magic
		p.order(p.home.own[0].Unit, "faction martial %d magic %d", p.points.Martial, p.points.Magic)
	}
	p.regions = figures.Limits(p.points).Regions
}

// flag gives a unit the flags of a trade, and returns the orders that do so.
func (p *pioneer) flag(u *report.Unit, trade string) (lines []string) {
	set := func(exists bool, keyword string, is *bool, wanted bool) {
		if exists && *is != wanted {
			lines, *is = append(lines, fmt.Sprint(keyword, " ", oneIf(wanted))), wanted
		}
	}
	fights := trade == wardens || trade == soldiers
	set(true, "behind", &u.Behind, !fights)
	set(p.rules.HasMeans(), "share", &u.Share, !roves(trade))
	set(p.rules.HasGuarding(), "avoid", &u.Avoid, !fights)
	set(p.rules.HasGuarding(), "hold", &u.Hold, true)
	if p.rules.HasGuarding() && u.Spoils != rules.SpoilsWalk {
		lines, u.Spoils = append(lines, "spoils walk"), rules.SpoilsWalk
	}
	return lines
}

func (p *pioneer) setFlags(u *band) {
	for _, line := range p.flag(u.Unit, u.trade) {
		p.order(u.Unit, "%s", line)
	}
}

// afford sets silver aside for a unit, and reports whether there is enough.
func (p *pioneer) afford(u *band, cost int) bool {
	claimed, enough := p.setAside(u, cost)
	if claimed > 0 {
		p.order(u.Unit, "claim %d", claimed)
	}
	return enough
}

// setAside takes silver from a unit's purse, the hex's and then the unclaimed, of which it returns the part, unless there is too little.
func (p *pioneer) setAside(u *band, cost int) (claimed int, enough bool) {
	fromPurse := min(cost, u.purse)
	fromHex := min(cost-fromPurse, max(0, u.at.silver))
	claimed = cost - fromPurse - fromHex
	if claimed > max(0, p.unclaimed) {
		return 0, false
	}
	u.purse -= fromPurse
	u.at.silver -= fromHex
	p.unclaimed -= claimed
	return claimed, true
}

// wealth is all that a unit could afford.
func (p *pioneer) wealth(u *band) int { return u.purse + max(0, u.at.silver) + max(0, p.unclaimed) }

// recruits is a new unit to be raised.
type recruits struct {
	trade  string
	people int
	leader bool
	// study is its first month, and purse what it gets besides.
	study *rules.Skill
	purse int
}

// raise has a unit form another from its hex's market, and reports whether it could.
func (p *pioneer) raise(maker *band, r recruits) bool {
	stall := maker.at.recruiting(p.rules, r.leader)
	if stall == nil || r.people < 1 || stall.Amount < r.people {
		return false
	}
	each, month := stall.Price+p.rules.Races.Find(stall.Race).Upkeep, "work"
	if r.study != nil {
		each, month = each+r.study.Cost, "study "+r.study.Key
	}
	cost := r.people*each + r.purse
	claimed, enough := p.setAside(maker, cost)
	if !enough {
		return false
	}
	stall.Amount -= r.people
	p.raised[r.trade]++
	p.aliases++
	p.order(maker.Unit, "form %d", p.aliases)
	lines := []string{"name unit " + r.trade}
	if claimed > 0 {
		lines = append(lines, fmt.Sprint("claim ", claimed))
	}
	lines = append(lines, fmt.Sprintf("buy %d %s", r.people, stall.Race))
	for _, line := range slices.Concat(lines, p.flag(new(*maker.Unit), r.trade), []string{month}) {
		p.order(maker.Unit, "  %s", line)
	}
	p.order(maker.Unit, "end")
	if cost > claimed {
		p.order(maker.Unit, "give new %d %d silv", p.aliases, cost-claimed)
	}
	return true
}

func (p *pioneer) count(trade string) int { return len(p.bands[trade]) + p.raised[trade] }

// learn has a unit study a skill if it is below a level and its cap, and reports whether its month is taken.
// One that can't pay works instead.
func (p *pioneer) learn(u *band, skill *rules.Skill, wanted int) bool {
	switch {
	case skill == nil || level(u.Unit, skill) >= wanted || p.atCap(u.Unit, skill):
		return false
	case p.afford(u, skill.Cost*u.People):
		p.order(u.Unit, "study %s", skill.Key)
	default:
		p.order(u.Unit, "work")
	}
	return true
}

// fillPurse has a rover take silver from those who share in its hex, up to some amount.
func (p *pioneer) fillPurse(u *band, upTo int) {
	if n := min(upTo-u.purse, u.at.silver); n > 0 && u.at.banker != nil {
		p.order(u.Unit, "take from %d %d silv", u.at.banker.ID, n)
		u.purse += n
		u.at.silver -= n
	}
}

// exploits reports whether the faction's points allow taxing or producing in a hex, and counts it.
func (p *pioneer) exploits(s *site) bool {
	if !s.exploited && p.regions > 0 {
		s.exploited = true
		p.regions--
	}
	return s.exploited
}
