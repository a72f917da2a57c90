package strength

import (
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
)

// volley is what the shots of a phase have done that must not yet be felt, so
// that nobody gains by shooting first.
type volley struct {
	shooters, fallen []*world.Unit
	sunk             []*world.Structure
}

var (
	volleys = turn.NewSlot[volley]()
	// doomed are the fallen of a volley. They still see, lead and shoot.
	doomed = turn.NewTable[*world.Unit, bool]()
)

// down reports whether there is nothing left of a unit to strike at.
func down(t *turn.Turn, u *world.Unit) bool { return u.Empty() || doomed.In(t)[u] }

// landShots ends a phase of shots.
func landShots(t *turn.Turn) {
	v := volleys.In(t)
	for _, u := range v.shooters {
		leaveTrench(u)
	}
	for _, u := range v.fallen {
		t.Watch.Explore(u)
	}
	for _, u := range v.fallen {
		t.RemoveUnit(u)
	}
	for _, ship := range v.sunk {
		t.RemoveStructure(ship)
	}
	*v = volley{}
	clear(doomed.In(t))
}

func leaveTrench(u *world.Unit) {
	u.Fortified = 0
	u.Changed()
}

func (fs *fights) fell(u *world.Unit) {
	if !fs.crossing {
		fs.Watch.Explore(u)
		fs.RemoveUnit(u)
		return
	}
	v := volleys.In(fs.Turn)
	v.fallen = append(v.fallen, u)
	doomed.In(fs.Turn)[u] = true
	u.Changed()
}

func (fs *fights) sink(ship *world.Structure) {
	if !fs.crossing {
		fs.RemoveStructure(ship)
		return
	}
	v := volleys.In(fs.Turn)
	v.sunk = append(v.sunk, ship)
}
