package desk

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// opening names the faction, and the turn that the draft was written for.
func (d *Desk) opening() string {
	r := d.Report
	label := orders.Label{Game: r.Game, Turn: r.Turn + 1}
	return fmt.Sprintf("#atlantis %d \"%s\"\n%s\n", r.Faction.ID, report.PasswordPlaceholder, label.Comment())
}

// template means what the report's own does. It has no envelope, so that no
// password is kept with a draft, and none of the marks that other clients need.
func (d *Desk) template() string {
	faction := &d.Report.Faction
	lines := slices.Concat(faction.Orders, faction.Suggested)
	block := func(s Subject, standing ...[]string) {
		lines = append(lines, "", d.heading(s))
		for _, line := range slices.Concat(standing...) {
			if line != "" {
				lines = append(lines, indent+line)
			}
		}
	}
	for _, c := range d.Report.OwnCities() {
		block(Subject{City: c.ID}, c.Own.Orders, c.Own.Suggested)
	}
	for _, u := range d.Report.OwnUnits() {
		block(Subject{Unit: u.ID}, u.Orders, u.Suggested, []string{u.Ongoing}, u.OnArrival)
	}
	return strings.TrimLeft(strings.Join(lines, "\n")+"\n", "\n")
}

const indent = "  "

func (d *Desk) heading(s Subject) string {
	if s.City != 0 {
		return fmt.Sprintf("city %d ; %s", s.City, orders.CleanText(d.cities[s.City].it.Name, orders.MaxName))
	}
	return fmt.Sprintf("unit %d ; %s", s.Unit, orders.CleanText(d.units[s.Unit].it.Name, orders.MaxName))
}

// AsDraft lays out orders that were filed, and so have lost their comments, as a draft is.
func (d *Desk) AsDraft(filed string) string {
	var lines []string
	lead := ""
	for line := range strings.Lines(filed) {
		line = strings.TrimSpace(line)
		s := subjectBelow(line)
		if region, _ := d.regionOf(s); region != nil {
			lines, lead = append(lines, "", d.heading(s)), indent
		} else if line != "" {
			lines = append(lines, lead+line)
		}
	}
	return strings.TrimLeft(strings.Join(lines, "\n")+"\n", "\n")
}
