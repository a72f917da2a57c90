package engine

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine/internal/ending"
	"github.com/turnpost/turnpost/engine/internal/factions"
	"github.com/turnpost/turnpost/engine/internal/mapgen"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/view"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Generate makes a world with room for a number of players, and none in it.
func Generate(rs *rules.Ruleset, seed uint64, players int) *world.World {
	w := mapgen.Generate(rs, seed, players)
	turn.New(w, systems).Found()
	return w
}

// Survey lets every faction look around in a world that no turn has led to,
// such as one from a file.
func Survey(w *world.World) *Outcome {
	t := turn.New(w, systems)
	for _, f := range w.Factions {
		t.Of(f).New = w.Turn == 0
	}
	view.Observe(t)
	return outcome(t)
}

// Newcomer is a faction that is to join.
type Newcomer struct {
	Name, Email string
	// Trait and Handicap are keys, or "" for none.
	Trait, Handicap string
	// PasswordHash is called with the faction's number.
	PasswordHash func(faction int) string
}

// Check says why the faction could not join under some rules.
func (n Newcomer) Check(rs *rules.Ruleset) error {
	return cmp.Or(orders.CheckName(n.Name), offered(&rs.Traits, "trait", n.Trait), offered(&rs.Handicaps, "handicap", n.Handicap))
}

func offered[T rules.Named](catalog *rules.Catalog[T], kind, key string) error {
	var none T
	switch {
	case key == "" || catalog.Find(key) != none:
		return nil
	case len(catalog.All) == 0:
		return fmt.Errorf("the ruleset has no %ss", kind)
	}
	return fmt.Errorf("there is no %s %q; choose from %s", kind, key, strings.Join(catalog.Keys(), ", "))
}

// Remove ends a faction between turns, as QUIT would.
func Remove(w *world.World, f *world.Faction) {
	t := turn.New(w, systems)
	t.Of(f).Status = report.Resigned
	factions.Dissolve(t)
	w.SettleGifts()
}

// ErrNoRoom is why a faction can't join a world that is full.
var ErrNoRoom = errors.New("the map has no room for another faction")

// Join adds factions with their starting units. They are the only readers of
// the outcome. After an error w is spoilt.
func Join(w *world.World, newcomers ...Newcomer) (*Outcome, error) {
	t := turn.New(w, systems)
	var joined []*world.Faction
	for _, n := range newcomers {
		if err := n.Check(w.Rules); err != nil {
			return nil, err
		}
		home := mapgen.TakeStart(w)
		if home == nil {
			return nil, ErrNoRoom
		}
		f := &world.Faction{ID: w.LastFaction + 1, Name: n.Name, Email: n.Email}
		for w.Party(f.ID) != nil {
			f.ID++
		}
		if f.ID > orders.MaxNumber {
			return nil, fmt.Errorf("the faction numbers are used up, as they end at %d", orders.MaxNumber)
		}
		f.Trait, f.Handicap = w.Rules.Traits.Find(n.Trait), w.Rules.Handicaps.Find(n.Handicap)
		f.PasswordHash = n.PasswordHash(f.ID)
		t.Join(f, home)
		joined = append(joined, f)
	}
	view.Observe(t)
	return &Outcome{Readers: joined, turn: t}, w.Check()
}

// Stop ends a game between turns, with no winner, and returns how it stands.
func Stop(w *world.World, reason string) *report.Result {
	w.Ending = &world.Ending{Kind: "stopped", Reason: "The game is over, as the game master has ended it: " + reason}
	result := &report.Result{Kind: w.Ending.Kind, Text: w.Ending.Reason}
	if w.Rules.HasScore() {
		result.Standings = ending.Standings(w, ending.Scores(w))
	}
	return result
}
