package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

func init() {
	turn.Handle(func(_ *turn.Turn, u *world.Unit, o orders.Weapon) *turn.Refusal {
		u.Weapons = slices.Clone(o.Items)
		return nil
	})
	turn.Handle(func(_ *turn.Turn, u *world.Unit, o orders.Armor) *turn.Refusal {
		u.Armor = slices.Clone(o.Items)
		return nil
	})
}
