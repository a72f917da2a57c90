package gametest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

// Check is something that must hold in a game.
type Check interface {
	// mismatch says how it fails, or "".
	mismatch(*Game) string
}

// Checks is several checks, and itself a check.
type Checks []Check

func (c Checks) mismatch(g *Game) string {
	g.t.Helper()
	var all []string
	for _, check := range c {
		if text := check.mismatch(g); text != "" {
			all = append(all, text)
		}
	}
	return strings.Join(all, "\n")
}

type checkFunc func(*Game) string

func (f checkFunc) mismatch(g *Game) string { return f(g) }

// Want fails the test unless all the checks hold.
func (g *Game) Want(first Check, more ...Check) *Game {
	g.t.Helper()
	if text := (Checks{first, Checks(more)}).mismatch(g); text != "" {
		g.t.Fatalf("after turn %d:\n%s", g.World.Turn, text)
	}
	return g
}

// Holds reports whether a check holds.
func (g *Game) Holds(check Check) bool { return check.mismatch(g) == "" }

// subject is one entry of a world file, which may be missing.
type subject[E any] struct {
	name string
	find func(*world.File) *E
}

func (s subject[E]) change(d *draft, f fields[E]) {
	d.t.Helper()
	entry := s.find(d.file)
	if entry == nil {
		d.t.Fatalf("the scene changes %s before it has one", s.name)
	}
	f.setIn(entry)
}

var tallyOrder = cmp.Options{
	cmpopts.SortSlices(func(a, b world.TallyEntry) bool { return a.Key < b.Key }),
	cmpopts.SortSlices(func(a, b world.StallEntry) bool { return a.Key < b.Key }),
}

// mismatch sets the fields in a copy of the entry, which must change nothing.
func (s subject[E]) mismatch(g *Game, f fields[E]) string {
	got := s.find(g.File)
	if got == nil {
		return "there is no " + s.name
	}
	want := *got
	f.setIn(&want)
	if diff := cmp.Diff(want, *got, cmpopts.EquateEmpty(), tallyOrder); diff != "" {
		return fmt.Sprintf("%s (-want +got):\n%s", s.name, diff)
	}
	return ""
}

func (s subject[E]) gone() Check {
	return checkFunc(func(g *Game) string {
		switch {
		case s.find(g.File) != nil:
			return s.name + " is still there"
		case !slices.ContainsFunc(g.saves, func(f *world.File) bool { return s.find(f) != nil }):
			return "there never was a " + s.name
		}
		return ""
	})
}

// Told checks that the faction's last report has an event of some kind.
func (s Side) Told(kind report.Kind) Check {
	return checkFunc(func(g *Game) string {
		if len(g.Events(s, kind)) == 0 {
			return fmt.Sprintf("faction %d has no event %q", s, kind)
		}
		return ""
	})
}

// NotTold is the opposite of Told.
func (s Side) NotTold(kind report.Kind) Check {
	return checkFunc(func(g *Game) string {
		if events := g.Events(s, kind); len(events) > 0 {
			return fmt.Sprintf("faction %d has the events %v", s, events)
		}
		return ""
	})
}

// Blocked checks that a unit's faction was told once, in some words, that the
// way is barred, and that the unit has given up its path.
func Blocked(unit int, words string) Check {
	told := checkFunc(func(g *Game) string {
		events := g.Events(Side(g.Unit(unit).Faction), report.Blocked)
		if len(events) != 1 || !strings.Contains(events[0].Text, words) {
			return fmt.Sprintf("got %v, want unit %d to be blocked once, by %q", events, unit, words)
		}
		return ""
	})
	return Checks{told, Unit(unit).Ongoing("")}
}

// CityAt checks that a hex has a city, of any number.
func CityAt(x, y int) Check {
	return checkFunc(func(g *Game) string {
		if !slices.ContainsFunc(g.File.Cities, func(c world.CityEntry) bool { return c.X == x && c.Y == y }) {
			return fmt.Sprintf("there is no city at (%d,%d)", x, y)
		}
		return ""
	})
}
