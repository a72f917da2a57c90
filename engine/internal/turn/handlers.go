package turn

import (
	"reflect"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

// Job is one order to carry out, with who gave it.
type Job struct {
	*orders.Command
	Faction *world.Faction
	// Unit is nil for an order that stood under no unit.
	Unit *world.Unit
	// City is set for an order that stood under one.
	City *world.City
	// relay is set for an order that came by ALL.
	relay *relay
}

// region is where the order is given; nil for a faction's.
func (j Job) region() *world.Region {
	switch {
	case j.Unit != nil:
		return j.Unit.Region()
	case j.City != nil:
		return j.City.Region
	}
	return nil
}

// Request is a Job whose order is known to be an O.
type Request[O orders.Order] struct {
	Job
	Order O
}

// handler has either one, or many for orders that are settled together.
type handler struct {
	one  func(*Turn, Job) *Refusal
	many func(*Turn, []Job)
	// ready, in a handler that has both, picks the jobs that are done at once.
	ready func(*Turn, Job) bool
	// worldwide is whether many wants the whole phase rather than one region.
	worldwide bool
}

// handlers is filled at start-up and never decides the order of play.
var handlers = map[reflect.Type]*handler{}

func register[O orders.Order](h *handler) { registerType(reflect.TypeFor[O](), h) }

func registerType(order reflect.Type, h *handler) {
	if handlers[order] != nil {
		panic("two handlers for " + order.String())
	}
	handlers[order] = h
}

// Handled reports whether a form of order has a handler.
func Handled(spec *orders.Spec) bool { return handlers[spec.Type] != nil }

// Handle registers what a unit's order does.
func Handle[O orders.Order](do func(*Turn, *world.Unit, O) *Refusal) {
	register[O](&handler{one: func(t *Turn, job Job) *Refusal { return do(t, job.Unit, job.Order.(O)) }})
}

// HandleFaction registers what a faction's order does.
func HandleFaction[O orders.Order](do func(*Turn, *world.Faction, O) *Refusal) {
	register[O](&handler{one: func(t *Turn, job Job) *Refusal { return do(t, job.Faction, job.Order.(O)) }})
}

// HandleCity registers what a city's order does.
func HandleCity[O orders.Order](do func(*Turn, *world.City, O) *Refusal) {
	register[O](&handler{one: func(t *Turn, job Job) *Refusal { return do(t, job.City, job.Order.(O)) }})
}

// HandleRegion registers a contested order. Its handler gets a region's
// requests together, after the phase's other orders there.
func HandleRegion[O orders.Order](do func(*Turn, *world.Region, []Request[O])) {
	register[O](&handler{many: func(t *Turn, jobs []Job) { do(t, jobs[0].Unit.Region(), requests[O](jobs)) }})
}

// HandleLast is Handle for an order that waits for the phase's others in its
// region, unless it is ready in its own place.
func HandleLast[O orders.Order](do func(*Turn, *world.Unit, O) *Refusal, ready func(*Turn, *world.Unit, O) bool) {
	one := func(t *Turn, job Job) *Refusal { return do(t, job.Unit, job.Order.(O)) }
	register[O](&handler{
		ready: func(t *Turn, job Job) bool { return ready(t, job.Unit, job.Order.(O)) },
		one:   one,
		many: func(t *Turn, jobs []Job) {
			for i, job := range jobs {
				t.SetCurrent(&jobs[i])
				t.Reject(job, one(t, job))
			}
		},
	})
}

// HandleWorld registers an order whose handler gets all requests together.
func HandleWorld[O orders.Order](do func(*Turn, []Request[O])) {
	register[O](&handler{worldwide: true, many: func(t *Turn, jobs []Job) { do(t, requests[O](jobs)) }})
}

// HandleTogether is HandleWorld for orders of several types, of which it takes one each.
func HandleTogether(do func(*Turn, []Job), samples ...orders.Order) {
	h := &handler{worldwide: true, many: do}
	for _, sample := range samples {
		registerType(reflect.TypeOf(sample), h)
	}
}

func requests[O orders.Order](jobs []Job) []Request[O] {
	list := make([]Request[O], len(jobs))
	for i, job := range jobs {
		list[i] = Request[O]{job, job.Order.(O)}
	}
	return list
}

// OneByOne splits each request that lists several targets into one for each, if
// its faction has the effort. next gives the order for the target after an order's own.
func OneByOne[O orders.Order](t *Turn, listed []Request[O], next func(O) *O) []Request[O] {
	single := make([]Request[O], 0, len(listed))
	for _, req := range listed {
		start := len(single)
		single = append(single, req)
		for o := next(req.Order); o != nil; o = next(*o) {
			single = append(single, Request[O]{req.Job, *o})
		}
		if refusal := t.Exert(req.Faction, (len(single)-start)*orders.EntryEffort); refusal != nil {
			t.Reject(req.Job, refusal)
			single = single[:start]
		}
	}
	return single
}
