package desk

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Decision is something that still waits for the player, given a draft.
type Decision struct {
	// ID stays the same while the draft changes, so that a player can pass it over.
	ID    string `json:"id"`
	Topic Topic  `json:"topic"`
	Subject
	Text string `json:"text"`
	// Line is that of a faulty order.
	Line   int             `json:"line,omitempty"`
	Advice []report.Advice `json:"advice,omitempty"`
}

// Topic says where on the page a decision is made.
type Topic string

// The topics.
const (
	OfText     Topic = "text"
	OfSubject  Topic = "subject"
	OfTechs    Topic = "techs"
	OfPolicies Topic = "policies"
	OfDeals    Topic = "deals"
	OfRealm    Topic = "realm"
)

func decision(kind report.NoticeKind, topic Topic, s Subject, text string) Decision {
	return Decision{ID: fmt.Sprint(kind, " ", s.Unit, " ", s.City), Topic: topic, Subject: s, Text: text}
}

// decisions lists the draft's faults, then the report's decisions that it leaves
// open, then what its preview finds idle.
func (d *Desk) decisions(set *orders.Set, f *ack.Findings, marks []Mark) (open []Decision) {
	if d.Report.Faction.Status != report.Playing {
		return nil
	}
	for _, m := range marks {
		if m.Grave && m.Line > 0 {
			open = append(open, Decision{ID: "line " + m.Order, Topic: OfText, Line: m.Line, Text: fmt.Sprintf("Line %d, %q: %s", m.Line, m.Order, m.Text)})
		}
	}
	if f.Preview == nil {
		return open
	}
	for _, n := range d.notices() {
		open = append(open, d.leftOpen(n, set, f)...)
	}
	return slices.Concat(open, d.unspentPoints(f.Next), d.unemployed(f.Preview))
}

func (d *Desk) unspentPoints(next *report.Report) []Decision {
	if next == nil || next.Faction.Points == nil {
		return nil
	}
	left := d.Rules.Points.Total - next.Faction.Points.Martial - next.Faction.Points.Magic
	if left <= 0 {
		return nil
	}
	return []Decision{decision("points", OfRealm, Subject{}, "You have "+english.Count(left, "faction point")+" to spend.")}
}

func (d *Desk) leftOpen(n report.Notice, set *orders.Set, f *ack.Findings) (open []Decision) {
	unless := func(settled bool, topic Topic, s Subject, text string) {
		if !settled {
			open = append(open, decision(n.Kind, topic, s, text))
		}
	}
	switch n.Kind {
	case report.NoticePromotion:
		for _, id := range n.Units {
			s := Subject{Unit: id}
			unless(gives[orders.Choose](sheetOf(set, s)), OfSubject, s, fmt.Sprintf("%s (%d) has a promotion to choose.", d.units[id].it.Name, id))
		}
	case report.NoticePolicy:
		unless(anyGives[orders.Adopt](set), OfPolicies, Subject{}, n.Text)
	case report.NoticeSummon:
		unless(anyGives[orders.Summon](set), OfRealm, Subject{}, n.Text)
	case report.NoticeOffer:
		unless(d.answers(set, n), OfDeals, Subject{}, n.Text)
	case report.NoticeThreat:
		s := Subject{Unit: first(n.Units)}
		if s.Unit == 0 {
			s.City = first(n.Cities)
		}
		unless(d.actsAnew(set, s), OfSubject, s, n.Text)
	case report.NoticeHunger:
		starves := slices.ContainsFunc(f.Preview.Dangers, func(e ack.Event) bool { return e.Kind == report.Starved && slices.Contains(n.Units, e.Unit) })
		unless(!starves, OfSubject, Subject{Unit: first(n.Units)}, n.Text)
	case report.NoticeTreasury:
		unless(!slices.ContainsFunc(f.Preview.Warnings, isUnpaid), OfRealm, Subject{}, n.Text)
	}
	for i := range open {
		open[i].Advice = n.Advice
		if n.Kind == report.NoticeOffer {
			open[i].ID = n.Text // there may be several
		}
	}
	return open
}

func isUnpaid(e ack.Event) bool { return e.Kind == report.Unpaid || e.Kind == report.Levied }

// answers reports whether the draft takes an offer, or makes one in return.
func (d *Desk) answers(set *orders.Set, n report.Notice) bool {
	for c := range set.All() {
		switch o := c.Order.(type) {
		case orders.Agree:
			if o.Faction == n.Faction {
				return true
			}
		case orders.Offer:
			if o.Faction == n.Faction {
				return true
			}
		}
	}
	return false
}

// actsAnew reports whether the draft gives a subject an order that it did not have.
func (d *Desk) actsAnew(set *orders.Set, s Subject) bool {
	var had []string
	if u := d.units[s.Unit].it; u != nil {
		had = slices.Concat(u.Orders, []string{u.Ongoing}, u.OnArrival)
	} else if c := d.cities[s.City].it; c != nil {
		had = c.Own.Orders
	}
	return slices.ContainsFunc(sheetOf(set, s).Commands, func(c orders.Command) bool { return !slices.Contains(had, c.Text) })
}

func (d *Desk) unemployed(p *ack.Preview) (open []Decision) {
	if p.NoResearch {
		open = append(open, decision(report.NoticeNoResearch, OfTechs, Subject{}, "Choose a tech to research."))
	}
	for _, e := range p.Warnings {
		if _, had := d.cities[e.City]; had && e.Kind == report.Stalled {
			open = append(open, decision("stalled", OfSubject, Subject{City: e.City}, e.Text))
		}
	}
	for _, c := range p.EmptyQueues {
		if _, had := d.cities[c.City]; had {
			open = append(open, decision(report.NoticeEmptyQueue, OfSubject, Subject{City: c.City}, c.Label+" has nothing to make."))
		}
	}
	for _, u := range p.Idle {
		if _, had := d.units[u.Unit]; had {
			open = append(open, decision(report.NoticeIdle, OfSubject, Subject{Unit: u.Unit}, u.Label+" has nothing to do."))
		}
	}
	return open
}

func isA[O orders.Order](c orders.Command) bool {
	_, is := c.Order.(O)
	return is
}

func gives[O orders.Order](sheet *orders.Sheet) bool {
	return slices.ContainsFunc(sheet.Commands, isA[O])
}

func anyGives[O orders.Order](set *orders.Set) bool {
	return slices.ContainsFunc(slices.Collect(set.All()), isA[O])
}
