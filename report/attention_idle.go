package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// Idled lists the reader's units that did nothing in the report's turn, and have
// no task. Notices has those that will do nothing in the next.
func (r *Report) Idled(rs *rules.Ruleset) (units []*Unit) {
	busy := r.busyUnits(rs)
	for region, u := range r.OwnUnits() {
		if !busy[u.ID] && !u.hasTask(region, rs, u.HP) {
			units = append(units, u)
		}
	}
	return units
}

func (r *Report) busyUnits(rs *rules.Ruleset) map[int]bool {
	busy, kinds := map[int]bool{}, map[Kind]bool{}
	for i := range r.Events {
		e := &r.Events[i]
		isBusy, known := kinds[e.Kind]
		if !known {
			isBusy = e.Kind.Busy() || e.Kind == Taxed && rs.HasMonthlyTax() || e.Kind == Raided && rs.HasPillage()
			kinds[e.Kind] = isBusy
		}
		if isBusy {
			busy[e.Unit] = true
		}
	}
	return busy
}

// hasTask reports whether a unit has something under way, or stands by design: as a
// herd, a passenger, an escort or a garrison, or dug in, on watch or, with hp, still healing.
func (u *Unit) hasTask(region *Region, rs *rules.Ruleset, hp int) bool {
	kind, terrain := rs.UnitTypes.Find(u.Type), rs.Terrains.Find(region.Terrain)
	if u.Ongoing != "" || u.OnlyCreatures() || !kind.Naval() && terrain != nil && terrain.Water {
		return true
	}
	t := cmp.Or(u.Training, &Training{})
	return kind != nil && (u.Stack != 0 || u.Guard || t.Fortified > 0 || t.SetUp ||
		hp < fullHealth(rs) || kind.Military() && (region.City != nil || len(u.Orders) > 0))
}

// idleNotice names the units that will stand idle if the template is sent as it is.
func (r *Report) idleNotice(plans planner) []Notice {
	rs, failed := plans.rules, r.failures()
	var idle, unordered roll
	for i := range r.Regions {
		region := &r.Regions[i]
		shared, finished := region.sharedSilver(), region.finishedShips()
		for stack := range region.stacks() {
			for j := range stack {
				u := &stack[j]
				if u.Faction != r.Faction.ID || len(u.OnArrival) > 0 || len(u.Suggested) > 0 || stack[0].Ongoing != "" {
					continue
				}
				p := plans.of(u)
				fails := !p.worksOut(u, finished, failed[u.ID]) || !p.affords(u, shared, rs)
				drifts := !rs.HasHabits() && p.onlyWorks() && !u.Guard && (j == 0 || !stack[0].ordersAll())
				switch {
				case !fails && !drifts, p.acts, u.hasTask(region, rs, r.restedHP(region, u, rs)):
				case fails:
					idle.addUnit(u)
				default:
					unordered.addUnit(u)
				}
			}
		}
	}
	return append(idle.notice(NoticeIdle, "Idle unless given an order: %s."), unordered.notice(NoticeIdle, "These will only WORK unless given a month order: %s.")...)
}

// ordersAll reports whether a unit has a standing line for its whole stack.
func (u *Unit) ordersAll() bool {
	return slices.ContainsFunc(u.Orders, func(line string) bool { return keywordOf(line) == "all" })
}

// sharedSilver is what the reader's SHARE units in a hex have.
func (r *Region) sharedSilver() (silver int) {
	for i := range r.Units {
		if u := &r.Units[i]; u.Share {
			silver += u.Money
		}
	}
	return silver
}

// finishedShips has the numbers of a hex's ships that need no more work.
func (r *Region) finishedShips() map[int]bool {
	if len(r.Ships) == 0 {
		return nil
	}
	finished := make(map[int]bool, len(r.Ships))
	for i := range r.Ships {
		finished[r.Ships[i].ID] = r.Ships[i].WorkLeft == 0
	}
	return finished
}

// failures has, for each unit, the keywords of the orders that were just refused or came to nothing.
func (r *Report) failures() map[int][]string {
	failed := map[int][]string{}
	for _, e := range r.Errors {
		failed[e.Unit] = append(failed[e.Unit], keywordOf(e.Order))
	}
	for i := range r.Events {
		if e := &r.Events[i]; e.Kind == Produced && e.Amount == 0 {
			failed[e.Unit] = append(failed[e.Unit], "produce")
		}
	}
	return failed
}

// hasOrders reports whether the template has a line for the unit that is no comment.
func (u *Unit) hasOrders() bool {
	return len(u.Suggested) > 0 || slices.ContainsFunc(u.Orders, func(line string) bool { return keywordOf(line) != "" })
}

// keywordOf is the first word of an order line, in lower case; "" for a comment.
func keywordOf(line string) string {
	line, _, _ = strings.Cut(strings.TrimLeft(line, "@! "), ";")
	word, _, _ := strings.Cut(line, " ")
	return strings.ToLower(word)
}

// worksOut reports whether a unit has a month order that is likely to work.
func (p *plan) worksOut(u *Unit, finishedShips map[int]bool, failed []string) bool {
	ship := 0
	switch o := p.order().(type) {
	case nil:
		return false
	case orders.BuildShip:
		ship = o.ID
	case orders.BuildHere:
		ship = u.Ship
	}
	// A builder aboard a fleet goes on with the hull that it holds.
	finished := len(u.Unfinished) == 0 && finishedShips[ship]
	return !finished && !slices.Contains(failed, keywordOf(p.month.Text))
}

// restedHP is a typed unit's hit points after a turn's rest, without any effects.
func (r *Report) restedHP(region *Region, u *Unit, rs *rules.Ruleset) int {
	if !rs.HasTypedUnits() {
		return u.HP
	}
	switch units := &rs.Realm.Units; {
	case region.Owner == r.Faction.ID && region.City != nil:
		return u.HP + units.HealInCity
	case region.Owner == r.Faction.ID:
		return u.HP + units.HealAtHome
	case rs.UnitTypes.Find(u.Type).Naval():
		return u.HP
	default:
		return u.HP + units.Heal
	}
}
