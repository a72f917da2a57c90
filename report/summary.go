package report

import (
	"fmt"
	"iter"
	"strconv"

	"github.com/turnpost/turnpost/rules"
)

// OwnUnits yields the reader's units with their regions, in execution order.
func (r *Report) OwnUnits() iter.Seq2[*Region, *Unit] {
	return func(yield func(*Region, *Unit) bool) {
		for i := range r.Regions {
			region := &r.Regions[i]
			for j := range region.Units {
				if u := &region.Units[j]; u.Faction == r.Faction.ID && !yield(region, u) {
					return
				}
			}
		}
	}
}

// AttitudeTo is what the reader has declared toward a faction.
func (r *Report) AttitudeTo(faction int) rules.Attitude {
	name := r.Faction.DefaultAttitude
	for _, a := range r.Faction.Attitudes {
		if a.Faction == faction {
			name = a.Attitude
		}
	}
	attitude, _ := rules.ParseAttitude(name)
	return attitude
}

// maxAlerts keeps the opening of a report short.
const maxAlerts = 12

// Attention lists what the player should look at first.
func (r *Report) Attention() []string {
	var items []string
	alerts, messages := 0, 0
	for i := range r.Events {
		if e := &r.Events[i]; e.Kind == GotMessage {
			messages++
		} else if e.Alert {
			if alerts++; alerts <= maxAlerts || e.Kind == Ended || e.Kind == GameOver || e.Kind == MissedTurn {
				items = append(items, e.Text)
			}
		}
	}
	if alerts > len(items) {
		items = append(items, fmt.Sprintf("There are %d more such events below.", alerts-len(items)))
	}
	if n := len(r.Errors); n == 1 {
		items = append(items, "An order was faulty or refused; see the errors below.")
	} else if n > 1 {
		items = append(items, fmt.Sprintf("%d orders were faulty or refused; see the errors below.", n))
	}
	if messages > 0 {
		items = append(items, fmt.Sprintf("Messages for you among the events below: %d.", messages))
	}
	return append(items, r.decisions()...)
}

// figure is one line of a faction's status.
type figure struct{ Label, Value string }

func (r *Report) figures(rs *rules.Ruleset) []figure {
	var units, people, money, magicians int
	for _, u := range r.OwnUnits() {
		units, people, money = units+1, people+u.People, money+u.Money
		for _, s := range u.Skills {
			if rs.Magic != nil && s.Skill == rs.Magic.Skill.Key {
				magicians += u.People
			}
		}
	}
	figures := []figure{
		{"Units", strconv.Itoa(units)},
		{"People", strconv.Itoa(people)},
		{"Silver", fmt.Sprintf("%d in purses; their upkeep is %d a turn", money, people*rs.Company.Upkeep)},
	}
	if r.Faction.Realm != nil {
		figures = append(r.realmFigures(), figures...)
	}
	if rs.Magic != nil {
		figures = append(figures, figure{"Mages", fmt.Sprintf("%d (%d)", magicians, rs.Magic.Magicians)})
	}
	return figures
}

// firstSteps teaches a new player to send a turn.
func (r *Report) firstSteps(rs *rules.Ruleset) []string {
	to := "the game's address"
	if r.Address != "" {
		to = r.Address
	}
	steps := []string{
		"Copy the template at the end of this report into a new mail. Don't leave it quoted in a reply, as quoted text is never read.",
		"Put your password in place of " + PasswordPlaceholder + ". The template is a sound first turn as it stands; change what you like.",
		"Send it to " + to + ". The answer shows what was understood and what is likely to happen. You can send again until the deadline, and the last orders count.",
		fmt.Sprintf("Each company does one month order a turn, such as WORK, STUDY, PRODUCE or MOVE, and keeps at it until told otherwise. Each of its people costs %d silver a turn, and starves without it.", rs.Company.Upkeep),
	}
	if rs.Realm != nil {
		steps = append(steps,
			"Under a CITY line, TRAIN and CONSTRUCT fill its queue; its region below lists what it can make. RESEARCH TECH chooses what to discover.",
			fmt.Sprintf("Explore with MOVE, as in MOVE N NE. Take the settler at least %d hexes from your capital and FOUND a city, and let the worker IMPROVE the land around it.", rs.Realm.City.Spacing))
	}
	return append(steps, "The rulebook came with your welcome. A mail that says only #help lists what else you can ask for.")
}
