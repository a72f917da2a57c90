package intake

import (
	"time"

	"github.com/turnpost/turnpost/engine/store"
)

const (
	// heldUpAfter is how long before its arrival a mail's Date must lie for it to
	// count as held up. It allows for a clock that has missed summer time.
	heldUpAfter = 2 * time.Hour
	// sameDelay is how much the delays of two mails from one wrong clock may differ.
	sameDelay = time.Minute
	// longestDelay is beyond the time for which any server holds mail.
	longestDelay = 10 * 24 * time.Hour
)

// datingOf is when a mail's orders were written, which can't be after it arrived.
func datingOf(date, arrived time.Time) store.Dating {
	if date.IsZero() || date.After(arrived) {
		return store.Dating{Written: arrived, Undated: date.IsZero()}
	}
	return store.Dating{Written: date}
}

// refuseIfOlder keeps a mail from replacing orders that are newer than it.
func (m mailedOrders) refuseIfOlder(s submission) *refusal {
	t := m.turn
	filed, _ := t.tx.Orders(t.number(), s.faction)
	arrived := m.message.serverTime
	if !arrived.IsZero() && arrived.Before(filed.Arrived) && !t.calendar.InFuture(filed.Arrived) {
		return passOver("")
	}
	dating := t.tx.Dating(t.number(), s.faction)
	if !m.isHeldUp(dating) {
		return nil
	}
	this := store.PassedOver{
		At: t.calendar.Now().Truncate(time.Second), Delay: m.delay(),
		Mail: digest(m.message.MessageID + m.message.Origin.Date.String()), Text: digest(s.text.Body),
	}
	if m.insists(dating.Passed, this) {
		return nil
	}
	dating.Passed = this
	t.tx.PutDating(s.faction, dating)
	const layout = "2 January 2006, 15:04 MST"
	return passOver("It is dated " + m.message.Origin.Date.UTC().Format(layout) + ", and seems to have been held up on its way.\n" +
		"If your clock is wrong and you do mean these orders, send them once more.\n")
}

func passOver(advice string) *refusal {
	return &refusal{reason: "this mail is older than the orders on file, so the newer set stands.", advice: advice, passedOver: true}
}

func (m mailedOrders) delay() time.Duration { return m.message.arrived.Sub(m.message.Origin.Date) }

func (m mailedOrders) isHeldUp(filed store.Dating) bool {
	date := m.message.Origin.Date
	if date.IsZero() || !date.Before(filed.Written) || m.turn.calendar.InFuture(filed.Written) {
		return false
	}
	// Orders from the web overtake even a mail that is quick.
	if m.delay() < heldUpAfter && !filed.Exact {
		return false
	}
	// With no Date to compare, one from before this turn is likelier a wrong clock's.
	return !filed.Undated || date.After(m.turn.state.Since)
}

// insists reports whether the player, told that a set was passed over, has sent
// it again, or another by the same wrong clock.
func (m mailedOrders) insists(earlier, this store.PassedOver) bool {
	if earlier.At.IsZero() || m.message.arrived.Before(earlier.At) || this.Mail == earlier.Mail {
		return false
	}
	wrongClock := (this.Delay-earlier.Delay).Abs() < sameDelay || this.Delay > longestDelay
	return this.Text == earlier.Text || wrongClock
}
