package soldiers

import (
	"math/bits"
	"slices"
)

// fighter is one person or creature. It is kept to 16 bytes, as a great battle's time goes into fetching fighters.
type fighter struct {
	*profile
	// place is the fighter's index in its rank, or -1 once it is dead.
	place     int32
	wounds    int16
	reloading uint8
	ailments  ailments
}

// profile is what fighters have in common: a squad, and its kit as specials have left it.
type profile struct {
	kit
	*squad
}

// ailments is a set of what spells do to a fighter.
type ailments uint8

const (
	afraid ailments = 1 << iota
	dazzled
)

func (f *fighter) dead() bool { return f.place < 0 }

func (f *fighter) is(a ailments) bool { return f.ailments&a != 0 }

// penalty is what fear and dazzling take from skill and defence.
func (f *fighter) penalty() int { return bits.OnesCount8(uint8(f.ailments)) }

// acts reports whether a fighter takes part in the rounds at this moment.
func (f *fighter) acts() bool {
	return !f.dead() && (!f.behind || f.ranged() || len(f.side.front) == 0)
}

// wound takes a hit from a fighter, and kills it with the last.
func (f *fighter) wound() {
	if f.wounds++; int(f.wounds) == f.hits() {
		f.side.kill(f)
	}
}

// ranks are one side's fighters.
type ranks struct {
	// front and back hold the living.
	front, back []*fighter
	fallen      []*fighter
	shields     int
	fearWards   int
	// These are nil until a special needs them.
	prospects map[prospect]*[]*fighter
	afflicted map[affliction]*profile
}

// formRanks makes a fighter of each person.
func (s *side) formRanks() {
	fighters := make([]fighter, s.alive)
	for _, squad := range s.squads {
		shared := &profile{squad.kit, squad}
		for i := range squad.people {
			fighters[i].profile = shared
			s.add(&fighters[i])
		}
		fighters = fighters[squad.people:]
	}
}

// exposed are those who can be targeted.
func (r *ranks) exposed() []*fighter {
	if len(r.front) > 0 {
		return r.front
	}
	return r.back
}

func (r *ranks) living() []*fighter { return slices.Concat(r.front, r.back) }

func (r *ranks) rankOf(f *fighter) *[]*fighter {
	if f.behind {
		return &r.back
	}
	return &r.front
}

func (r *ranks) add(f *fighter) {
	rank := r.rankOf(f)
	f.place = int32(len(*rank))
	*rank = append(*rank, f)
	if f.wardsFear() {
		r.fearWards++
	}
}

func (r *ranks) kill(f *fighter) {
	rank := r.rankOf(f)
	last := (*rank)[len(*rank)-1]
	(*rank)[f.place] = last
	last.place = f.place
	*rank = (*rank)[:len(*rank)-1]
	f.place = -1
	r.fallen = append(r.fallen, f)
	f.lose(1)
	if f.wardsFear() {
		r.fearWards--
	}
}

func (r *ranks) canKill() bool {
	deadly := func(f *fighter) bool { return f.acts() && f.deadly() || f.blasts() }
	return slices.ContainsFunc(r.front, deadly) || slices.ContainsFunc(r.back, deadly)
}
