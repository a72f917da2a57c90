package host

import (
	"slices"

	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Reveal is Report with the fog lifted, for the game master: the faction's own
// events and battles, in the whole world as it stood after the turn and any
// changes since. It is never stored or mailed.
func (g *Game) Reveal(faction, turn int, format Format) (data []byte, err error) {
	err = g.store.View(func(tx *store.Tx) error {
		if turn, err = reportedTurn(tx, faction, turn); err != nil {
			return err
		}
		told, _, err := readReport(tx, faction, turn)
		if err != nil {
			return err
		}
		w, err := tx.World(turn, store.Amended)
		if err != nil {
			return err
		}
		// A faction that has left the world is nil, and so gets the onlooker's view.
		f := w.Faction(faction)
		whole := engine.Reveal(w, f)
		if f != nil && !told.Faction.New {
			told.Faction = whole.Faction
		}
		told.Revealed, told.Regions, told.Factions = true, whole.Regions, mergeNames(whole.Factions, told.Factions)
		data, err = render(told, w.Rules, format)
		return err
	})
	return data, err
}

// mergeNames keeps the names sorted by number, as reports have them.
func mergeNames(a, b []report.FactionName) []report.FactionName {
	names := slices.Concat(a, b)
	slices.SortStableFunc(names, func(x, y report.FactionName) int { return x.ID - y.ID })
	return slices.CompactFunc(names, func(x, y report.FactionName) bool { return x.ID == y.ID })
}

func render(r *report.Report, rs *rules.Ruleset, format Format) ([]byte, error) {
	switch format {
	case HTML:
		return r.HTML(rs)
	case JSON:
		return r.JSON(), nil
	}
	return r.Text(rs), nil
}
