package world

import (
	"cmp"
	"strconv"
)

// The controllers that a world file may give a faction.
const (
	GuardsController   = "guards"
	MonstersController = "monsters"
)

// ControllerName is what files and reports call the faction's controller, if they list it though it is no player's.
//
// Deprecated: only the engine needs it.
func (w *World) ControllerName(f *Faction) string {
	switch f {
	case w.Guards:
		return GuardsController
	case w.Monsters:
		return MonstersController
	}
	return ""
}

func (w *World) controllerEntries() (entries []FactionEntry) {
	for _, f := range w.nonPlayers {
		if controller := w.ControllerName(f); controller != "" {
			entries = append(entries, FactionEntry{ID: f.ID, Name: f.Name, Controller: controller})
		}
	}
	return entries
}

// controllers gives the factions that the engine plays the numbers and names that a
// file has for them, and returns the other entries.
func (im *importer) controllers(entries []FactionEntry) (players []FactionEntry) {
	im.giveWay(entries)
	listed := map[string]bool{}
	each(im, entries, func(e *FactionEntry) string { return "faction " + strconv.Itoa(e.ID) }, func(e *FactionEntry) {
		var f *Faction
		switch e.Controller {
		case "":
			players = append(players, *e)
			return
		case GuardsController:
			f = im.Guards
		case MonstersController:
			f = im.Monsters
		default:
			im.fault("controller is %q, expected %s or %s", e.Controller, GuardsController, MonstersController)
			return
		}
		switch other := im.Party(e.ID); {
		case f == nil && !im.saved:
			im.fault("the ruleset has no %s", e.Controller)
		case f == nil: // a change of rules has dropped them, and any unit of theirs is a fault of its own
		case listed[e.Controller]:
			im.fault("only one faction can be the %s", e.Controller)
		case im.newID(e.ID, other != nil && other != f):
			f.ID, f.Name = e.ID, cmp.Or(e.Name, f.Name)
		}
		listed[e.Controller] = true
	})
	return players
}

// giveWay moves the guards and monsters off their usual numbers, if a file's entries
// use those, to the highest free ones below.
func (im *importer) giveWay(entries []FactionEntry) {
	used := make(map[int]bool, len(entries))
	for i := range entries {
		used[entries[i].ID] = true
	}
	spare := min(GuardsID, MonstersID)
	for _, f := range [...]*Faction{im.Guards, im.Monsters} {
		for f != nil && used[f.ID] {
			spare--
			f.ID = spare
		}
	}
}
