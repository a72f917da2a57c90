package report

import (
	"fmt"
	"slices"
	"strings"
)

// maxAlerts keeps the opening of a report short.
const maxAlerts = 12

// notice is something that needs the player's attention.
type notice struct {
	Text string
	// Event is what it tells of. Without one, Section is the part of the HTML
	// report to turn to.
	Event   *Event
	Section string
	// Units and Cities are the reader's own that Text names.
	Units, Cities []int
}

// notices lists what the player should look at first.
func (r *Report) notices() (items []notice) {
	alerts, messages := 0, 0
	for i := range r.Events {
		if e := &r.Events[i]; e.Kind == GotMessage {
			messages++
		} else if e.Alert {
			alerts++
			if e.Kind == Ended || e.Kind == GameOver {
				items = slices.Insert(items, 0, notice{Text: e.Text, Event: e})
			} else if alerts <= maxAlerts || e.Kind == MissedTurn {
				items = append(items, notice{Text: e.Text, Event: e})
			}
		}
	}
	if alerts > len(items) {
		items = append(items, notice{Section: "events", Text: fmt.Sprintf("There are %d more such events below.", alerts-len(items))})
	}
	if n := len(r.Errors); n == 1 {
		items = append(items, notice{Section: "errors", Text: "An order was faulty or refused; see the errors below."})
	} else if n > 1 {
		items = append(items, notice{Section: "errors", Text: fmt.Sprintf("%d orders were faulty or refused; see the errors below.", n)})
	}
	if messages > 0 {
		items = append(items, notice{Section: "events", Text: fmt.Sprintf("Messages for you among the events below: %d.", messages)})
	}
	return append(items, r.decisions()...)
}

// decisions lists what waits for the player to choose.
func (r *Report) decisions() (items []notice) {
	realm := r.Faction.Realm
	// Opening has no rules to ask, and all these choices come with a realm.
	if realm == nil || r.Faction.Status != Playing {
		return nil
	}
	var idle, picks []string
	cities := 0
	for _, c := range r.OwnCities() {
		cities++
		if len(c.Own.Queue) == 0 {
			idle = append(idle, fmt.Sprintf("%s [%d]", c.Name, c.ID))
		}
	}
	for _, u := range r.OwnUnits() {
		if u.Training != nil && u.Training.Picks > 0 {
			picks = append(picks, fmt.Sprintf("%s (%d)", u.Name, u.ID))
		}
	}
	add := func(when bool, section, text string) {
		if when {
			items = append(items, notice{Text: text, Section: section})
		}
	}
	exposed := r.unguardedCivilians()
	add(len(exposed) > 0, "units", "An enemy is close enough to capture: "+listFirstFew(exposed)+". Move, or STACK with a soldier.")
	add(len(r.offerers()) > 0, "realm", "An offer waits for you to AGREE, from "+listFirstFew(r.offerers())+".")
	short := realm.Upkeep + realm.Arrears - realm.Treasury - realm.Income
	owed := textIf(realm.Arrears > 0, " and arrears. Units will desert unless purses make that up")
	add(short > 0, "realm", fmt.Sprintf("The treasury is $%d short of next turn's upkeep%s. DEPOSIT silver, or DISBAND units.", short, owed))
	add(realm.Summons > 0, "realm", "A great person of your choice waits for SUMMON.")
	add(len(picks) > 0, "units", "A promotion is waiting for CHOOSE: "+listFirstFew(picks)+".")
	add(len(idle) > 0, "cities", "Nothing to TRAIN or CONSTRUCT is queued: "+listFirstFew(idle)+".")
	add(cities > 0 && len(realm.Research) == 0 && len(realm.CanResearch) > 0, "realm", "No tech is queued; write RESEARCH TECH.")
	add(len(realm.affordable()) > 0, "realm", "You have the culture to ADOPT a policy.")
	add(realm.Happiness < 0, "realm", "Your people are unhappy, so cities grow slowly and units fight worse.")
	return items
}

func listFirstFew(names []string) string {
	if len(names) > maxAlerts {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxAlerts], ", "), len(names)-maxAlerts)
	}
	return strings.Join(names, ", ")
}
