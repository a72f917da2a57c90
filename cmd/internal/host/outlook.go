package host

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// busyKinds are the events that show a unit to have used its turn.
var busyKinds = []report.Kind{
	report.Moved, report.Sailed, report.Built, report.Produced, report.Entertained, report.Worked,
	report.Studied, report.Taught, report.Researched, report.LearnedSpell, report.Cast,
	report.Fought, report.Captured, report.Used, report.Improving, report.Improved, report.Born, report.Trained,
}

// outlook is what a player would want to know of a forecast before the deadline.
type outlook struct {
	*engine.Forecast
	rules *rules.Ruleset
	// dangers are the warnings of deaths.
	dangers, warnings, attacks, rest []string
	// busy holds the units, and making the cities, that did something.
	busy, making map[int]bool
	discovering  bool
}

func newOutlook(f *engine.Forecast, rs *rules.Ruleset) *outlook {
	o := &outlook{Forecast: f, rules: rs, busy: map[int]bool{}, making: map[int]bool{}}
	for _, e := range f.Report.Events {
		o.event(e)
		o.busy[e.Unit] = o.busy[e.Unit] || slices.Contains(busyKinds, e.Kind)
	}
	o.units()
	o.queues()
	o.battles()
	return o
}

// lines puts what matters most first.
func (o *outlook) lines() []string { return slices.Concat(o.dangers, o.attacks, o.warnings, o.rest) }

func (o *outlook) warn(format string, args ...any) {
	o.warnings = append(o.warnings, "Warning: "+fmt.Sprintf(format, args...))
}

func (o *outlook) tell(format string, args ...any) {
	o.rest = append(o.rest, fmt.Sprintf(format, args...))
}

// event words anew those that name something new, whose number is made up.
func (o *outlook) event(e report.Event) {
	switch e.Kind {
	case report.Blocked:
		if e.Place == nil {
			o.tell("%s: Goes on into land that you don't know.", subjectOf(e))
		} else {
			o.warn("%s", e.Text)
		}
	case report.Ended:
		o.dangers = slices.Insert(o.dangers, 0, "Warning: These orders are likely to end your faction.")
	case report.Starved, report.Killed, report.Fell:
		o.dangers = append(o.dangers, "Warning: "+e.Text)
	case report.GotMessage:
		if e.From != 0 {
			o.warn("%s: This unit of your own gets a MESSAGE. For a faction, write MESSAGE FACTION.", subjectOf(e))
		}
	case report.Disbanded, report.ForgotSpell, report.Stalled, report.Unpaid, report.Shrank:
		o.warn("%s", e.Text)
	case report.Moved, report.Sailed, report.Teleported, report.Studied, report.Improved, report.CampCleared, report.Adopted:
		o.tell("%s", e.Text)
	case report.Produced, report.Entertained, report.Recruited:
		if e.Amount == 0 {
			o.warn("%s", e.Text)
		} else {
			o.tell("%s", e.Text)
		}
	case report.Founded:
		o.making[e.City] = true
		o.tell("%s: Founds a city at %s.", subjectOf(e), e.Place)
	case report.Trained, report.Constructed:
		o.making[e.City] = true
		o.tell("%s: Finishes its %s.", subjectOf(e), strings.ReplaceAll(e.Key, "_", " "))
	case report.Discovered:
		o.discovering = true
		o.tell("%s", e.Text)
	}
}

// subjectOf is the "Name (12)" or "Name [12]" that an event begins with.
func subjectOf(e report.Event) string {
	for _, end := range []string{fmt.Sprintf("[%d]", e.City), fmt.Sprintf("(%d)", e.Unit)} {
		if name, _, found := strings.Cut(e.Text, end+": "); found {
			return name + end
		}
	}
	return e.Text
}

func (o *outlook) units() {
	for region, u := range o.Report.OwnUnits() {
		switch {
		case u.Ongoing != "":
			o.tell("%s (%d): Goes on next turn with %q.", u.Name, u.ID, u.Ongoing)
		case !o.busy[u.ID] && !o.standsByDesign(region, u):
			o.warn("%s (%d): Stands idle.", u.Name, u.ID)
		}
	}
}

// standsByDesign reports whether doing nothing is a task for a unit: it is a
// passenger, an escort or a garrison, or it is dug in or healing.
func (o *outlook) standsByDesign(region *report.Region, u *report.Unit) bool {
	kind := o.rules.UnitTypes.Find(u.Type)
	if !kind.Naval() && o.rules.Terrains.Find(region.Terrain).Water {
		return true
	}
	return kind != nil && (u.Stack != 0 || u.Guard || u.Training.Fortified > 0 || u.Training.SetUp ||
		u.HP < o.rules.Realm.Units.HitPoints || kind.Military() && region.City != nil)
}

func (o *outlook) queues() {
	realm := o.Report.Faction.Realm
	if realm == nil {
		return
	}
	for _, c := range o.Report.OwnCities() {
		if len(c.Own.Queue) == 0 && !o.making[c.ID] {
			o.warn("%s [%d]: The queue is empty; TRAIN or CONSTRUCT something.", c.Name, c.ID)
		}
	}
	if len(realm.Research) == 0 && len(realm.CanResearch) > 0 && realm.Yields.Science > 0 && !o.discovering {
		o.warn("The research queue is empty; write RESEARCH TECH and a tech.")
	}
}
