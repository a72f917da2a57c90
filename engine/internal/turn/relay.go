package turn

import (
	"cmp"
	"reflect"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	HandleWorld(func(t *Turn, requests []Request[orders.All]) {
		// They come last in their phase, when the stacks are as they will stay.
		var now []Job
		for _, r := range requests {
			t.SetCurrent(&r.Job)
			for _, job := range t.relayed(r.Job) {
				if phase := job.Spec.Phase; phase == rules.PhaseInstant || phase == rules.PhaseStack {
					now = append(now, job)
				} else {
					t.schedule(job, t.phaseOf(job.Command))
				}
			}
		}
		t.run(now)
	})
}

// relay is one ALL order on its way through a stack.
type relay struct {
	// from is the leader's order.
	from Job
	// open counts the members that have not refused it.
	open int
	// refusal is the most telling so far.
	refusal *Refusal
}

// refused notes that a member can't, and reports whether none can.
func (r *relay) refused(refusal *Refusal) (byAll bool) {
	if r.refusal == nil || r.refusal.Code == report.WrongUnit {
		r.refusal = refusal
	}
	r.open--
	return r.open == 0
}

// passedOn holds the orders that each unit has been given by ALL.
var passedOn = NewTable[*world.Unit, []*orders.Command]()

// relayed turns a leader's ALL into a job for each of its faction's members that may take it.
func (t *Turn) relayed(all Job) (jobs []Job) {
	leader, command := all.Unit, all.Inner()
	if refusal := cmp.Or(MustLead(leader), t.Exert(all.Faction, leader.Followers()*orders.EntryEffort)); refusal != nil {
		t.Reject(all, refusal)
		return nil
	}
	r, barred := &relay{from: all}, ""
	for _, u := range leader.WithFollowers() {
		why := command.Spec.Bars(u.Type)
		if u.Faction == all.Faction && why == "" && !t.ownKinds(u)[kindOf(command)] {
			jobs = append(jobs, Job{Command: command, Faction: u.Faction, Unit: u, relay: r})
			passedOn.In(t)[u] = append(passedOn.In(t)[u], command)
		} else if u == leader {
			barred = why
		}
	}
	r.open = len(jobs)
	if r.open == 0 && barred != "" {
		t.Reject(all, Refuse(report.WrongUnit, "Nobody in the stack takes it. %s", barred))
	}
	return jobs
}

// orderKind is what makes two orders alike: that both take the month, or else
// their type, and any ability that they use.
type orderKind struct {
	order   reflect.Type
	ability *rules.Ability
}

func kindOf(c *orders.Command) orderKind {
	if c.Spec.Month {
		return orderKind{}
	}
	use, _ := c.Order.(orders.Use)
	return orderKind{c.Spec.Type, use.Ability}
}

var kindsOrdered = NewTable[*world.Unit, map[orderKind]bool]()

// ownKinds are those of a unit's own orders. Firing at will gives way to any other.
func (t *Turn) ownKinds(u *world.Unit) map[orderKind]bool {
	kinds, known := kindsOrdered.In(t)[u]
	if known {
		return kinds
	}
	sheet := t.State(u).sheet
	kinds = map[orderKind]bool{{}: sheet.SpoiltMonth}
	for i := range sheet.Commands {
		if c := &sheet.Commands[i]; !c.AtWill() {
			kinds[kindOf(c)] = true
		}
	}
	kindsOrdered.In(t)[u] = kinds
	return kinds
}
