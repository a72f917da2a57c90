package world

import (
	"slices"

	"github.com/turnpost/turnpost/internal/factionid"
	"github.com/turnpost/turnpost/rules"
)

// Controller says who gives a faction's orders.
type Controller uint8

// The controllers. Only players' factions are among World.Factions.
const (
	// ByPlayer factions send orders and get reports.
	ByPlayer Controller = iota
	// ByNobody factions are neutral: they give no orders, anyone may attack their
	// cities, and they are at war only with those who have.
	ByNobody
	// ByEngine factions get their orders from a system, and hold no cities.
	ByEngine
)

// The numbers of World.Neutral and World.Barbarians, and the usual ones of World.Guards and World.Monsters.
const (
	NeutralID   = factionid.Neutral
	BarbarianID = factionid.Barbarians
	GuardsID    = factionid.Guards
	MonstersID  = factionid.Monsters
)

// addNonPlayers makes the factions that the rules bring with them.
func (w *World) addNonPlayers() {
	if w.Rules.HasCities() {
		w.Neutral = w.addNonPlayer(&Faction{ID: NeutralID, Name: "Free Cities", Controller: ByNobody})
	}
	// Raiders outlast a change to rules that make no more of them.
	if w.Rules.HasTypedUnits() {
		barbarians := &Faction{ID: BarbarianID, Name: "Barbarians", Controller: ByEngine, DefaultAttitude: rules.Hostile}
		if w.Rules.HasBarbarians() {
			barbarians.innate = &w.Rules.Realm.Barbarians.Effect
		}
		w.Barbarians = w.addNonPlayer(barbarians)
	}
	if w.Rules.HasTownGuards() {
		w.Guards = w.addNonPlayer(&Faction{ID: GuardsID, Name: w.Rules.Guards.Name, Controller: ByEngine})
	}
	if w.Rules.HasMonsters() {
		w.Monsters = w.addNonPlayer(&Faction{ID: MonstersID, Name: w.Rules.Monsters.Name, Controller: ByEngine})
	}
}

func (w *World) addNonPlayer(f *Faction) *Faction {
	w.nonPlayers = append(w.nonPlayers, f)
	w.prepare(f)
	return f
}

// Everyone lists the players' factions, then the others.
func (w *World) Everyone() []*Faction { return append(slices.Clip(w.Factions), w.nonPlayers...) }

// Party is Faction that also finds those that are no player's.
func (w *World) Party(id int) *Faction {
	for _, f := range w.nonPlayers {
		if f.ID == id {
			return f
		}
	}
	return w.Faction(id)
}

// IsPlayer reports whether a player gives the faction's orders.
func (f *Faction) IsPlayer() bool { return f.Controller == ByPlayer }

// AtWar reports whether two factions may fight: if either is hostile, but a
// neutral one only if it is so itself, and none during a truce.
func AtWar(a, b *Faction) bool {
	switch {
	case a == b || a == nil || b == nil:
		return false
	case a.Controller == ByNobody:
		return a.Attitude(b) == rules.Hostile
	case b.Controller == ByNobody:
		return b.Attitude(a) == rules.Hostile
	}
	return (a.Attitude(b) == rules.Hostile || b.Attitude(a) == rules.Hostile) && Truce(a, b) == 0
}
