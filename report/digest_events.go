package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func (t *text) messages() {
	var messages []*Event
	for i := range t.Events {
		if e := &t.Events[i]; e.Kind == GotMessage {
			messages = append(messages, e)
		}
	}
	t.eventList("Messages:", messages, "")
}

// routine words the kinds of event that a large faction has by the dozen, to count them.
var routine = []struct {
	kinds []Kind
	words string
}{
	{[]Kind{Moved, Sailed}, "journeys"},
	{[]Kind{Worked, Entertained, Taxed}, "earnings"},
	{[]Kind{Produced, Built, Improving}, "work done"},
	{[]Kind{Studied, Taught}, "lessons"},
	{[]Kind{Gave, Received, Paid, WasPaid, Claimed, Deposited, Borrowed, Purchased, Sold, Withdrew, Exchanged, Transported, Ate}, "goods and silver moved"},
	{[]Kind{Stacked, Unstacked, Entered, Left}, "changes of stack or shelter"},
	{[]Kind{Used, Waits}, "abilities and waiting"},
}

// happenings lists the events that neither the notices, the messages nor the battles tell.
// The faction's and its cities' come first, as the end may be cut.
func (t *text) happenings(notices []Notice) {
	const fewRoutine = 20
	told := map[*Event]bool{}
	for _, n := range notices {
		told[n.Event] = true
	}
	sorts := map[Kind]int{}
	for i, sort := range routine {
		for _, kind := range sort.kinds {
			sorts[kind] = i
		}
	}
	var realm, units, chores []*Event
	counts := make([]int, len(routine))
	for i := range t.Events {
		e := &t.Events[i]
		switch sort, isRoutine := sorts[e.Kind]; {
		case told[e] || e.Kind == GotMessage || e.Kind == Fought:
		case e.Subject != OfUnit:
			realm = append(realm, e)
		case isRoutine:
			chores, counts[sort] = append(chores, e), counts[sort]+1
		default:
			units = append(units, e)
		}
	}
	if len(chores) <= fewRoutine {
		t.eventList("What happened:", slices.Concat(realm, units, chores), "")
		return
	}
	var sums []string
	for i, n := range counts {
		if n > 0 {
			sums = append(sums, routine[i].words+" "+strconv.Itoa(n))
		}
	}
	t.eventList("What happened:", slices.Concat(realm, units), "Routine, told in the whole report: "+strings.Join(sums, ", ")+".")
}

// eventList writes some events, and then any last words.
func (t *text) eventList(heading string, events []*Event, last string) {
	if len(events) == 0 && last == "" {
		return
	}
	t.line(heading)
	for _, e := range events {
		t.event(e).wrap("  ", "    ")
	}
	t.add(last).wrap("  ", "    ")
	t.blank()
}

// battleTables writes a sentence for each battle by head count, and one table of all blows.
func (t *text) battleTables() {
	sieges := t.sieges()
	if len(sieges) == 0 {
		return
	}
	t.line("Battles:")
	if slices.ContainsFunc(sieges, func(s siege) bool { return s[0].isBlow() }) {
		t.blowHeader()
	}
	for _, s := range sieges {
		if b := s[0]; len(b.Attackers.Units) == 0 {
			t.addAll("At ", b.Place.String(), ", ", sanitize(b.Defenders.leader().Name), " lost a person to an assassin.").wrap("  ", "    ")
			continue
		}
		whole := s.whole()
		t.addAll("At ", whole.Place.String(), ", ", t.factionsOf(&whole.Attackers), " against ", t.factionsOf(&whole.Defenders), ":")
		if !s[0].isBlow() {
			t.addAll(" ", t.outcome(s[0])).wrap("  ", "    ")
			continue
		}
		t.wrap("  ", "    ")
		for _, b := range s {
			t.blow(b)
		}
	}
	t.blank()
}

var outcomeWords = map[Outcome]string{AttackersWon: "the attackers won", DefendersWon: "the defenders won", Undecided: "nobody won"}

func (t *text) outcome(b *Battle) string {
	people := func(s *Side) (n int) {
		for _, f := range s.Units {
			n += f.soldiers()
		}
		return n
	}
	spoils := goods(t.rules, b.Money, b.Loot)
	return fmt.Sprintf("%s. The attackers lost %d of %d, and the defenders %d of %d.%s", outcomeWords[b.Winner],
		b.Attackers.Losses, people(&b.Attackers), b.Defenders.Losses, people(&b.Defenders), textIf(spoils != "", " The spoils were "+spoils+"."))
}
