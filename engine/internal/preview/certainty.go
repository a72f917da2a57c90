package preview

import (
	"slices"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// Judge tells the refusals of a forecast that are certain from those that are not.
type Judge struct {
	rules *rules.Ruleset
	// from and to are where the reader's units begin and end the turn.
	from, to map[int]hex.Coord
	// watched are the hexes of which the last report has every figure.
	watched map[hex.Coord]*report.Region
	reader  int
	// mixedCrews are the reader's units that share a ship with another faction's.
	mixedCrews map[int]bool
	// throws has, for each hex, the first phase in which chance or a guess decided anything there.
	throws map[hex.Coord]rules.Phase
	// places gives each phase's place in the turn.
	places map[rules.Phase]int
}

// NewJudge compares a forecast with the report that it was made from.
func NewJudge(last, next *report.Report, rs *rules.Ruleset) *Judge {
	j := &Judge{
		rules: rs, reader: last.Faction.ID, from: map[int]hex.Coord{}, to: map[int]hex.Coord{}, watched: map[hex.Coord]*report.Region{},
		mixedCrews: map[int]bool{}, throws: map[hex.Coord]rules.Phase{}, places: map[rules.Phase]int{},
	}
	for i := range last.Regions {
		if r := &last.Regions[i]; r.Sight == report.Present {
			j.watch(r)
		}
	}
	for region, u := range next.OwnUnits() {
		j.to[u.ID] = region.Coord()
	}
	for i, phase := range rs.Phases() {
		j.places[phase.Phase] = i
	}
	for i := 0; i < len(next.Battles) && rs.HasOdds(); i++ {
		j.throw(next.Battles[i].Place, rules.PhaseAttack)
	}
	for _, e := range next.Events {
		switch {
		case e.Kind == report.Formed:
			j.from[e.To] = j.from[e.Unit]
		case e.Kind == report.Stole:
			j.throw(j.from[e.Unit], rules.PhaseIntrigue)
		case e.Kind == report.Cast && e.Skill != "" && (e.Item != "" || e.Key != ""):
			j.throw(j.from[e.Unit], rules.PhaseLore)
		}
	}
	return j
}

func (j *Judge) watch(r *report.Region) {
	j.watched[r.Coord()] = r
	shared := map[int]bool{}
	for i := range r.Units {
		if u := &r.Units[i]; u.Ship != 0 && u.Faction != j.reader {
			shared[u.Ship] = true
		}
	}
	for i := range r.Units {
		if u := &r.Units[i]; u.Faction == j.reader {
			j.from[u.ID], j.mixedCrews[u.ID] = r.Coord(), shared[u.Ship]
		}
	}
}

// throw takes them in the order of the turn.
func (j *Judge) throw(at hex.Coord, phase rules.Phase) {
	if _, earlier := j.throws[at]; !earlier {
		j.throws[at] = phase
	}
}

// Unknowable reports whether a refusal rests on what the report can't show:
// another faction's skills, orders, new units or distant units, or a hex's hidden goods.
func (j *Judge) Unknowable(e report.Error, c orders.Command) bool {
	switch e.Code {
	case report.NoSuchUnit:
		return c.Spec != nil && c.Spec.Blind || len(c.Factions) > 0
	case report.NotAPupil, report.NotABuilder, report.WrongSpell:
		_, own := j.from[e.Target]
		return e.Target != 0 && !own
	case report.Undermanned:
		return j.mixedCrews[e.Unit]
	case report.WrongPlace:
		_, gathers := c.Order.(orders.Gather)
		return gathers && j.rules.HasLocalEconomy() && j.watched[j.to[e.Unit]] == nil
	case report.NoMarket:
		sale, sells := c.Order.(orders.Sell)
		return sells && sale.Item.Rare && j.rules.HasListedMarkets() && !j.held(sale.Item, j.from[e.Unit])
	}
	return false
}

// held reports whether the reader had some of an item in a hex, and so saw whether it is wanted.
func (j *Judge) held(item *rules.Item, at hex.Coord) bool {
	holds := func(u report.Unit) bool {
		return u.Faction == j.reader && slices.ContainsFunc(u.Items, func(h report.Holding) bool { return h.Item == item.Key })
	}
	return j.watched[at] != nil && slices.ContainsFunc(j.watched[at].Units, holds)
}

// ofFortune are the causes that a battle, a theft or a spell's yield can bring or take away.
var ofFortune = []report.Code{
	report.CannotPay, report.NoMaterial, report.NothingToGive, report.Overloaded, report.Undermanned, report.Unarmed, report.Guarded,
	report.NoSuchUnit, report.NotAdmitted, report.NotOwner, report.NotAPupil, report.NotABuilder,
}

// Chancy reports whether a refusal follows on something in its unit's hex that may go otherwise.
func (j *Judge) Chancy(e report.Error, c orders.Command) bool {
	from, placed := j.from[e.Unit]
	phase, thrown := j.throws[from]
	if !placed || !thrown || c.Spec == nil || !slices.Contains(ofFortune, e.Code) {
		return false
	}
	return j.places[c.Spec.Phase] > j.places[phase]
}
