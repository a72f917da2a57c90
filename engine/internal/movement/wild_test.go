package movement_test

import (
	"testing"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
)

const wildlife = `
monsters = { name = "Beasts", calm = 300, least_calm = 100, density_per_band = 10, appear_percent = 0, first_percent = 0, big_one_in = 8, stay_weight = 1, move_weight = 1 }
creature.shark = { weight = 50, capacity = { swim = 60 }, attacks = 1, hits = 1 }
creature.gull = { weight = 1, capacity = { fly = 1 }, attacks = 1, hits = 1 }
creature.slug = { weight = 50, attacks = 1, hits = 1 }
`

func TestWithoutGaitsMonstersKeepToTheirElement(t *testing.T) {
	coast := Scene{Strip(4, Ocean, Ocean, Plain, Plain), Red.Company(9).At(0, 6)}
	goes := func(creature string, from int, way string, to int) Script {
		beast := Monsters.Beasts(1, 3, creature).At(0, from).Ongoing("move " + way)
		return Case(creature+" "+way, coast, beast).Turn().Want(Unit(1).At(0, to))
	}
	Classic.With(wildlife).Run(t,
		goes("shark", 0, "s", 2), goes("shark", 2, "s", 2),
		goes("gull", 4, "n", 2), goes("gull", 2, "s", 4),
		goes("slug", 4, "n", 4), goes("slug", 4, "s", 6),
	)
}
