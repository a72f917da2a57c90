package factions

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.Handle(form)
	turn.Handle(name)
	turn.Handle(display)
	turn.Handle(behind)
}

var unitsFormed = turn.NewTable[*world.Faction, int]()

func form(t *turn.Turn, maker *world.Unit, o orders.Form) *turn.Refusal {
	if t.Lookup(maker, orders.UnitRef{Alias: o.Alias}) != nil {
		return turn.Refuse(report.AliasTaken, "You have already formed a NEW %d here, so this one and its orders are ignored.", o.Alias)
	}
	if maker.Region().Terrain.Water && maker.Inside() == nil && !maker.IsCompany() {
		return turn.Refuse(report.AtSea, "A warship carries nobody, so it can't form a company at sea.")
	}
	// The parser counts those of one text, and kept orders come in many.
	if unitsFormed.In(t)[maker.Faction] == orders.MaxNewUnits {
		return turn.Refuse(report.OverLimit, "The limit is %d new units a turn, so this one and its orders are ignored.", orders.MaxNewUnits)
	}
	unitsFormed.In(t)[maker.Faction]++
	u := &world.Unit{Faction: maker.Faction, Guard: maker.Guard, Behind: maker.Behind, Flags: maker.Flags}
	u.AutoTax = false
	if t.Rules.HasGuarding() {
		u.Guard = false
	}
	t.AddUnit(u, maker.Region(), maker.Inside())
	t.SetAlias(u, o.Alias)
	t.SetOrders(u, o.Sheet, true)
	t.Tell(maker, report.Event{Kind: report.Formed, To: u.ID, Amount: o.Alias}, "Forms NEW %d as unit %d.", o.Alias, u.ID)
	return nil
}

func name(t *turn.Turn, u *world.Unit, o orders.Name) *turn.Refusal {
	if o.Thing == orders.TheUnit {
		u.Name = o.Name
		return nil
	}
	s, refusal := turn.Owned(u, o.Thing)
	if refusal == nil {
		t.Tell(u, turn.In(s, report.Event{Kind: report.Named}), "Renames %s to %s.", s, o.Name)
		s.Name = o.Name
	}
	return refusal
}

func display(_ *turn.Turn, u *world.Unit, o orders.Display) *turn.Refusal {
	if o.Thing == orders.TheUnit {
		u.Description = o.Text
		return nil
	}
	s, refusal := turn.Owned(u, o.Thing)
	if refusal == nil {
		s.Description = o.Text
	}
	return refusal
}

func behind(_ *turn.Turn, u *world.Unit, o orders.Behind) *turn.Refusal {
	u.Behind = o.On
	return nil
}
