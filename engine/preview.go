package engine

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/movement"
	"github.com/turnpost/turnpost/engine/internal/preview"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Forecast is what a faction's orders would bring if nobody else acted.
type Forecast struct {
	// Report is the report that would follow. Its errors are the faulty lines
	// and the refusals that can be foreseen. The numbers of new things in it
	// are not those that the turn will give, so its texts call a formed unit
	// NEW and its FORM number.
	Report *report.Report
	// Aliases gives the FORM number of each formed unit, by its made-up number.
	Aliases map[int]int
	// Doubts are the orders that work only with another faction's consent.
	Doubts []report.Error
	// Risks are the orders that were refused after a battle, theft or spell that may go otherwise.
	Risks []report.Error
	// HostileStrangers is set if units of no known faction were taken for enemies.
	HostileStrangers bool
	// GuessedLevel is the skill that others were taken to have with their weapons.
	GuessedLevel int
	// Routes are those of the stacks that would travel.
	Routes []Route
}

// UnitName names a unit of the forecast as its texts do.
func (f *Forecast) UnitName(id int, name string) string {
	u := world.Unit{ID: id, Name: name, Alias: f.Aliases[id]}
	return u.String()
}

// Preview plays sealed orders on a world built from the faction's last report
// alone. It can't leak, as it has nothing that the player has not been sent.
// passwordHash is what a QUIT must match.
func Preview(last *report.Report, rs *rules.Ruleset, text orders.Text, passwordHash string) (*Forecast, error) {
	commands := map[int]orders.Command{}
	var premise preview.Premise
	for c := range orders.Parse(text, rs).All() {
		commands[c.Line] = c
		// Any further ones come of a list of others' new units, which no preview has.
		if len(c.Factions) > 0 {
			premise.Named = append(premise.Named, c.Factions[0])
		}
	}
	var routes []Route
	try := func() (*report.Report, error) {
		w, err := preview.World(last, rs, premise)
		if err != nil {
			return nil, fmt.Errorf("the report does not fit the rules: %w", err)
		}
		reader := w.Faction(last.Faction.ID)
		reader.PasswordHash = passwordHash
		t := turn.New(w, slices.Concat(systems, []turn.System{movement.Tracking}))
		t.Previewing = true
		preview.KeepGuests(t, last)
		outcome, err := play(t, map[int]orders.Text{reader.ID: text}, func(rules.Phase) error { return nil })
		if err != nil {
			return nil, err
		}
		routes = routesOf(t, reader)
		return outcome.Report(reader), nil
	}
	next, err := try()
	if err == nil && attacksStrangers(last, next) {
		premise.HostileStrangers = true
		next, err = try()
	}
	if err != nil {
		return nil, err
	}
	f := &Forecast{Report: next, HostileStrangers: premise.HostileStrangers, GuessedLevel: preview.GuessedLevel}
	f.Doubts = slices.DeleteFunc(slices.Clone(next.Errors), func(e report.Error) bool { return !needsConsent(e) })
	if len(f.Doubts) > 0 || slices.ContainsFunc(next.Events, func(e report.Event) bool { return e.Kind == report.Blocked && e.Faction != 0 }) {
		premise.Willing = true
		if f.Report, err = try(); err != nil {
			return nil, err
		}
	}
	f.Routes = routes
	f.Aliases = map[int]int{}
	for _, e := range f.Report.Events {
		if e.Kind == report.Formed {
			f.Aliases[e.To] = e.Amount
		}
	}
	// An order from an earlier turn has no line.
	commandOf := func(e report.Error) orders.Command {
		if e.Line != 0 {
			return commands[e.Line]
		}
		kept, _ := orders.ParseLine(e.Order, rs) // an error leaves no order
		return kept
	}
	quiet := func(e report.Error) bool { return commands[e.Line].Quiet }
	f.Report.Errors, f.Doubts = slices.DeleteFunc(f.Report.Errors, quiet), slices.DeleteFunc(f.Doubts, quiet)
	if len(f.Report.Errors) > 0 {
		f.sift(preview.NewJudge(last, f.Report, rs), commandOf, rs)
	}
	return f, nil
}

// sift leaves among the errors only those that are certain.
func (f *Forecast) sift(judge *preview.Judge, commandOf func(report.Error) orders.Command, rs *rules.Ruleset) {
	certain := f.Report.Errors[:0]
	for _, e := range f.Report.Errors {
		c := commandOf(e)
		if rs.HasGuarding() && e.Code == report.Guarded && e.Target != 0 {
			// A second guard takes an alliance, which is more than the trial assumed.
			if _, guards := c.Order.(orders.Guard); guards {
				continue
			}
			// Else no consent would help.
			f.Doubts = slices.DeleteFunc(f.Doubts, func(doubt report.Error) bool {
				return doubt.Line == e.Line && doubt.Unit == e.Unit && doubt.Order == e.Order
			})
		}
		switch {
		case judge.Unknowable(e, c):
		case judge.Chancy(e, c):
			f.Risks = append(f.Risks, e)
		default:
			certain = append(certain, e)
		}
	}
	f.Report.Errors = certain
}

// attacksStrangers reports whether a faction that has enemies was refused an
// attack while units of no known faction are in sight.
func attacksStrangers(last, next *report.Report) bool {
	anonymous := func(region report.Region) bool {
		return slices.ContainsFunc(region.Units, func(u report.Unit) bool { return u.Faction == 0 })
	}
	if !slices.ContainsFunc(next.Errors, func(e report.Error) bool { return e.Code == report.NotAtWar }) {
		return false
	}
	// An enemy of whom nothing is in sight does not outlive the preview's turn.
	declares := slices.ContainsFunc(next.Events, func(e report.Event) bool { return e.Kind == report.AttitudeChanged && e.Key == rules.Hostile.String() })
	return (len(preview.Foes(last)) > 0 || declares) && slices.ContainsFunc(last.Regions, anonymous)
}

func needsConsent(e report.Error) bool {
	return e.Code == report.NotAccepted || e.Code == report.NotAdmitted || e.Code == report.Guarded && e.Target != 0
}
