package report

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/internal/english"
)

// alerts are the notices that come of the turn's events.
type alerts struct{ endings, losses, attacks, others []Notice }

// subject is a unit or a city, by its number.
type subject struct{ unit, city int }

func (e *Event) subject() subject {
	switch e.Subject {
	case OfUnit:
		return subject{unit: e.Unit}
	case OfCity:
		return subject{city: e.City}
	}
	return subject{}
}

func (r *Report) sortAlerts() (a alerts) {
	var alerted []*Event
	for i := range r.Events {
		if e := &r.Events[i]; e.Alert && e.Kind != GotMessage {
			alerted = append(alerted, e)
		}
	}
	if len(alerted) == 0 {
		return a
	}
	fates := r.fates(alerted)
	var victims []subject
	blows := map[subject][]*Event{}
	for _, e := range alerted {
		switch who := e.subject(); {
		case e.Kind == Ended || e.Kind == GameOver:
			a.endings = slices.Insert(a.endings, 0, eventNotice(NoticeEnding, e))
		case e.Kind == MissedTurn:
			a.endings = append(a.endings, eventNotice(NoticeEnding, e))
		case fates[who] == e:
			a.losses = append(a.losses, eventNotice(NoticeLoss, e))
		case e.Kind == Fought && fates[who] != nil: // its end says enough
		case e.Kind == Fought:
			if blows[who] == nil {
				victims = append(victims, who)
			}
			blows[who] = append(blows[who], e)
		case e.Kind == Attacked || e.Kind == Fell:
			a.attacks = append(a.attacks, eventNotice(NoticeAttack, e))
		default:
			a.others = append(a.others, eventNotice(NoticeEvent, e))
		}
	}
	for _, who := range victims {
		a.attacks = append(a.attacks, r.attackNotice(blows[who]))
	}
	// However many units are stuck, a war or a deal must not be among the rest.
	slices.SortStableFunc(a.others, func(x, y Notice) int { return len(x.Units) - len(y.Units) })
	a.losses, a.attacks, a.others = firstFew(a.losses, "Also lost"), firstFew(a.attacks, "Also attacked"), firstFew(a.others, "More such events are below")
	return a
}

// fates finds the event by which each unit or city that is gone was lost.
func (r *Report) fates(alerted []*Event) map[subject]*Event {
	fates := map[subject]*Event{}
	for _, e := range alerted {
		switch e.Kind {
		case Killed, Captured, Deserted, Fell, Starved, Drowned, Conquered, Rebellion:
			fates[e.subject()] = e
		}
	}
	for _, u := range r.OwnUnits() {
		delete(fates, subject{unit: u.ID})
	}
	for _, c := range r.OwnCities() {
		delete(fates, subject{city: c.ID})
	}
	delete(fates, subject{})
	return fates
}

func eventNotice(kind NoticeKind, e *Event) Notice {
	n := Notice{Kind: kind, Text: e.Text, Place: e.Place, Event: e}
	n.include(e.Unit, e.City)
	return n
}

// attackNotice sums up the blows that one unit or city has taken.
func (r *Report) attackNotice(blows []*Event) Notice {
	n := eventNotice(NoticeAttack, blows[0])
	if len(blows) == 1 {
		return n
	}
	damage := 0
	var attackers []string
	for _, e := range blows {
		damage += e.Amount
		if name := r.partyName(e.Faction); !slices.Contains(attackers, name) {
			attackers = append(attackers, name)
		}
	}
	n.Event = nil
	n.Text = fmt.Sprintf("%s: Is attacked %d times by %s, and loses %s.", blows[0].Who(), len(blows), listFirstFew(attackers), english.Count(damage, "hit point"))
	return n
}

// firstFew folds the notices beyond maxAlerts into one, which begins with some words.
func firstFew(items []Notice, words string) []Notice {
	if len(items) <= maxAlerts+1 {
		return items
	}
	rest := Notice{Kind: items[0].Kind}
	var names []string
	for _, n := range items[maxAlerts:] {
		rest.Units, rest.Cities = append(rest.Units, n.Units...), append(rest.Cities, n.Cities...)
		if n.Event != nil && n.Event.Who() != "" {
			names = append(names, n.Event.Who())
		}
	}
	rest.Text = fmt.Sprintf("%s: %d%s.", words, len(items)-maxAlerts, textIf(len(names) > 0, ", among them "+listFirstFew(slices.Compact(names))))
	return append(items[:maxAlerts:maxAlerts], rest.distinct())
}
