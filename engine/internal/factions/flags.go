package factions

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

func init() {
	turn.Handle(setFlag)
	turn.Handle(func(_ *turn.Turn, u *world.Unit, o orders.Reveal) *turn.Refusal {
		u.Reveal = o.Extent
		u.Changed()
		return nil
	})
	turn.Handle(func(_ *turn.Turn, u *world.Unit, o orders.Consume) *turn.Refusal {
		u.Consume = o.Extent
		return nil
	})
	turn.Handle(func(_ *turn.Turn, u *world.Unit, o orders.Spoils) *turn.Refusal {
		u.Spoils = o.Choice
		return nil
	})
}

func setFlag(_ *turn.Turn, u *world.Unit, o orders.SetFlag) *turn.Refusal {
	switch o.Flag {
	case orders.AutoTax:
		u.AutoTax = o.On
	case orders.Avoid:
		u.Avoid, u.Guard = o.On, u.Guard && !o.On
	case orders.Hold:
		u.Hold = o.On
	case orders.NoAid:
		u.NoAid = o.On
	case orders.NoCross:
		u.NoCross = o.On
	case orders.Share:
		u.Share = o.On
	}
	return nil
}
