// Package vision decides what each faction sees, and keeps its memory of the map.
package vision

import (
	"math"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// Eyes is how well a faction watches one hex. The zero value sees nothing.
type Eyes struct {
	// Present is whether the faction has a unit or city in the hex.
	Present bool
	// These are the best observation level plus one, among all watchers and
	// among those with true seeing.
	plain, trueSeeing int
}

// InSight reports whether the hex is watched at all.
func (e Eyes) InSight() bool { return e.plain > 0 }

func (e Eyes) with(other Eyes) Eyes {
	return Eyes{e.Present || other.Present, max(e.plain, other.plain), max(e.trueSeeing, other.trueSeeing)}
}

// eyesOf is what one unit contributes to a hex that it can see.
func eyesOf(w *world.World, u *world.Unit) Eyes {
	e := Eyes{plain: 1 + Observation(w, u)}
	if w.WithPower(u, rules.PowerTrueSeeing) > 0 {
		e.trueSeeing = e.plain
	}
	return e
}

// MakeOut says whether a foreign unit in the hex is seen, and its faction too.
func (e Eyes) MakeOut(w *world.World, u *world.Unit) (unit, faction bool) {
	if !e.InSight() {
		return false, false
	}
	return e.pierce(CoverOf(w, u), u)
}

// MakeOutComing is MakeOut for a unit that comes into the hex, and so has left its post,
// and its shelter unless it comes aboard that.
func (e Eyes) MakeOutComing(w *world.World, u *world.Unit, aboard bool) (unit, faction bool) {
	cover := CoverOf(w, u)
	cover.exposed = e.InSight() && (aboard || u.Reveal != rules.OfNone)
	return e.pierce(cover, u)
}

func (e Eyes) pierce(cover Cover, u *world.Unit) (unit, faction bool) {
	observation := e.plain - 1
	if cover.invisible {
		observation = e.trueSeeing - 1
	}
	unit = observation >= cover.stealth || cover.exposed
	return unit, observation > cover.stealth || unit && showsColours(u)
}

// Cover is all that hides a unit. Of two with the same faction, hex and cover,
// anyone sees both or neither.
type Cover struct {
	stealth            int
	invisible, exposed bool
	// shared is the unit's stack, if other factions are in it.
	shared *world.Stack
}

// CoverOf returns a unit's cover.
func CoverOf(w *world.World, u *world.Unit) Cover {
	c := Cover{
		stealth:   Stealth(w, u),
		invisible: w.WithPower(u, rules.PowerInvisibility) >= max(1, u.People),
		exposed:   u.Guard || u.Inside() != nil || u.Reveal != rules.OfNone,
	}
	if u.Stack().Mixed() {
		c.shared = u.Stack()
	}
	return c
}

// showsColours reports whether all who see a unit can tell its faction.
func showsColours(u *world.Unit) bool { return !u.IsCompany() || u.Reveal == rules.OfFaction }

// AllSeeing are the eyes of the game master.
var AllSeeing = Eyes{Present: true, plain: math.MaxInt, trueSeeing: math.MaxInt}

// stackedWith reports whether f, or one who shares its sight with f, has a
// member in the stack, and so sees it all.
func stackedWith(w *world.World, f *world.Faction, stack *world.Stack) bool {
	for member := range stack.Factions() {
		if shows(w, member, f) {
			return true
		}
	}
	return false
}

// Sighted is a unit as one faction sees it.
type Sighted struct {
	*world.Unit
	Recognized bool
	// Under is the first visible member of its stack, or nil for that one.
	Under *world.Unit
}

// Units appends the units that a faction sees in a hex, in execution order.
func (e Eyes) Units(list []Sighted, w *world.World, f *world.Faction, r *world.Region) []Sighted {
	var first *world.Unit
	inStack := false
	for u := range r.Units() {
		if u.Leader() == nil {
			first, inStack = nil, u.Leads() && stackedWith(w, f, u.Stack())
		}
		seen, recognized := true, true
		if !shows(w, u.Faction, f) {
			seen, recognized = e.MakeOut(w, u)
		}
		if !seen && !inStack {
			continue
		}
		list = append(list, Sighted{u, recognized || showsColours(u), first})
		if first == nil {
			first = u
		}
	}
	return list
}
