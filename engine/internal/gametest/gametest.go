// Package gametest plays whole turns for tests: a world from file entries, real
// order text, and after each turn a check that nothing is lost in saving.
package gametest

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// T is what a test, a benchmark and a property have in common.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Game is a world under test.
type Game struct {
	// World is loaded anew after each turn, so pointers into it go stale.
	World *world.World
	// File is the world as it was last saved.
	File *world.File
	// Watch, if set, is called after each phase.
	Watch func(rules.Phase) error

	t       T
	sent    map[int]orders.Text
	reports map[int]*report.Report
}

// Hash stands in for the host's password hash.
func Hash(password string) string { return fmt.Sprintf("%x", password) }

// Orders sets a faction's orders for the next turn, without an envelope.
func (g *Game) Orders(faction int, text string) *Game {
	g.sent[faction] = orders.Seal(orders.Envelope{Text: orders.Text{Body: text}}, g.World.Rules, Hash)
	return g
}

// Mail takes the orders in a whole message. It does not check passwords.
func (g *Game) Mail(text string) *Game {
	for _, e := range orders.Split(text) {
		g.sent[e.Faction] = orders.Seal(e, g.World.Rules, Hash)
	}
	return g
}

// Turn plays a turn. The reports must have exactly the given errors, in order
// of faction and line.
func (g *Game) Turn(want ...report.Code) *Game {
	g.t.Helper()
	var got []report.Code
	var texts []string
	for _, e := range g.Play() {
		got, texts = append(got, e.Code), append(texts, e.String())
	}
	if !slices.Equal(got, want) {
		g.t.Fatalf("turn %d: got errors %v, want %v\n%s", g.World.Turn, got, want, strings.Join(texts, "\n"))
	}
	return g
}

// Play plays a turn, and returns the errors in all reports.
func (g *Game) Play() []report.Error {
	g.t.Helper()
	watch := g.Watch
	if watch == nil {
		watch = func(rules.Phase) error { return nil }
	}
	outcome, err := engine.RunWatched(g.World, g.sent, watch)
	if err != nil {
		g.t.Fatalf("%v", err)
	}
	return g.keep(outcome)
}

func (g *Game) keep(outcome *engine.Outcome) (errs []report.Error) {
	g.t.Helper()
	g.sent, g.reports = map[int]orders.Text{}, map[int]*report.Report{}
	for _, f := range outcome.Readers {
		g.reports[f.ID] = outcome.Report(f)
		errs = append(errs, g.reports[f.ID].Errors...)
	}
	g.reload()
	return errs
}

// reload goes on with the world as a store would give it back.
func (g *Game) reload() {
	g.t.Helper()
	saved := g.Export()
	g.File = &world.File{}
	err := g.File.ReadJSON(saved)
	if err == nil {
		g.World, err = g.File.Restore(g.World.Rules)
	}
	if err != nil {
		g.t.Fatalf("the saved world does not load: %v\n%s", err, saved)
	}
	if again := g.Export(); !bytes.Equal(saved, again) {
		g.t.Fatalf("the world was saved as\n%s\nand loaded as\n%s", saved, again)
	}
}

// Export returns the world file.
func (g *Game) Export() []byte {
	var out bytes.Buffer
	_ = g.World.File().WriteJSON(&out) // a buffer takes all
	return out.Bytes()
}

// Report returns a faction's last report, or nil if it got none.
func (g *Game) Report(faction int) *report.Report { return g.reports[faction] }

// Text returns a faction's last report as text.
func (g *Game) Text(faction int) string { return string(g.Report(faction).Text(g.World.Rules)) }

// Events returns the events of one kind in a faction's last report.
func (g *Game) Events(faction int, kind report.Kind) []report.Event {
	return slices.DeleteFunc(slices.Clone(g.Report(faction).Events), func(e report.Event) bool { return e.Kind != kind })
}

// Unit returns the entry of a unit that must exist.
func (g *Game) Unit(id int) world.UnitEntry {
	g.t.Helper()
	i := slices.IndexFunc(g.File.Units, func(u world.UnitEntry) bool { return u.ID == id })
	if i < 0 {
		g.t.Fatalf("there is no unit %d", id)
	}
	return g.File.Units[i]
}
