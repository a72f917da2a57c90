package turn

import (
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// agenda is what a unit has to do besides the orders on its sheet. Few have one.
type agenda struct {
	jobs []scheduled
	// month is one that its leader has given it.
	month *Job
	// onArrival is what has waited for a journey's end since an earlier turn.
	onArrival []string
	// pursuit is what is left of a month order with a goal.
	pursuit string
}

type scheduled struct {
	Job
	phase rules.Phase
}

func (s *UnitState) plan() *agenda {
	if s.agenda == nil {
		s.agenda = &agenda{}
	}
	return s.agenda
}

func (t *Turn) schedule(job Job, phase rules.Phase) {
	plan := t.State(job.Unit).plan()
	if job.Spec.Month {
		plan.month = &job
		return
	}
	plan.jobs = append(plan.jobs, scheduled{job, phase})
	t.ordered |= 1 << phase
}

// Postpone has a unit's job done in a later phase.
func (t *Turn) Postpone(job Job, phase rules.Phase) { t.schedule(job, phase) }

// Schedule gives a unit, or with ALL its stack, an order of a phase that has not begun.
func (t *Turn) Schedule(u *world.Unit, c *orders.Command) {
	jobs := []Job{{Command: c, Faction: u.Faction, Unit: u}}
	if c.Inner() != c {
		jobs = t.relayed(jobs[0])
	}
	for _, job := range jobs {
		t.schedule(job, job.Spec.Phase)
	}
}

// phaseOf is the phase in which a command is carried out.
func (t *Turn) phaseOf(c *orders.Command) rules.Phase {
	if c.AfterJourney && c.Spec.Phase == rules.PhaseShoot && t.Rules.HasLateShots() {
		return rules.PhaseLateShots
	}
	if c.Spec.Phase == rules.PhaseForm && t.Rules.HasFormsInLine() {
		return rules.PhaseInstant
	}
	return c.Spec.Phase
}

// waits reports whether a command is an ability that is written after a journey.
func waits(c *orders.Command) bool {
	return c.AfterJourney && c.Inner().Spec.Phase == rules.PhaseAbility
}

// markEchoes lets the lines that a template shows as waiting at a journey's end
// go on waiting when they are mailed back, as they would if nothing were.
func markEchoes(u *world.Unit, sheet *orders.Sheet) {
	if len(u.OnArrival) == 0 || u.Ongoing != "" {
		return
	}
	if month := sheet.Month(); month != nil && month.Spec.IsJourney() {
		return
	}
	waiting := map[string]bool{}
	for _, line := range u.OnArrival {
		waiting[line] = true
	}
	for i := range sheet.Commands {
		if c := &sheet.Commands[i]; waiting[c.Understood] {
			c.AfterJourney = true
		}
	}
}

// Waiting lists the orders that wait for the end of a unit's journey.
func (t *Turn) Waiting(u *world.Unit) (commands []*orders.Command) {
	state := t.State(u)
	if state.agenda != nil {
		for _, line := range state.agenda.onArrival {
			if c := t.ParseKept(line); c != nil && c.Inner().Spec.Phase == rules.PhaseAbility {
				commands = append(commands, c)
			}
		}
	}
	for i := range state.sheet.Commands {
		if c := &state.sheet.Commands[i]; waits(c) {
			commands = append(commands, c)
		}
	}
	return commands
}
