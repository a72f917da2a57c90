package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// threats warns of the enemies in sight. Attacks come before movement, so a unit that
// is in their range can't flee: it must be warned a turn before that.
func (r *Report) threats(rs *rules.Ruleset) []Notice {
	items := r.monsterThreats(rs)
	if rs.HasGuarding() || rs.HasGaits() {
		return firstFew(append(r.hostileThreats(), items...), "More hexes are in danger")
	}
	enemies := r.enemies(rs)
	if len(enemies) == 0 {
		return items
	}
	d := newDangers(r, rs, enemies)
	for region, c := range r.OwnCities() {
		if p := d.perils[region.Coord()]; p.worst != nil && p.worst.moves > 0 {
			items = append(items, d.cityThreat(region, c, p))
		}
	}
	for i := range r.Regions {
		items = append(items, d.unitThreats(&r.Regions[i])...)
	}
	return items
}

func (d *dangers) cityThreat(region *Region, c *City, p peril) Notice {
	text := fmt.Sprintf("%s, with %d of %d hit points, is within reach of %s at %s.", c.who(), c.HP, c.MaxHP, p.worst.name, p.worst.at)
	if d.rules.Realm.City.GarrisonPercent > 0 && d.escortIn(region, false) == nil {
		text += " It has no garrison; MOVE a soldier in, to add to its strength."
	}
	return Notice{Kind: NoticeThreat, Text: text, Cities: []int{c.ID}, Place: new(region.Coord())}
}

// warning is what some stacks in a hex are told, after their names, and the order that saves each.
type warning struct{ text, order string }

// unitThreats has one notice for all the stacks in a hex that get the same warning.
func (d *dangers) unitThreats(region *Region) (items []Notice) {
	var warnings []warning
	var rolls []roll
	judge := d.judgeIn(region)
	for stack := range region.stacks() {
		if !d.exposed(stack) {
			continue
		}
		w := judge(stack)
		if w.text == "" {
			continue
		}
		i := slices.Index(warnings, w)
		if i < 0 {
			i, warnings, rolls = len(warnings), append(warnings, w), append(rolls, roll{})
			items = append(items, Notice{Kind: NoticeThreat, Place: new(region.Coord())})
		}
		for j := range stack {
			if stack[j].Faction == d.reader {
				rolls[i].addUnit(&stack[j])
			}
		}
		if w.order != "" {
			items[i].Advice = append(items[i].Advice, Advice{stack[0].ID, w.order})
		}
	}
	for i := range items {
		items[i].Units, items[i].Text = rolls[i].units, listFirstFew(rolls[i].names)+": "+warnings[i].text
		if len(items[i].Advice) > 0 && len(items[i].Advice) < len(items[i].Units) {
			items[i].Text += " Only a stack's leader needs the order."
		}
	}
	return items
}

// exposed reports whether a stack is the reader's, and has no soldier fit to answer a blow.
func (d *dangers) exposed(stack []Unit) bool {
	own := slices.ContainsFunc(stack, func(u Unit) bool { return u.Faction == d.reader })
	return own && !slices.ContainsFunc(stack, func(u Unit) bool { return d.fit(&u) })
}

// fit reports whether a unit is a soldier that outlives a blow from its equal.
func (d *dangers) fit(u *Unit) bool {
	return d.rules.UnitTypes.Find(u.Type).Military() && u.HP > d.rules.Realm.Combat.Damage
}

// escortIn is the reader's healthiest fit soldier in a hex, on land or at sea, or nil.
func (d *dangers) escortIn(region *Region, naval bool) (best *Unit) {
	for stack := range region.stacks() {
		for i := range stack {
			u := &stack[i]
			if u.Faction != d.reader || stack[0].Faction != d.reader || !d.fit(u) || d.rules.UnitTypes.Find(u.Type).Naval() != naval {
				continue
			}
			if best == nil || u.HP > best.HP {
				best = u
			}
		}
	}
	return best
}

// plight is all that decides what a stack in some hex is told.
type plight struct {
	gait
	// end is where it will be if it is given no new order.
	end hex.Coord
	// led is whether the reader gives its orders, and mobile whether it can walk.
	led, mobile, soldier, busy bool
}

// judgeIn returns what warns the stacks of a hex. It judges each plight once, as there may be thousands.
func (d *dangers) judgeIn(region *Region) func([]Unit) warning {
	var known map[plight]warning
	return func(stack []Unit) warning {
		if _, inDanger := d.perils[region.Coord()]; !inDanger && len(stack[0].Path) == 0 {
			return warning{}
		}
		p := d.plightOf(region, stack)
		w, judged := known[p]
		if !judged {
			if known == nil {
				known = map[plight]warning{}
			}
			w = d.warn(region, p)
			known[p] = w
		}
		return w
	}
}

func (d *dangers) plightOf(region *Region, stack []Unit) plight {
	leader := &stack[0]
	p := plight{led: leader.Faction == d.reader, busy: leader.Ongoing != "" || leader.Default != "" || leader.hasOrders()}
	p.faction, p.naval = d.reader, d.rules.UnitTypes.Find(leader.Type).Naval()
	load, capacity := 0, 0
	for i := range stack {
		u, moves := &stack[i], d.rules.Company.Moves
		if u.Training != nil {
			moves = u.Training.Moves
		}
		if i == 0 || moves < p.moves {
			p.moves = moves
		}
		load, capacity = load+u.Load, capacity+u.Capacity
		p.soldier = p.soldier || d.rules.UnitTypes.Find(u.Type).Military()
	}
	p.mobile = p.led && load <= capacity && d.bears(p.gait, region.Coord())
	p.end = d.follow(p.gait, region.Coord(), leader.Path)
	return p
}

// perilAt is what an exposed stack has to fear in a hex. A city answers for those in it.
func (d *dangers) perilAt(at hex.Coord) peril {
	if region := d.at[at]; region != nil && region.City != nil && d.rules.HasStrengthBattles() {
		return peril{}
	}
	return d.perils[at]
}

func (d *dangers) warn(region *Region, p plight) warning {
	here := region.Coord()
	now, later := d.perilAt(here), d.perilAt(p.end)
	var danger string
	switch {
	case now.now:
		danger = fmt.Sprintf("%s at %s can strike next turn, before anyone moves.", now.by.name, now.by.at)
	case later.by == nil || later.by.people > 0 && later.by.people <= d.peopleIn(region):
		return warning{}
	case p.end != here:
		danger = fmt.Sprintf("The journey leads to %s, within reach of %s at %s.", p.end, later.by.name, later.by.at)
	default:
		danger = fmt.Sprintf("%s at %s can come within striking range next turn.", later.by.name, later.by.at)
	}
	if p.soldier {
		danger = "Badly wounded. " + danger
	}
	w := d.remedy(region, p, now)
	w.text = danger + " " + w.text
	if w.order != "" && w.order != "stop" && p.busy {
		w.text += " Write that in place of its other orders."
	}
	return w
}

func (d *dangers) peopleIn(region *Region) (people int) {
	for i := range region.Units {
		if u := &region.Units[i]; u.Faction == d.reader {
			people += u.People
		}
	}
	return people
}

// remedy is the surest way to save a stack.
func (d *dangers) remedy(region *Region, p plight, here peril) warning {
	if escort := d.escortIn(region, p.naval); escort != nil && p.led && d.rules.HasStacks() && d.bears(p.gait, region.Coord()) {
		order := "stack " + strconv.Itoa(escort.ID)
		return warning{strings.ToUpper(order) + " comes before any attack, and has " + escort.who() + " answer it.", order}
	}
	if here.now {
		return warning{text: "It is too late to flee, unless the enemy holds back."}
	}
	if here.by == nil && p.led {
		return warning{"STOP, in place of its other orders, keeps it out of reach.", "stop"}
	}
	if w, found := d.escape(region, p); found {
		return w
	}
	if here.shot || !d.rules.HasStrengthBattles() || !d.rules.HasStacks() {
		return warning{text: "No move is sure to take it out of reach."}
	}
	return warning{text: "No move is sure to take it out of reach. Bring a soldier to its hex now, and STACK with that in the turn after."}
}

// escape finds the shortest way out of reach that no enemy can step into first.
func (d *dangers) escape(region *Region, p plight) (w warning, found bool) {
	if !p.mobile {
		return w, false
	}
	open := func(at hex.Coord, n int) bool {
		steps, held := d.footholds[at]
		owner := d.at[at].Owner
		return (!held || steps > n) && (!p.soldier || owner == 0 || owner == d.reader)
	}
	for _, way := range d.walks(p.gait, region.Coord(), open) {
		if d.perilAt(way.end).by != nil {
			continue
		}
		order := "move"
		for _, step := range way.steps {
			order += " " + step.String()
		}
		refuge := "out of reach, to " + way.end.String()
		if c := d.at[way.end].City; c != nil {
			refuge = "into " + c.who()
		}
		return warning{strings.ToUpper(order) + " takes it " + refuge + ".", order}, true
	}
	return w, false
}
