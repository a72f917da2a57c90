package movement

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// trail is the stretch of a way that has not been told yet. A report gives only its ends.
type trail struct {
	members     []*world.Unit
	origin, end *world.Region
	// verb is "" if there is nothing to tell.
	verb string
	// ship is the one that they are aboard, if they sail.
	ship *world.Structure
}

// note adds a step. A change of gait begins a new stretch.
func (w *trail) note(t *turn.Turn, verb string, to *world.Region) {
	if verb != w.verb {
		w.tellWay(t)
	}
	w.verb, w.end = verb, to
}

func (w *trail) tellWay(t *turn.Turn) {
	if w.verb == "" {
		return
	}
	for _, u := range w.members {
		if u.Region() != nil && !u.Empty() {
			w.tell(t, u)
		}
	}
	w.origin, w.verb = w.end, ""
}

func (w *trail) tell(t *turn.Turn, u *world.Unit) {
	e := report.Event{Kind: report.Moved, Origin: turn.At(w.origin), Place: turn.At(w.end)}
	if w.ship == nil {
		t.Tell(u, e, "%s from %s to %s.", w.verb, w.origin, w.end)
		return
	}
	e.Kind, e.Ship = report.Sailed, w.ship.ID
	t.Tell(u, e, "%s on %s from %s to %s.", w.verb, w.ship, w.origin, w.end)
}
