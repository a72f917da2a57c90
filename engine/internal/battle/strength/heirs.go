package strength

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
)

// aim is a faction's order against the unit with some number.
type aim struct {
	faction *world.Faction
	unit    int
}

// aimedStacks holds the stack of each unit that orders name, and that their
// faction saw as the fighting began. An order against any other must fail alike
// whether the unit has fallen or never was.
var aimedStacks = turn.NewTable[aim, *world.Stack]()

// noteAims fills aimedStacks.
func noteAims(t *turn.Turn) {
	for u := range t.Units() {
		commands := t.OrdersOf(u)
		for i := range commands {
			if strike, ok := commands[i].Inner().Order.(orders.Strike); ok {
				for each := &strike; each != nil; each = each.Next {
					noteAim(t, u.Faction, t.Unit(each.Unit.ID))
				}
			}
		}
	}
}

func noteAim(t *turn.Turn, f *world.Faction, target *world.Unit) {
	if target == nil || target.Stack() == nil {
		return
	}
	if a := (aim{f, target.ID}); aimedStacks.In(t)[a] == nil && t.Watch.Sees(f, target) {
		aimedStacks.In(t)[a] = target.Stack()
	}
}

// heirOf returns the unit that leads what is left of a fallen unit's stack, or nil.
func heirOf(t *turn.Turn, a aim) *world.Unit {
	if stack := aimedStacks.In(t)[a]; stack != nil && stack.Leader().Region() != nil {
		return stack.Leader()
	}
	return nil
}

// quarry returns the unit that an order names or, if that has fallen, an enemy
// from the rest of its stack. It is nil unless the faction sees it.
func quarry(t *turn.Turn, f *world.Faction, named *world.Unit, id int) *world.Unit {
	switch {
	case named == nil:
		named = heirOf(t, aim{f, id})
	case !t.Watch.Sees(f, named):
		return nil
	case !down(t, named):
		return named
	}
	if named == nil {
		return nil
	}
	for u := range targets.In(t).FirstsInStack(named.Head(), func(other *world.Faction) bool { return world.AtWar(f, other) }) {
		if !down(t, u) && t.Watch.Sees(f, u) {
			return u
		}
	}
	return nil
}
