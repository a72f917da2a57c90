package world_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
)

func TestGuardsAndMonstersGiveWayToAFilesNumbers(t *testing.T) {
	type entries = []world.FactionEntry
	guards := func(id int) world.FactionEntry { return world.FactionEntry{ID: id, Controller: world.GuardsController} }
	monsters := func(id int) world.FactionEntry {
		return world.FactionEntry{ID: id, Controller: world.MonstersController}
	}
	build := func(t *testing.T, factions entries) (*world.World, error) {
		file := Frontier.File(t, Scene{Plain})
		file.Factions = factions
		return file.Build(Frontier.Rules(t))
	}
	for _, c := range []struct {
		name             string
		factions         entries
		guards, monsters int
	}{
		{"the usual ones", entries{{ID: 1}}, 65531, 65532},
		{"a player has the guards'", entries{{ID: 65531}}, 65530, 65532},
		{"players have both and the next", entries{{ID: 65530}, {ID: 65531}, {ID: 65532}}, 65529, 65528},
		{"the guards have the monsters'", entries{guards(65532)}, 65532, 65530},
		{"they have each other's", entries{guards(65532), monsters(65531)}, 65532, 65531},
	} {
		t.Run(c.name, func(t *testing.T) {
			w, err := build(t, c.factions)
			Must(t, err)
			saved, err := w.File().Restore(w.Rules)
			Must(t, err)
			for _, w := range []*world.World{w, saved} {
				Want(t, "guards and monsters", []int{w.Guards.ID, w.Monsters.ID}, []int{c.guards, c.monsters})
			}
		})
	}
	for _, factions := range []entries{{{ID: 65531}, guards(65531)}, {guards(65532), monsters(65532)}} {
		_, err := build(t, factions)
		WantError(t, err, "the id is used twice")
	}
}
