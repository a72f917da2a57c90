package archive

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
func Reveal(s store.Store, faction, turn int, format Format) (data []byte, err error) {
	err = s.View(func(tx *store.Tx) error {
		turn, err := ReportedTurn(tx, faction, turn)
		if err != nil {
			return err
		}
		own, _, err := ParsedReport(tx, faction, turn)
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
		if f != nil && !own.Faction.New {
			// The world doesn't keep in how many hexes the turn's work was done.
			if was, now := own.Faction.Points, whole.Faction.Points; was != nil && now != nil {
				now.Regions.Used = was.Regions.Used
			}
			own.Faction = whole.Faction
		}
		own.Revealed, own.Regions, own.Factions = true, whole.Regions, mergeNames(whole.Factions, own.Factions)
		data, err = render(own, w.Rules, format)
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
