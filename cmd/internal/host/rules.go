package host

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// Markdown is a format of the rulebook, as is HTML.
const Markdown Format = "markdown"

// loadNamed won't take a built-in ruleset where a folder may have been meant.
func loadNamed(nameOrPath string) (*rules.Ruleset, error) {
	if slices.Contains(rules.BuiltIn(), nameOrPath) {
		if _, err := rules.Read("./" + nameOrPath); err == nil {
			return nil, fmt.Errorf("%s is both a built-in ruleset and a folder here; write ./%[1]s for the folder", nameOrPath)
		}
	}
	return engine.LoadRules(nameOrPath)
}

// CheckRules lists every fault of a ruleset in its error, or else returns the
// entries that it adds to the one it extends.
func CheckRules(nameOrPath string) (added []string, err error) {
	rs, err := loadNamed(nameOrPath)
	if err != nil {
		return nil, err
	}
	return rs.Added(), nil
}

// RulesUpdate is what new rules do to a game.
type RulesUpdate struct {
	// Turn is the first that is played under them, or 0 if they are the old ones.
	Turn int
	// Spoilt has the lines of the orders on file that they make faulty.
	Spoilt []string
}

// UpdateRules puts a copy of a ruleset in the place of the game's, from the
// next turn on. With dryRun it only checks.
func (g *Game) UpdateRules(nameOrPath string, dryRun bool) (update RulesUpdate, err error) {
	rs, err := loadNamed(nameOrPath)
	if err != nil {
		return update, err
	}
	err = g.updateOrView(dryRun, func(tx *store.Tx) error {
		old, err := tx.World(tx.State().Turn, store.Amended)
		if err != nil || reflect.DeepEqual(old.Rules.Source, rs.Source) {
			return err
		}
		w, err := underRules(old.File(), rs)
		if err != nil {
			return fmt.Errorf("the game still uses what %s drops, so its rules stay as they are:\n%w", nameOrPath, err)
		}
		if update = (RulesUpdate{w.Turn + 1, spoiltOrders(tx.AllOrders(w.Turn+1), old.Rules, rs)}); dryRun {
			return nil
		}
		return g.putAmended(tx, w, "rules updated from "+rs.Source.Name())
	})
	return update, err
}

func underRules(file *world.File, rs *rules.Ruleset) (*world.World, error) {
	w, err := file.Restore(rs)
	if err != nil {
		return nil, err
	}
	// Without UNSTACK, a follower could never leave.
	if i := slices.IndexFunc(file.Units, func(u world.UnitEntry) bool { return u.Stack != 0 }); i >= 0 && !rs.Stacks {
		err = fmt.Errorf("unit %d: follows unit %d, and the ruleset has no stacks", file.Units[i].ID, file.Units[i].Stack)
	}
	return w, errors.Join(err, engine.Vet(w))
}

func spoiltOrders(filed []store.Orders, before, after *rules.Ruleset) (spoilt []string) {
	for _, o := range filed {
		text, faulty := orders.Text{Line: o.Line, Body: o.Body}, map[int]bool{}
		for _, f := range orders.Parse(text, before).Faults {
			faulty[f.Line] = true
		}
		for _, f := range orders.Parse(text, after).Faults {
			if !faulty[f.Line] {
				spoilt = append(spoilt, fmt.Sprintf("faction %d, line %d: %q: %s", o.Faction, f.Line, f.Text, f.Problem))
			}
		}
	}
	return spoilt
}

// rulebookOf writes a ruleset's book. In HTML it is one self-contained page.
func rulebookOf(rs *rules.Ruleset, format Format) ([]byte, error) {
	if format == HTML {
		return rulebook.HTML(rs)
	}
	return rulebook.Markdown(rs)
}

// Rulebook returns the book of a built-in ruleset, or of the one in a folder.
func Rulebook(nameOrPath string, format Format) ([]byte, error) {
	rs, err := loadNamed(nameOrPath)
	if err != nil {
		return nil, err
	}
	return rulebookOf(rs, format)
}

// Rulebook returns the book of the rules that the next turn is played under.
func (g *Game) Rulebook(format Format) (book []byte, err error) {
	err = g.store.View(func(tx *store.Tx) error {
		rs, err := tx.Rules(tx.State().Turn, store.Amended)
		if err == nil {
			book, err = rulebookOf(rs, format)
		}
		return err
	})
	return book, err
}
