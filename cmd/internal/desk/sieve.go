package desk

import (
	"reflect"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// sieve tries orders in previews, to keep those that would do something.
type sieve struct {
	*Desk
	Subject
	draft string
	// before is the report that the draft would bring as it is; nil if there is no telling.
	before *report.Report
	// offered has the lines that other forms give already, in their plain form.
	offered map[string]bool
	// lead goes before the words for what an order brings about.
	lead string
	// left is how many more previews it can afford. What comes after is kept untried.
	left int
}

// A sieve's previews together take in at most sieveWork hexes and units.
const (
	sieveWork  = 60_000
	mostTrials = 400
	// bytesOfAUnit of order text take about as long as one of those.
	bytesOfAUnit = 20
)

func (d *Desk) newSieve(draft string, s Subject) *sieve {
	draft, size := d.concerning(draft), 0
	for _, region := range d.Report.Regions {
		size += 1 + len(region.Units)
	}
	size += len(draft) / bytesOfAUnit
	return &sieve{Desk: d, Subject: s, draft: draft, before: d.examine(draft).Next, offered: map[string]bool{}, left: min(mostTrials, sieveWork/max(1, size))}
}

// sift takes out of a form the choices that would not work, and reports whether it is still of use.
func (s *sieve) sift(f *Form) bool {
	if slices.ContainsFunc(f.Fields, func(field Field) bool { return field.Kind == Place }) {
		return s.travels(f)
	}
	chosen := false
	// The last gap decides most, as in GIVE 5 1 SWORD.
	for i := len(f.Fields) - 1; i >= 0; i-- {
		if f.Fields[i].Kind == OneOf && !s.siftField(f, &f.Fields[i], chosen) {
			return false
		}
		chosen = chosen || f.Fields[i].Kind == OneOf
	}
	if !chosen {
		result, works := s.try(f.line())
		f.Result = result
		return works && s.isNew(f.line(), result)
	}
	return true
}

// travels reports whether a form that names a hex suits the subject, wherever that may be.
func (s *sieve) travels(f *Form) bool {
	here := s.units[s.Unit].region
	if here == nil {
		return true
	}
	_, works := s.try(strings.ReplaceAll(f.Pattern, gap(0), strings.Trim(here.Coord().String(), "()")))
	return works
}

func (s *sieve) siftField(f *Form, field *Field, secondary bool) bool {
	var kept []Choice
	for _, c := range field.Choices {
		field.Value = c.Value
		if !c.vouched {
			result, works := s.try(f.line())
			// The first choice of a further field has been met already, with the last field's.
			if !works || !s.isNew(f.line(), result) && !(secondary && c.Value == field.Choices[0].Value) {
				continue
			}
			if result != "" && !secondary {
				c.Detail = result
			}
		}
		kept = append(kept, c)
	}
	field.Choices = kept
	*field = field.primed()
	return len(kept) > 0
}

// isNew notes a line, and reports whether no other form has given it.
func (s *sieve) isNew(line, result string) bool {
	if sheet, err := s.read(s.Subject, []string{line}); err == nil {
		line = orders.Format(sheet.Commands[0].Order)
		// Two abilities may do the same work.
		if isA[orders.Use](sheet.Commands[0]) && result != "" {
			line = result
		}
	}
	fresh := !s.offered[line]
	s.offered[line] = true
	return fresh
}

// try previews the draft with one more order, and words what that brings about.
func (s *sieve) try(line string) (result string, works bool) {
	sheet, err := s.read(s.Subject, strings.Split(line, "\n"))
	if err != nil || s.left == 0 || s.before == nil {
		return "", err == nil
	}
	s.left--
	e, err := s.edit(s.draft, Change{Subject: s.Subject, Add: line})
	if err != nil {
		return "", false
	}
	f := s.examine(e.String())
	if f.Next == nil || slices.ContainsFunc(slices.Concat(f.Faults, f.Refusals), func(p ack.Problem) bool { return e.isNew(p.Line) }) {
		return "", false
	}
	news := s.newEvents(f.Next)
	spec := sheet.Commands[0].Spec
	// An ability that waits has not been tried; AUTO that does will find work later.
	waits := func(e report.Event) bool { return e.Kind == report.Waits && !spec.Month }
	if slices.ContainsFunc(news, isFruitless) || slices.ContainsFunc(news, waits) {
		return "", false
	}
	// A journey is tried on the spot, and a hidden target leaves no trace.
	matters := len(news) > 0 || spec.IsJourney() && strings.Contains(spec.Syntax, "<x>") || spec.Blind || s.Unit == 0 || s.changesUnit(f.Next)
	if spec.Phase != rules.PhaseStack && len(news) > 0 {
		result = s.lead + news[0].Deed
	}
	return result, matters
}

// newEvents are the subject's in a report that it would not have without the order.
func (s *sieve) newEvents(next *report.Report) (news []report.Event) {
	for _, e := range next.Events {
		same := func(old report.Event) bool { return s.concerns(old) && old.Deed == e.Deed }
		if s.concerns(e) && !slices.ContainsFunc(s.before.Events, same) {
			news = append(news, e)
		}
	}
	return news
}

func (s Subject) concerns(e report.Event) bool {
	return e.Subject == report.OfUnit && e.Unit == s.Unit || e.Subject == report.OfCity && e.City == s.City
}

func isFruitless(e report.Event) bool {
	switch e.Kind {
	case report.Superseded, report.Dropped, report.Explored:
		return true
	case report.Produced, report.Entertained, report.Taxed, report.Recruited, report.Purchased, report.Sold:
		return e.Amount == 0
	}
	return false
}

func (s *sieve) changesUnit(next *report.Report) bool {
	find := func(r *report.Report) *report.Unit {
		for _, u := range r.OwnUnits() {
			if u.ID == s.Unit {
				return u
			}
		}
		return nil
	}
	return !reflect.DeepEqual(find(s.before), find(next))
}
