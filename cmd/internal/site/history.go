package site

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/standings"
	"github.com/turnpost/turnpost/engine"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
)

type historyPage struct {
	frame
	Result string
	Turns  []int
	// Chart is nil if there are no scores.
	Chart *chart
}

func (historyPage) layout() string { return "history.html" }

type mapPage struct {
	frame
	pager
	Turn int
	Map  report.InlineMap
	// Factions are those in the world, the best first.
	Factions []factionOnMap
}

func (mapPage) layout() string { return "map.html" }

type factionOnMap struct {
	ID     int
	Name   string
	Points int
	Scored bool
}

// writeHistory lifts the fog: it writes each turn's map, and the page that leads to them.
func (e *edition) writeHistory() error {
	scores := map[int][]score{}
	for i, turn := range e.turns {
		w, points, err := e.readWorld(turn)
		if err != nil {
			return err
		}
		if err := e.writeMap(w, points, e.neighbours(i)); err != nil {
			return err
		}
		for faction, total := range points {
			scores[faction] = append(scores[faction], score{turn, total})
		}
	}
	p := historyPage{frame: e.frame("History", historyFile), Result: e.standings.Result, Turns: e.turns}
	if e.standings.Scored {
		p.Chart = newChart(e.standings.Factions, scores)
	}
	return e.put(historyFile, p)
}

// readWorld returns the world with the changes that followed a turn, without
// which the first map would lack all who joined.
func (e *edition) readWorld(turn int) (w *world.World, points map[int]int, err error) {
	err = e.read(turn, func(tx *store.Tx) error {
		w, err = tx.World(turn, store.Amended)
		if err != nil || !e.standings.Scored {
			return err
		}
		points, err = standings.Points(tx, turn)
		return err
	})
	return w, points, err
}

// neighbours leads to the maps beside that of e.turns[i].
func (e *edition) neighbours(i int) (p pager) {
	link := func(turn int) *turnLink { return &turnLink{turn, mapFile(turn)} }
	if i > 0 {
		p.Previous = link(e.turns[i-1])
	}
	if i+1 < len(e.turns) {
		p.Next = link(e.turns[i+1])
	}
	return p
}

func (e *edition) writeMap(w *world.World, points map[int]int, neighbours pager) error {
	title := fmt.Sprintf("The world after turn %d", w.Turn)
	if w.Turn == 0 {
		title = "The world at the start"
	}
	p := mapPage{frame: e.frame(title, historyFile), pager: neighbours, Turn: w.Turn, Map: e.draw(w)}
	for _, f := range w.Factions {
		total, scored := points[f.ID]
		p.Factions = append(p.Factions, factionOnMap{f.ID, e.mask.Text(f.Name), total, scored})
	}
	slices.SortStableFunc(p.Factions, func(a, b factionOnMap) int { return cmp.Compare(b.Points, a.Points) })
	return e.put(mapFile(w.Turn), p)
}

// draw masks the names beforehand, as a banner cuts a long one short, and half
// an address is hard to recognise.
func (e *edition) draw(w *world.World) report.InlineMap {
	r := engine.Reveal(w, nil)
	r.Game = e.standings.Game
	r.Faction.Name = "the whole world"
	hide := func(name *string) { *name = e.mask.Text(*name) }
	for i := range r.Factions {
		hide(&r.Factions[i].Name)
	}
	for i := range r.Regions {
		region := &r.Regions[i]
		hide(&region.Name)
		if region.City != nil {
			hide(&region.City.Name)
		}
		if region.Town != nil {
			hide(&region.Town.Name)
		}
		for j := range region.Units {
			hide(&region.Units[j].Name)
		}
	}
	return r.InlineMap(w.Rules)
}
