package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// maxAlerts keeps the opening of a report short.
const maxAlerts = 12

// Notices lists what the player should look at, the gravest first. The rules must
// be those of the report's turn; with none, it leaves out what takes them.
func (r *Report) Notices(rs *rules.Ruleset) []Notice { return r.notices(newPlanner(rs)) }

// notices is Notices for a caller that needs the units' plans again.
func (r *Report) notices(plans planner) []Notice {
	news := r.sortAlerts()
	if r.Faction.Status != Playing {
		return slices.Concat(news.endings, news.losses, news.attacks, news.others, r.post())
	}
	var threats, hunger, idle, hints []Notice
	if rs := plans.rules; rs != nil {
		threats, hunger, idle, hints = r.threats(rs), r.hunger(plans), r.idleNotice(plans), r.hints(rs)
	}
	return slices.Concat(
		news.endings, r.nearEnd(), news.losses, r.comingWars(), threats, hunger, r.wants(),
		news.attacks, news.others, r.post(), r.decisions(), idle, hints)
}

// post tells of the errors and the messages.
func (r *Report) post() (items []Notice) {
	if n := len(r.Errors); n > 0 {
		errors := Notice{Kind: NoticeErrors, Text: fmt.Sprintf("%d orders were faulty or refused; see the errors below.", n)}
		if n == 1 {
			errors.Text = "An order was faulty or refused; see the errors below."
		}
		for _, e := range r.Errors {
			errors.include(e.Unit, e.City)
		}
		items = append(items, errors.distinct())
	}
	messages := 0
	for i := range r.Events {
		if r.Events[i].Kind == GotMessage {
			messages++
		}
	}
	if messages > 0 {
		items = append(items, Notice{Kind: NoticeMessage, Text: fmt.Sprintf("Messages for you among the events below: %d.", messages)})
	}
	return items
}

// nearEnd warns of a rival's coming win, and of the last turn.
func (r *Report) nearEnd() (items []Notice) {
	for _, article := range r.News {
		if article.Contender != 0 && article.Contender != r.Faction.ID {
			items = append(items, Notice{Kind: NoticeEnding, Text: article.Text})
		}
	}
	if left := r.LastTurn - r.Turn; r.LastTurn > 0 && left <= warningTurns {
		text := fmt.Sprintf("The game has %s left. After turn %d, the best score wins.", english.Count(left, "turn"), r.LastTurn)
		items = append(items, Notice{Kind: NoticeEnding, Text: text})
	}
	return items
}

// comingWars reminds the player of the notices of war that run from earlier turns.
func (r *Report) comingWars() (items []Notice) {
	for _, tie := range r.Faction.realm().Ties {
		fresh := func(e Event) bool { return e.Kind == WarChanged && e.Faction == tie.Faction }
		if max(tie.Yours.Notice, tie.Theirs.Notice) > 0 && !slices.ContainsFunc(r.Events, fresh) {
			text := fmt.Sprintf("War with %s begins with turn %d.", r.partyName(tie.Faction), r.Turn+tie.truce()+1)
			items = append(items, Notice{Kind: NoticeWar, Text: text})
		}
	}
	return items
}

// decisions lists what waits for a realm's player to choose.
func (r *Report) decisions() (items []Notice) {
	realm := r.Faction.realm()
	var promoted, emptyQueues roll
	cities := 0
	for _, c := range r.OwnCities() {
		cities++
		if len(c.Own.Queue)+len(c.Own.Suggested) == 0 {
			emptyQueues.addCity(c)
		}
	}
	for _, u := range r.OwnUnits() {
		if u.Training != nil && u.Training.Picks > 0 {
			promoted.addUnit(u)
		}
	}
	for _, o := range realm.Offers {
		if o.To == r.Faction.ID {
			text := fmt.Sprintf("%s offers %s. To take that, write AGREE %d by turn %d.", r.partyName(o.From), o.Terms(), o.From, r.Turn+o.Turns)
			items = append(items, Notice{Kind: NoticeOffer, Text: text, Faction: o.From})
		}
	}
	if realm.Summons > 0 {
		items = append(items, Notice{Kind: NoticeSummon, Text: "A great person of your choice waits for SUMMON."})
	}
	items = append(items, promoted.notice(NoticePromotion, "A promotion is waiting for CHOOSE: %s.")...)
	items = append(items, emptyQueues.notice(NoticeEmptyQueue, "Nothing to TRAIN or CONSTRUCT is queued: %s.")...)
	if cities > 0 && len(realm.Research)+len(r.Faction.Suggested) == 0 && len(realm.CanResearch) > 0 {
		items = append(items, Notice{Kind: NoticeNoResearch, Text: "No tech is queued; write RESEARCH TECH and one, such as " + realm.CanResearch[0].Key + "."})
	}
	if policies := realm.affordable(); len(policies) > 0 {
		items = append(items, Notice{Kind: NoticePolicy, Text: "You have the culture to ADOPT one of: " + listFirstFew(optionKeys(policies)) + "."})
	}
	if realm.Happiness < 0 {
		items = append(items, Notice{Kind: NoticeUnhappy, Text: "Your people are unhappy, so cities grow slowly and units fight worse. A new kind of luxury helps, as do some buildings and policies; more cities and citizens add to it."})
	}
	return items
}

// roll gathers the units and cities that one notice names.
type roll struct {
	names         []string
	units, cities []int
}

func (l *roll) addUnit(u *Unit) {
	name := "" // of thousands, all but the first few are only counted
	if len(l.names) < maxAlerts {
		name = u.who()
	}
	l.names, l.units = append(l.names, name), append(l.units, u.ID)
}

func (l *roll) addCity(c *City) {
	l.names, l.cities = append(l.names, c.who()), append(l.cities, c.ID)
}

// notice puts the names into a format. There is none if the roll is empty.
func (l *roll) notice(kind NoticeKind, format string) []Notice {
	if len(l.names) == 0 {
		return nil
	}
	return []Notice{{Kind: kind, Text: fmt.Sprintf(format, listFirstFew(l.names)), Units: l.units, Cities: l.cities}}
}

func (u *Unit) who() string { return sanitize(u.Name) + " (" + strconv.Itoa(u.ID) + ")" }
func (c *City) who() string { return sanitize(c.Name) + " [" + strconv.Itoa(c.ID) + "]" }

// include adds a unit and a city, either of which may be 0.
func (n *Notice) include(unit, city int) {
	if unit != 0 {
		n.Units = append(n.Units, unit)
	}
	if city != 0 {
		n.Cities = append(n.Cities, city)
	}
}

// distinct names each unit and city once, by number.
func (n Notice) distinct() Notice {
	slices.Sort(n.Units)
	slices.Sort(n.Cities)
	n.Units, n.Cities = slices.Compact(n.Units), slices.Compact(n.Cities)
	return n
}

func listFirstFew(names []string) string {
	if len(names) > maxAlerts {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:maxAlerts], ", "), len(names)-maxAlerts)
	}
	return strings.Join(names, ", ")
}
