package turn

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// Play runs a phase, or several that are joined, which go region by region.
func (t *Turn) Play(phases []rules.Phase) {
	t.eachStep(phases, func(step Step) func(*Turn) { return step.Before })
	if len(phases) == 1 {
		// All are gathered first, so that a unit that moves on acts only once.
		t.begin(phases[0])
		t.jobs = t.worldJobs(t.jobs[:0])
		t.run(t.jobs)
	} else {
		t.playByRegion(phases)
	}
	t.eachStep(phases, func(step Step) func(*Turn) { return step.After })
	t.SettleGifts()
	t.CloseJournals()
}

func (t *Turn) eachStep(phases []rules.Phase, part func(Step) func(*Turn)) {
	for _, phase := range phases {
		t.begin(phase)
		for _, step := range t.steps[phase] {
			if do := part(step); do != nil {
				do(t)
			}
		}
	}
}

func (t *Turn) playByRegion(phases []rules.Phase) {
	for _, r := range t.Regions {
		for _, phase := range phases {
			t.begin(phase)
			t.jobs = t.regionJobs(t.jobs[:0], r)
			t.run(t.jobs)
			for _, step := range t.steps[phase] {
				if step.Region != nil {
					step.Region(t, r)
				}
			}
		}
	}
}

func (t *Turn) begin(phase rules.Phase) {
	if phase != t.phase && len(t.dice) > 0 {
		t.dice = map[*world.Region]*dice.Dice{}
	}
	if phase != t.phase {
		t.sharers = sharers{}
	}
	t.phase, t.job = phase, nil
	t.BeginPhase()
}

func (t *Turn) worldJobs(jobs []Job) []Job {
	if !t.ordered.has(t.phase) {
		return jobs
	}
	for _, f := range t.Factions {
		jobs = t.sheetJobs(jobs, t.Of(f).sheet, Job{Faction: f})
	}
	for _, r := range t.Regions {
		jobs = t.regionJobs(jobs, r)
	}
	return jobs
}

// regionJobs appends the phase's orders in a region, in execution order.
func (t *Turn) regionJobs(jobs []Job, r *world.Region) []Job {
	if !t.ordered.has(t.phase) {
		return jobs
	}
	if c := r.City; c != nil {
		jobs = t.sheetJobs(jobs, t.citySheet(c), Job{Faction: c.Faction, City: c})
	}
	// At sea there is no month's work to do, only the voyage.
	monthsOff := r.Terrain.Water && !t.Rules.Month.AtSea && t.phase.Info().Work
	for u := range r.Units() {
		state := t.State(u)
		if state.phases.has(t.phase) {
			jobs = t.sheetJobs(jobs, state.sheet, Job{Faction: u.Faction, Unit: u})
		}
		if state.agenda != nil {
			for _, job := range state.agenda.jobs {
				if job.phase == t.phase {
					jobs = append(jobs, job.Job)
				}
			}
		}
		if state.Month != nil && state.monthPhase == t.phase && !monthsOff {
			jobs = append(jobs, state.monthJob(u))
		}
	}
	return jobs
}

// sheetJobs appends a sheet's orders of this phase, but for its month order and
// those that wait for its end.
func (t *Turn) sheetJobs(jobs []Job, sheet *orders.Sheet, by Job) []Job {
	for i := range sheet.Commands {
		by.Command = &sheet.Commands[i]
		if t.phaseOf(by.Command) == t.phase && !by.Spec.Month && !waits(by.Command) {
			jobs = append(jobs, by)
		}
	}
	return jobs
}

// Cancelled reports whether a job's unit has died, changed sides or lost its month
// since the phase began.
func (t *Turn) Cancelled(job Job) bool {
	u := job.Unit
	return u != nil && (u.Region() == nil || u.Faction != job.Faction || job.Spec.Month && t.State(u).Month != job.Command)
}

type batch struct {
	*handler
	jobs []Job
}

func (t *Turn) run(jobs []Job) {
	var batches []batch
	var region *world.Region
	t.lineUp(jobs)
	for i := range jobs {
		job := &jobs[i]
		if t.Cancelled(*job) {
			continue
		}
		if job.Unit != nil && job.Unit.Region() != region {
			region, batches = job.Unit.Region(), t.settle(batches, false)
		}
		h := handlers[job.Spec.Type]
		t.job = job
		if refusal := t.permit(job); refusal != nil {
			t.Reject(*job, refusal)
		} else if h.many == nil || h.ready != nil && h.ready(t, *job) {
			t.runOne(h, job)
		} else if i := slices.IndexFunc(batches, func(b batch) bool { return b.handler == h }); i >= 0 {
			batches[i].jobs = append(batches[i].jobs, *job)
		} else {
			batches = append(batches, batch{h, []Job{*job}})
		}
	}
	t.settle(batches, true)
	t.job = nil
}

func (t *Turn) runOne(h *handler, job *Job) {
	refusal := h.one(t, *job)
	t.Reject(*job, refusal)
	t.orderDone()
	if refusal == nil {
		t.catchUp(job)
	}
}

// settle runs the batches that are complete, and returns the others.
func (t *Turn) settle(batches []batch, all bool) []batch {
	return slices.DeleteFunc(batches, func(b batch) bool {
		if b.worldwide && !all {
			return false
		}
		t.job = &b.jobs[0]
		b.many(t, b.jobs)
		t.orderDone()
		return true
	})
}

func (t *Turn) orderDone() {
	if t.AfterOrder != nil {
		t.AfterOrder()
	}
}

// Phase is the one in play.
func (t *Turn) Phase() rules.Phase { return t.phase }

// SetCurrent names the job that a handler of many is working on, for Doing.
func (t *Turn) SetCurrent(job *Job) { t.job = job }

// Current is the order being carried out.
func (t *Turn) Current() *orders.Command { return t.job.Command }

// Doing says how far the turn has come, for the message of a failure.
func (t *Turn) Doing() string {
	where := fmt.Sprintf("phase %q", t.phase)
	if t.job == nil {
		return where
	}
	where += fmt.Sprintf(", faction %d", t.job.Faction.ID)
	if t.job.Unit != nil {
		where += fmt.Sprintf(", unit %d", t.job.Unit.ID)
	} else if t.job.City != nil {
		where += fmt.Sprintf(", city %d", t.job.City.ID)
	}
	return where + fmt.Sprintf(", order %q", t.job.Understood)
}
