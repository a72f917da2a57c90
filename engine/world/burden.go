package world

import "github.com/turnpost/turnpost/rules"

// Weight is what the unit weighs with all that it has.
//
// Deprecated: only the engine needs it.
func (w *World) Weight(u *Unit) int {
	weight := w.bodyWeight(u)
	for _, held := range u.Items {
		weight = AddWeight(weight, held.N, held.Of.Weight)
	}
	return weight
}

// bodyWeight is that of the unit's people and creatures.
func (w *World) bodyWeight(u *Unit) (weight int) {
	if len(u.Races) == 0 {
		weight = w.physique(u).Weight
	}
	for _, folk := range u.Races {
		weight = AddWeight(weight, folk.N, folk.Of.Weight)
	}
	for _, beasts := range u.Creatures {
		weight = AddWeight(weight, beasts.N, beasts.Of.Weight)
	}
	return weight
}

// Load is what the unit must carry on land, and what it can, besides what walks by itself.
//
// Deprecated: only the engine needs it.
func (w *World) Load(u *Unit) (load, capacity int) {
	if len(u.Races) == 0 {
		capacity = w.physique(u).Carry
	}
	bear := func(n, weight, walking int) {
		if walking < weight {
			load = AddWeight(load, n, weight-walking)
		} else {
			capacity = AddWeight(capacity, n, walking-weight)
		}
	}
	for _, folk := range u.Races {
		bear(folk.N, folk.Of.Weight, folk.Of.Capacity.Walk)
	}
	for _, beasts := range u.Creatures {
		bear(beasts.N, beasts.Of.Weight, beasts.Of.Capacity.Walk)
	}
	for _, held := range u.Items {
		if held.Of.Carry > 0 {
			capacity = AddWeight(capacity, held.N, held.Of.Carry)
		} else {
			bear(held.N, held.Of.Weight, held.Of.Capacity.Walk)
		}
		capacity = AddWeight(capacity, 1, u.pulled(held, 0))
	}
	return load, capacity
}

// Capacity is the weight, their own included, that the unit's people, creatures and
// items bear in a gait. Only those of some speed or more count.
//
// Deprecated: only the engine needs it.
func (u *Unit) Capacity(gait rules.Gait, speed int) (capacity int) {
	bear := func(n int, each rules.Capacity, itsSpeed int) {
		if itsSpeed >= speed {
			capacity = AddWeight(capacity, n, each.In(gait))
		}
	}
	for _, folk := range u.Races {
		bear(folk.N, folk.Of.Capacity, folk.Of.Speed)
	}
	for _, beasts := range u.Creatures {
		bear(beasts.N, beasts.Of.Capacity, beasts.Of.Speed)
	}
	for _, held := range u.Items {
		bear(held.N, held.Of.Capacity, held.Of.Speed)
		if gait == rules.Walk {
			capacity = AddWeight(capacity, 1, u.pulled(held, speed))
		}
	}
	return capacity
}

// pulled is what wagons of some speed or more carry, as far as they have beasts.
func (u *Unit) pulled(held rules.Count[*rules.Item], speed int) int {
	draught := held.Of.Pulled
	if draught == nil || held.Of.Speed < speed {
		return 0
	}
	return AddWeight(0, min(held.N, u.Items.Get(draught.By)), draught.Walk)
}

// Can reports whether the unit can go in a gait with its load.
//
// Deprecated: only the engine needs it.
func (w *World) Can(u *Unit, gait rules.Gait) bool {
	capacity := u.Capacity(gait, 0)
	return capacity > 0 && capacity >= w.Weight(u)
}
