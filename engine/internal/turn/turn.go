// Package turn is what the systems of the engine share while a turn is played:
// the world, everyone's orders, the dice, and what each faction is told.
package turn

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/dice"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Turn is one turn in play.
type Turn struct {
	*world.World
	// Watch says who sees what.
	Watch *vision.Watch
	// News is the turn's newspaper.
	News []report.Article
	// Ended holds the factions that have left the game this turn.
	Ended []*world.Faction
	// Previewing is set if the turn is only a forecast.
	Previewing bool
	// AfterOrder, if set, is called after each order or batch of them.
	AfterOrder func()

	systems []System
	steps   [maxPhases][]Step
	tables  []any
	// ordersLocked is whether any effect of the rules allows or forbids an order.
	ordersLocked bool
	monthsFixed  bool

	phase rules.Phase
	job   *Job
	// jobs is the room in which each phase gathers its own.
	jobs       []Job
	dice       map[*world.Region]*dice.Dice
	units      []*UnitState
	factions   map[*world.Faction]*FactionState
	citySheets map[*world.City]*orders.Sheet
	formed     map[alias]*world.Unit
	parsed     map[string]*orders.Command
	sharers    sharers
	// ordered has a bit for each phase in which anyone has an order.
	ordered phaseSet
	// scanned is how far FreeNumber has searched one by one.
	scanned int
}

// UnitState is what the systems share of a unit, for one turn.
type UnitState struct {
	// Month is the unit's month order, from the time it is fixed until it is
	// done or lost.
	Month *orders.Command
	// Resumed is whether Month goes on from an earlier turn.
	Resumed bool
	// Paid is whether the treasury paid the unit.
	Moved, DiggingIn, Paid bool
	// A unit that is Spent attacks no more, one that is Routed is attacked no more,
	// and one that is Halted travels no more.
	Spent, Routed, Halted bool
	practised             bool
	// Journey is how far the one that it set out on has come.
	Journey Journey
	// Regroupings counts the times that it has joined a stack, or gone in or out.
	Regroupings int32

	// mailed is whether sheet came in this turn's orders.
	mailed bool
	// monthIsNew is whether Month was written for just this turn, so that its loss is news.
	monthIsNew bool
	sheet      *orders.Sheet
	agenda     *agenda
	// phases are those of the sheet's orders but for its month's, and monthPhase
	// is that of Month. They spare a large turn most looks at the orders.
	phases     phaseSet
	monthPhase rules.Phase
}

// Journey is the state of a unit's journey in a turn.
type Journey uint8

// The states. A unit that has SetOut and has nothing Ongoing has given up.
const (
	NoJourney Journey = iota
	SetOut
	Arrived
	// Faulty is for a unit whose month order could not be read.
	Faulty
)

// FactionState is what the systems share of a faction, for one turn.
type FactionState struct {
	Log
	Status report.Status
	// New is whether this is the faction's first report.
	New bool
	// Sent is whether the faction sent orders.
	Sent bool
	// Away and Planned are whether a holiday, or a TURN block, covers this turn.
	Away, Planned bool
	// Triggers are what has happened to it that may bring on an event.
	Triggers []rules.Trigger
	// Accepts and Admits hold this turn's consents.
	Accepts, Admits map[*world.Faction]bool

	// Exploited holds the hexes that count against its martial points.
	Exploited map[*world.Region]bool
	// Place is its place among the players in the turn's initiative, from 1; 0 without lots.
	Place int

	initiative int
	sheet      *orders.Sheet
	numbers    *dice.Dice
	// These are what it has used of its limits.
	effort, keptLines, keptBytes int
}

type phaseSet uint64

// maxPhases is how many fit a phaseSet.
const maxPhases = 64

func (s phaseSet) has(p rules.Phase) bool { return s&(1<<p) != 0 }

// New prepares a world for play under some systems, or for a report on it as it
// stands. Steps of one phase run in the order of their systems.
func New(w *world.World, systems []System) *Turn {
	t := &Turn{
		World:      w,
		Watch:      vision.NewWatch(w),
		dice:       map[*world.Region]*dice.Dice{},
		units:      make([]*UnitState, 0, w.UnitCount()),
		factions:   make(map[*world.Faction]*FactionState, len(w.Factions)),
		citySheets: map[*world.City]*orders.Sheet{},
		formed:     map[alias]*world.Unit{},
		parsed:     map[string]*orders.Command{},
	}
	t.switchOn(systems)
	t.ordersLocked = slices.ContainsFunc(w.Rules.AllEffects(), locksOrders)
	for _, makeTable := range tableMakers {
		t.tables = append(t.tables, makeTable())
	}
	for _, f := range w.Everyone() {
		t.trackFaction(f)
	}
	states := make([]UnitState, w.UnitCount())
	unitCounts := map[*world.Faction]int{}
	for u := range w.Units() {
		t.trackUnit(u, &states[len(t.units)])
		unitCounts[u.Faction]++
	}
	for f, n := range unitCounts {
		t.Of(f).Events = make(EventLog, 0, 2*n) // what units do in a quiet turn
	}
	return t
}

func (t *Turn) trackFaction(f *world.Faction) {
	t.factions[f] = &FactionState{Status: report.Playing, sheet: &noOrders}
}

var noOrders orders.Sheet

func (t *Turn) trackUnit(u *world.Unit, state *UnitState) {
	u.Slot = len(t.units)
	state.sheet = &noOrders
	t.units = append(t.units, state)
}

// State returns the unit's state for this turn.
func (t *Turn) State(u *world.Unit) *UnitState { return t.units[u.Slot] }

// Of returns the faction's state for this turn.
func (t *Turn) Of(f *world.Faction) *FactionState { return t.factions[f] }

// Dice returns the chance of this phase in a region, or with nil in the world
// as a whole.
func (t *Turn) Dice(r *world.Region) *dice.Dice {
	if d := t.dice[r]; d != nil {
		return d
	}
	key := t.phase.Info().Key
	if r == nil {
		t.dice[r] = dice.New(t.Seed, key, t.Turn)
	} else {
		t.dice[r] = dice.New(t.Seed, key, t.Turn, r.X, r.Y)
	}
	return t.dice[r]
}

// Accepts reports whether host takes goods, people and teaching from guest.
func (t *Turn) Accepts(host, guest *world.Faction) bool {
	return host.Attitude(guest) >= rules.Friendly || t.Of(host).Accepts[guest]
}

// Admits reports whether host lets guest into what it holds.
func (t *Turn) Admits(host, guest *world.Faction) bool {
	return host.Attitude(guest) >= rules.Friendly || t.Of(host).Admits[guest] || host.TieTo(guest).Passage > 0
}
