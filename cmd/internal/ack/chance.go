package ack

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/report"
)

// deed words what an event would be, without giving one throw of the dice for a fact.
func (f forecast) deed(e report.Event) string {
	switch {
	case e.Kind == report.Starved && f.rules.HasFood():
		return fmt.Sprintf("Can't pay all its upkeep. Each who goes unfed dies with a chance of %d%%.", f.rules.Food.StarvePercent)
	case (e.Kind == report.Fell || e.Kind == report.Routed) && f.rules.HasOdds() && e.Deed != "":
		return "In one trial, " + strings.ToLower(e.Deed[:1]) + e.Deed[1:]
	case e.Kind == report.Stole:
		return "Tries to steal. That fails if it is seen, and a preview can't know how well others watch."
	case e.Kind == report.Cast && (e.Item != "" || e.Key != "") && f.rules.Skills.Find(e.Skill) != nil:
		return "Casts " + f.rules.Skills.Find(e.Skill).Name + ". How many come of it is left to chance."
	}
	return e.Deed
}

// foretold is an event in the words of a preview.
func (f forecast) foretold(e report.Event) report.Event {
	return reworded(e, f.deed(e))
}

func reworded(e report.Event, deed string) report.Event {
	if deed != e.Deed {
		e.Text, e.Deed = strings.TrimSuffix(e.Text, e.Deed)+deed, deed
	}
	return e
}

// risks words the refusals that hang on chance as warnings.
func (f forecast) risks() (problems []Problem) {
	for _, e := range f.Risks {
		p := f.problem(e)
		p.Text = "This hangs on how a battle, theft or spell goes. In one trial it is refused: " + p.Text
		problems = append(problems, p)
	}
	return problems
}

// isHunger reports whether an error only repeats that a unit starves.
func isHunger(e report.Error) bool { return e.Code == report.CannotPay && e.Order == "" }
