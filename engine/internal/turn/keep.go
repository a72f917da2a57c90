package turn

import (
	"cmp"
	"slices"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// keepStanding files the @ lines and TURN blocks for the next turn, and lets go
// of the orders, which take much memory.
func keepStanding(t *Turn) {
	t.jobs = nil
	for _, f := range t.Factions {
		f.Standing = t.keep(Job{Faction: f}, t.Of(f).sheet.Next(false))
		t.Of(f).sheet = &noOrders
	}
	for _, c := range t.Cities() {
		c.Standing = t.keep(Job{Faction: c.Faction, City: c}, t.citySheet(c).Next(false))
		notePlans(c.Faction, t.citySheet(c))
	}
	for u := range t.Units() {
		state := t.State(u)
		u.Ongoing = cmp.Or(u.Ongoing, state.pursuit())
		u.OnArrival = t.keep(Job{Faction: u.Faction, Unit: u}, u.OnArrival)
		u.Standing = t.keep(Job{Faction: u.Faction, Unit: u}, state.sheet.Next(u.Ongoing != "" || len(u.OnArrival) > 0))
		// A goal may be as far off as a player likes.
		if u.Ongoing != endless && state.pursuit() == "" {
			notePlans(u.Faction, state.sheet)
		}
		state.sheet, state.Month, state.agenda = &noOrders, nil, nil
	}
}

// endless is the ongoing order behind which TURN blocks may wait for ever.
var endless = orders.Format(orders.Auto{})

// notePlans finds a TURN block that covers the next turn. One that repeats does
// not, or a player who has left would never be missed.
func notePlans(f *world.Faction, sheet *orders.Sheet) {
	if slices.ContainsFunc(sheet.Later, func(block orders.Later) bool { return !block.Repeat }) {
		f.Planned = f.IsPlayer()
	}
}

// keep returns one giver's lines, or none if they don't fit beside those that its
// faction keeps already. Without a limit they would pile up from turn to turn.
func (t *Turn) keep(by Job, lines []string) []string {
	if len(lines) == 0 {
		return lines
	}
	state, size := t.Of(by.Faction), 0
	for _, line := range lines {
		size += len(line)
	}
	if state.keptLines+len(lines) > orders.MaxKeptLines || state.keptBytes+size > orders.MaxKeptBytes {
		by.Command = &orders.Command{}
		t.Reject(by, keepsTooMuch)
		return nil
	}
	state.keptLines += len(lines)
	state.keptBytes += size
	return lines
}

var keepsTooMuch = Refuse(report.OverLimit,
	"Its orders for later turns are dropped, as a faction may keep only %d lines, of %d bytes in all.", orders.MaxKeptLines, orders.MaxKeptBytes)
