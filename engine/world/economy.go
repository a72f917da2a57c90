package world

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// Economy is a hex's own figures. Under rules without a local economy it has only a Race.
type Economy struct {
	Race *rules.Race
	Town Town
	// Gate is the number of the one in the hex, or 0.
	Gate int
	// Wage is in tenths of a silver. FirstWage is what it was in the new world,
	// and Ravaged what pillage has taken off it.
	Wage, FirstWage, Ravaged int
	MaxWages                 int
	// Entertainment and Products are before buildings.
	Entertainment   int
	Products        rules.Counts[*rules.Item]
	Wanted, ForSale []Stall
}

// Town is the one in a hex; there is none if Size is nil.
type Town struct {
	Name string
	Size *rules.TownSize
}

// Stall is an Item, or else recruits of a Race, that a hex's market deals in each month.
type Stall struct {
	Item          *rules.Item
	Race          *rules.Race
	Amount, Price int
	// FirstPrice is where the price settles.
	FirstPrice int
}

// Ware is what the stall deals in.
//
// Deprecated: only the engine needs it.
func (s Stall) Ware() *rules.Entry {
	if s.Race != nil {
		return &s.Race.Entry
	}
	return &s.Item.Entry
}

// Remembered is what a visitor keeps in mind: no rare goods, and no recruits, who come and go.
//
// Deprecated: only the engine needs it.
func (e *Economy) Remembered() *Economy {
	passing := func(s Stall) bool { return s.Item == nil }
	secret := func(s Stall) bool { return s.Item == nil || s.Item.Rare }
	return &Economy{
		Race: e.Race, Town: e.Town, Wage: e.Wage, MaxWages: e.MaxWages, Entertainment: e.Entertainment,
		Products: without(e.Products, func(p rules.Count[*rules.Item]) bool { return p.Of.Rare }),
		Wanted:   without(e.Wanted, secret), ForSale: without(e.ForSale, passing),
	}
}

// without copies a list, less some members. It is nil if none is left.
func without[S ~[]T, T any](list S, drop func(T) bool) S {
	if !slices.ContainsFunc(list, func(member T) bool { return !drop(member) }) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(list), drop)
}

// Product is the monthly limit of a raw good in a hex, with what its buildings add.
//
// Deprecated: only the engine needs it.
func (w *World) Product(r *Region, item *rules.Item) int {
	return w.increased(r, r.Products.Get(item), func(kind *rules.StructureType) bool { return kind.Increases == item })
}

// Entertainment is what entertainers can earn in a hex, with what its buildings add.
//
// Deprecated: only the engine needs it.
func (w *World) Entertainment(r *Region) int {
	return w.increased(r, r.Entertainment, func(kind *rules.StructureType) bool { return kind.Entertains })
}

func (w *World) increased(r *Region, base int, adds func(*rules.StructureType) bool) int {
	if !w.Rules.HasWorks() {
		return base
	}
	total, next := base, base/w.Rules.Works.FirstShare
	for _, s := range r.Buildings {
		if next == 0 {
			break
		}
		if s.Kind != nil && s.WorkLeft == 0 && adds(s.Kind) {
			total += next
			next /= 2
		}
	}
	return total
}
