package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// cityLines writes an entry for each of the reader's cities.
func (t *text) cityLines() {
	// What a city can make is long, and must not crowd out the other cities.
	const mostMenus = 4
	var lines []string
	menus := 0
	for region, c := range t.OwnCities() {
		facts := []string{fmt.Sprintf("%s at %s: size %d", c.who(), region.Coord(), c.Population)}
		if c.HP < c.MaxHP {
			facts[0] += fmt.Sprintf(", hits %d/%d", c.HP, c.MaxHP)
		}
		wanted := []string{"Making", "Then"}
		if len(c.Own.Queue) == 0 && menus < mostMenus {
			menus++
			wanted = append(wanted, "Can train", "Can construct")
		}
		for _, f := range c.figures(t.rules) {
			if slices.Contains(wanted, f.Label) {
				facts = append(facts, f.Label+": "+f.Value)
			}
		}
		lines = append(lines, strings.Join(facts, ". "))
	}
	t.entries("Your cities:", lines)
}

// stackLines writes an entry for each stack that has units of the reader's.
func (t *text) stackLines() {
	var lines []string
	for i := range t.Regions {
		region := &t.Regions[i]
		for stack := range region.stacks() {
			if slices.ContainsFunc(stack, func(u Unit) bool { return u.Faction == t.Faction.ID }) {
				lines = append(lines, t.stackLine(region, stack))
			}
		}
	}
	t.entries("Your stacks and units:", lines)
}

func (t *text) stackLine(region *Region, stack []Unit) string {
	leader := &stack[0]
	line := leader.who() + " at " + region.Coord().String()
	switch {
	case leader.Building != 0:
		line += ", inside building " + strconv.Itoa(leader.Building)
	case leader.Ship != 0:
		line += ", aboard ship " + strconv.Itoa(leader.Ship)
	}
	if state := t.unitState(leader); state != "" {
		line += ": " + state
	}
	var followers []string
	for i := 1; i < len(stack); i++ {
		followers = append(followers, stack[i].who()+textIf(t.hits(&stack[i]) != "", " with "+t.hits(&stack[i])))
	}
	return line + textIf(len(followers) > 0, ". Leads "+listFirstFew(followers))
}

// unitState says in a few words what a unit is and does.
func (t *text) unitState(u *Unit) string {
	training := cmp.Or(u.Training, &Training{})
	doing := u.Ongoing
	if month := t.plans.of(u).month; month != nil && doing == "" {
		doing = month.Understood
	}
	return joinNonEmpty(
		u.labelUnlessInName(t.rules), t.hits(u), textIf(u.Money > 0, "$"+strconv.Itoa(u.Money)),
		textIf(training.Fortified > 0, "fortified"), textIf(u.Guard, "on guard"), doing)
}

// hits words the hit points of a unit that is hurt, or returns "".
func (t *text) hits(u *Unit) string {
	return textIf(u.Type != "" && u.HP < fullHealth(t.rules), "hits "+strconv.Itoa(u.HP))
}

func (t *text) entries(heading string, lines []string) {
	if len(lines) == 0 {
		return
	}
	t.line(heading)
	for _, line := range lines {
		t.addAll(line, ".").wrap("  ", "    ")
	}
	t.blank()
}
