package intake

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/orders"
)

// checkGame refuses orders whose template is of a game with none of some names.
func checkGame(e orders.Envelope, names ...string) *refusal {
	label, labelled := e.Label()
	if !labelled || slices.ContainsFunc(names, label.Names) {
		return nil
	}
	r := refuse("they are for the game %q, and this is %q.", orders.CleanText(label.Game, orders.MaxName), names[0])
	r.advice = "Send them to that game's address. If they are meant for this one, delete each\nline that says  ; Orders for turn\n"
	return r
}

// timing is the turn that orders were written for, beside the one that comes next.
type timing struct{ writtenFor, next int }

func timingOf(e orders.Envelope, next int) timing {
	if label, labelled := e.Label(); labelled {
		return timing{label.Turn, next}
	}
	return timing{next, next}
}

// maxAhead is how many turns early orders may be, so that they can't pile up.
const maxAhead = 26

func (t timing) check() *refusal {
	if t.writtenFor <= t.next+maxAhead {
		return nil
	}
	r := refuse("they are for turn %d, and turn %d comes next.", t.writtenFor, t.next)
	r.advice = "If they are meant for that, delete each line that says  ; Orders for turn\n"
	return r
}

// early orders wait for their turn. They come after a restore or a rollback.
func (t timing) early() bool { return t.writtenFor > t.next }

func (t timing) late() bool { return t.writtenFor < t.next }

// warning goes below the first line of an answer, and is "" for orders on time.
func (t timing) warning() string {
	switch {
	case t.early():
		return fmt.Sprintf("Warning: these orders were written for turn %d, but turn %d comes next. They wait\nfor turn %[1]d, and do not count for turn %[2]d. If they should, send them again\nwithout the lines that say  ; Orders for turn\n", t.writtenFor, t.next)
	case t.late():
		return fmt.Sprintf("Warning: these orders were written for turn %d, but count for turn %d. Check them\nagainst your latest report.\n", t.writtenFor, t.next)
	}
	return ""
}
