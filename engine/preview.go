package engine

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/engine/internal/preview"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Forecast is what a faction's orders would bring if nobody else acted.
type Forecast struct {
	// Report is the report that would follow. Its errors are the faulty lines
	// and the refusals that can be foreseen. The numbers of new things in it
	// are not those that the turn will give.
	Report *report.Report
	// Doubts are the orders that work only with another faction's consent.
	Doubts []report.Error
	// GuessedLevel is the skill that others were taken to have with their weapons.
	GuessedLevel int
}

// Preview plays sealed orders on a world built from the faction's last report
// alone. It can't leak, as it has nothing that the player has not been sent.
// passwordHash is what a QUIT must match.
func Preview(last *report.Report, rs *rules.Ruleset, text orders.Text, passwordHash string) (*Forecast, error) {
	commands := map[int]orders.Command{}
	var named []int
	for c := range orders.Parse(text, rs).All() {
		commands[c.Line] = c
		named = append(named, c.Factions...)
	}
	try := func(willing bool) (*report.Report, error) {
		w, err := preview.World(last, rs, named, willing)
		if err != nil {
			return nil, fmt.Errorf("the report does not fit the rules: %w", err)
		}
		reader := w.Faction(last.Faction.ID)
		reader.PasswordHash = passwordHash
		outcome, err := Run(w, map[int]orders.Text{reader.ID: text})
		if err != nil {
			return nil, err
		}
		return outcome.Report(reader), nil
	}
	next, err := try(false)
	if err != nil {
		return nil, err
	}
	f := &Forecast{Report: next, GuessedLevel: preview.GuessedLevel}
	f.Doubts = slices.DeleteFunc(slices.Clone(next.Errors), func(e report.Error) bool { return !needsConsent(e) })
	if len(f.Doubts) > 0 || slices.ContainsFunc(next.Events, func(e report.Event) bool { return e.Kind == report.Blocked && e.Faction != 0 }) {
		if f.Report, err = try(true); err != nil {
			return nil, err
		}
	}
	own := map[int]bool{}
	for _, u := range last.OwnUnits() {
		own[u.ID] = true
	}
	for _, e := range f.Report.Events {
		own[e.To] = own[e.To] || e.Kind == report.Formed
	}
	f.Report.Errors = slices.DeleteFunc(f.Report.Errors, func(e report.Error) bool {
		return commands[e.Line].Quiet || unknowable(e, commands[e.Line], own)
	})
	f.Doubts = slices.DeleteFunc(f.Doubts, func(e report.Error) bool { return commands[e.Line].Quiet })
	return f, nil
}

func needsConsent(e report.Error) bool {
	return e.Code == report.NotAccepted || e.Code == report.NotAdmitted || e.Code == report.Guarded && e.Target != 0
}

// unknowable reports whether a refusal rests on what the report can't show:
// another faction's skills, orders, new units or distant units.
func unknowable(e report.Error, c orders.Command, own map[int]bool) bool {
	if e.Code == report.NoSuchUnit {
		_, teleport := c.Order.(orders.Cast)
		return teleport || len(c.Factions) > 0 || e.Line == 0 && strings.HasPrefix(e.Order, "cast")
	}
	return (e.Code == report.NotAPupil || e.Code == report.WrongSpell) && e.Target != 0 && !own[e.Target]
}
