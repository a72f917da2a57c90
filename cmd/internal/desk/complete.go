package desk

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Completions are what could be typed at a place in a draft.
type Completions struct {
	// Typed is the start of a word that each choice would replace.
	Typed   string   `json:"typed"`
	Choices []Choice `json:"choices,omitempty"`
	// Forms are those that the line fits so far.
	Forms []Usage `json:"forms,omitempty"`
}

// Usage explains one form of an order.
type Usage struct {
	Syntax string `json:"syntax"`
	Help   string `json:"help"`
}

const mostCompletions = 50

var headingLine = regexp.MustCompile(`(?im)^[ \t]*(unit|city)[ \t]+(\d{1,9})[ \t]*(;|\r?$)`)

// Complete is given the draft up to the cursor.
func (d *Desk) Complete(before string) *Completions {
	above, line := "", before
	if i := strings.LastIndexByte(before, '\n'); i >= 0 {
		above, line = before[:i], before[i+1:]
	}
	if len(line) > orders.MaxLineLength || orderPart(line) != line {
		return &Completions{}
	}
	start := line[:strings.LastIndexAny(line, " \t@!")+1]
	s := subjectBelow(above)
	next := orders.Complete(start, s.scope(), d.Rules)
	c := &Completions{Typed: line[len(start):]}
	for _, spec := range next.Forms {
		c.Forms = append(c.Forms, Usage{spec.Syntax, spec.Help})
	}
	for _, choice := range d.candidates(s, start, next) {
		if typed := strings.ToLower(c.Typed); strings.HasPrefix(choice.Value, typed) && choice.Value != typed && len(c.Choices) < mostCompletions {
			c.Choices = append(c.Choices, choice)
		}
	}
	return c
}

func subjectBelow(text string) Subject {
	headings := headingLine.FindAllStringSubmatch(text, -1)
	if len(headings) == 0 {
		return Subject{}
	}
	last := headings[len(headings)-1]
	id, _ := strconv.Atoi(last[2]) // nine digits always fit
	if strings.EqualFold(last[1], "city") {
		return Subject{City: id}
	}
	return Subject{Unit: id}
}

func (d *Desk) candidates(s Subject, start string, next orders.Completion) (choices []Choice) {
	switch strings.ToLower(strings.TrimSpace(start)) {
	case "":
		next.Words = append(next.Words, "unit")
		if d.Rules.HasCities() {
			next.Words = append(next.Words, "city")
		}
	case "unit":
		for _, u := range d.Report.OwnUnits() {
			choices = append(choices, Choice{Value: strconv.Itoa(u.ID), Label: u.Name})
		}
	case "city":
		for _, c := range d.Report.OwnCities() {
			choices = append(choices, Choice{Value: strconv.Itoa(c.ID), Label: c.Name})
		}
	}
	expects := func(what string) bool {
		return slices.ContainsFunc(next.Expected, func(e string) bool { return strings.Contains(e, what) })
	}
	if region, _ := d.regionOf(s); region != nil && expects("unit number") {
		m := &menu{Desk: d, Subject: s, set: &orders.Set{}, region: region, unit: cmp.Or(d.units[s.Unit].it, &report.Unit{})}
		choices = append(choices, m.unitChoices(next.Forms[0])...)
	}
	if expects("faction number") {
		choices = append(choices, d.factionChoices()...)
	}
	// What the unit is made for is likelier than what comes first in the alphabet.
	if u := d.units[s.Unit].it; u != nil && u.Training != nil {
		other := func(word string) bool { return !slices.Contains(u.Training.Abilities, word) }
		own := slices.DeleteFunc(slices.Clone(next.Words), other)
		next.Words = slices.Concat(own, slices.DeleteFunc(next.Words, func(word string) bool { return !other(word) }))
	}
	for _, word := range next.Words {
		choices = append(choices, Choice{Value: word})
	}
	return choices
}
