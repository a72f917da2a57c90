package turn

import (
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// catchUp follows a job that was carried out. If that has formed a unit among the
// instant orders, the unit's own come next, as they were written.
func (t *Turn) catchUp(job *Job) {
	if form, ok := job.Order.(orders.Form); ok && t.phase == rules.PhaseInstant {
		u := t.Lookup(job.Unit, orders.UnitRef{Alias: form.Alias})
		t.run(t.sheetJobs(nil, form.Sheet, Job{Faction: u.Faction, Unit: u}))
	}
}
