package turn

import (
	"fmt"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Refusal is a player's mistake: it changes nothing, and the turn goes on.
type Refusal struct {
	Code   report.Code
	Target int
	Text   string
}

// Refuse words a refusal.
func Refuse(code report.Code, format string, args ...any) *Refusal {
	return &Refusal{Code: code, Text: fmt.Sprintf(format, args...)}
}

// About names the other unit that a refusal concerns.
func (r *Refusal) About(u *world.Unit) *Refusal {
	r.Target = u.ID
	return r
}

// Reject reports a refusal of a job, if there is one. An order for a whole
// stack is refused once, if all refuse it.
func (t *Turn) Reject(job Job, refusal *Refusal) {
	if refusal == nil {
		return
	}
	t.giveUp(job, refusal)
	if job.relay != nil {
		if !job.relay.refused(refusal) {
			return
		}
		job, refusal = job.relay.from, job.relay.refusal
	}
	e := report.Error{Code: refusal.Code, Target: refusal.Target, Line: job.Line, Order: job.Text, Text: refusal.Text}
	switch {
	case job.Spec != nil && job.Spec.Scope == orders.ForFaction: // it only stood in a unit's or city's block
	case job.Unit != nil:
		e.Unit, e.Name = job.Unit.ID, job.Unit.Name
	case job.City != nil:
		e.City, e.Name = job.City.ID, job.City.Name
	}
	t.Of(job.Faction).Errors = append(t.Of(job.Faction).Errors, e)
}

// RejectPart refuses a part of the order being carried out, whose rest goes on.
func (t *Turn) RejectPart(refusal *Refusal) { t.Reject(*t.job, refusal) }

// RejectEntry refuses one of a job's steps or pupils, which count from 0. Of lines that
// add up, it names the one that gave it.
func (t *Turn) RejectEntry(job Job, entry int, refusal *Refusal) {
	job.Command = job.Part(entry)
	t.Reject(job, refusal)
}

// RejectPartAt is RejectEntry for the order being carried out.
func (t *Turn) RejectPartAt(entry int, refusal *Refusal) { t.RejectEntry(*t.job, entry, refusal) }

// TellError reports an error of a unit that none of its orders is to blame for.
func (t *Turn) TellError(u *world.Unit, code report.Code, format string, args ...any) {
	state := t.Of(u.Faction)
	state.Errors = append(state.Errors, report.Error{Code: code, Unit: u.ID, Name: u.Name, Text: fmt.Sprintf(format, args...)})
}
