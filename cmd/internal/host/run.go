package host

import (
	"context"
	"fmt"
	"time"

	"github.com/turnpost/turnpost/engine/store"
)

// Run is the job for cron: fetch, play the turn if it is due, and send. With
// now, the turn is played whether it is due or not.
func (g *Game) Run(ctx context.Context, now bool) error {
	return g.exclusively(func() error {
		var failed failures
		// Due is judged as of before the fetch, so that the fetch has seen all
		// mail from before the deadline.
		started := g.now()
		_, err := g.fetch(ctx)
		if err != nil {
			g.noteFetchFailure(err)
			failed.add(fmt.Errorf("fetching failed, so no turn was played: %w", err))
		} else if due, err := g.checkSchedule(started, now); err != nil {
			failed.add(err)
		} else if due {
			_, err := g.turn()
			failed.add(err)
		}
		_, err = g.send(ctx, false)
		failed.add(err)
		return failed.orNil()
	})
}

// noteFetchFailure keeps quiet about a passing outage until it delays a turn.
func (g *Game) noteFetchFailure(cause error) {
	var due time.Time
	if g.store.View(func(tx *store.Tx) error { due = g.due(tx.State()); return nil }) != nil {
		return
	}
	if !Temporary(cause) || !due.IsZero() && !g.now().Before(due) {
		g.noteTrouble(fetching, cause)
	}
}

// startWaiting begins the wait for the next deadline.
func (g *Game) startWaiting(s *store.State) {
	first := s.Since.IsZero()
	s.Since, s.Due, s.Schedule, s.Reminded, s.Held = g.now(), time.Time{}, "", false, false
	if schedule := g.settings.Schedule; schedule != nil {
		deadlineAfter := schedule.After
		if first { // no turn has been run, late or otherwise
			deadlineAfter = schedule.Next
		}
		s.Due, s.Schedule = deadlineAfter(s.Since), schedule.String()
	}
}

// due is the next deadline, or zero. A changed schedule counts from when the
// settings were saved, so that setting one never plays a turn at once.
func (g *Game) due(s store.State) time.Time {
	schedule := g.settings.Schedule
	switch {
	case schedule == nil || s.Over:
		return time.Time{}
	case s.Schedule == schedule.String():
		return s.Due.In(schedule.Zone)
	case g.settings.Modified.After(s.Since) && g.settings.Modified.Before(g.now()):
		return schedule.Next(g.settings.Modified)
	}
	return schedule.Next(s.Since)
}

const timeLayout = "Monday 2 January 2006, 15:04 MST"

func (g *Game) nextDeadline(s store.State) string {
	switch due := g.due(s); {
	case s.Over:
		return "The game is over."
	case due.IsZero():
		return "The game master decides when the next turn is played."
	case s.Held && due.Equal(s.Due):
		return fmt.Sprintf("Turn %d is played once enough factions have sent orders, and at the latest on %s.",
			s.Turn+1, g.settings.Schedule.Next(due).Format(timeLayout))
	default:
		return fmt.Sprintf("Orders for turn %d close on %s.", s.Turn+1, due.Format(timeLayout))
	}
}

// checkSchedule says whether to play the turn, and reminds those who are late.
func (g *Game) checkSchedule(now time.Time, forced bool) (play bool, err error) {
	var s store.State
	if err := g.store.View(func(tx *store.Tx) error { s = tx.State(); return nil }); err != nil {
		return false, err
	}
	if g.settings.Schedule == nil && s.Schedule != "" {
		// The game is paused. Its deadline must not be found overdue when it resumes.
		err := g.store.Update(func(tx *store.Tx) error { tx.ChangeState(g.startWaiting); return nil })
		if err != nil {
			return false, err
		}
	}
	due := g.due(s)
	if forced || due.IsZero() {
		return forced && !s.Over, nil
	}
	changed := s.Schedule != g.settings.Schedule.String()
	remind := !now.Before(due.Add(-g.settings.RemindBefore.Duration))
	if !changed && now.Before(due) && (s.Reminded || !remind) {
		return false, nil
	}
	err = g.store.Update(func(tx *store.Tx) error {
		tx.ChangeState(func(s *store.State) {
			if changed {
				s.Due, s.Schedule, s.Reminded, s.Held = due, g.settings.Schedule.String(), false, false
			}
			players, late := roll(tx)
			switch {
			case now.Before(due) && remind:
				s.Reminded = true
				g.remind(tx, late, s.Turn+1, g.nextDeadline(*s))
			case now.Before(due):
			case players == 0:
				g.startWaiting(s)
			default:
				play = !g.hold(tx, s, now, players, late)
			}
		})
		return nil
	})
	return play, err
}

// roll counts the factions in play, and lists those with no orders on file.
func roll(tx *store.Tx) (players int, late []store.Account) {
	next := tx.State().Turn + 1
	for _, a := range tx.Accounts() {
		if a.Ended {
			continue
		}
		if players++; !tx.HasOrders(next, a.Faction) {
			late = append(late, a)
		}
	}
	return players, late
}

// hold puts the turn off while too many have sent nothing. It waits no longer
// than the next deadline, so that those who are gone can't stall the game.
func (g *Game) hold(tx *store.Tx, s *store.State, now time.Time, players int, late []store.Account) bool {
	limit := g.settings.Schedule.Next(s.Due)
	if g.settings.HoldPercent == 0 || len(late)*100 <= players*g.settings.HoldPercent || !now.Before(limit) {
		return false
	}
	if !s.Held {
		s.Held = true
		text := fmt.Sprintf("Turn %d is on hold, as %d of %d factions have sent no orders. It is played as soon as enough have, and at the latest on %s.",
			s.Turn+1, len(late), players, limit.Format(timeLayout))
		g.remind(tx, late, s.Turn+1, text)
		g.tellGM(tx, fmt.Sprintf("turn %d is on hold", s.Turn+1), text+"\n\n\"turnpost run --now\" plays it at once.\n")
	}
	return true
}

func (g *Game) remind(tx *store.Tx, late []store.Account, turn int, when string) {
	for _, a := range late {
		g.queue(tx, store.Letter{
			Faction: a.Faction, To: a.Email, Subject: fmt.Sprintf("reminder: no orders yet for turn %d", turn),
			Text: fmt.Sprintf("No orders for turn %d have come from %s (%d).\n\n%s\n\nA mail that says only #resend brings your last report again.\n", turn, a.Name, a.Faction, when),
		})
	}
}
