package soldiers

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// layers are the magic shields over a side, the strongest first.
type layers []layer

// layer is a number of shields of one level against one type of attack.
type layer struct {
	kind     rules.AttackType
	level, n int
}

// strongest returns the layer that an attack has to pass, or nil.
func (l layers) strongest(kind rules.AttackType) *layer {
	for i := range l {
		if l[i].kind == kind && l[i].n > 0 {
			return &l[i]
		}
	}
	return nil
}

// raise adds the layers of n fighters with some talent, and reports whether it gives any.
func (l *layers) raise(talent rules.Talent, n int) bool {
	if talent.Special == nil || talent.Special.ShieldAgainst == "" || n == 0 {
		return false
	}
	kind := talent.Special.ShieldAgainst
	if i := slices.IndexFunc(*l, func(old layer) bool { return old.kind == kind && old.level == talent.Level }); i >= 0 {
		(*l)[i].n += n
	} else {
		*l = append(*l, layer{kind, talent.Level, n})
		slices.SortStableFunc(*l, func(a, b layer) int { return b.level - a.level })
	}
	return true
}

// raiseLayers has each living soldier who can add a layer to its side.
func (b *battle) raiseLayers(s *side) {
	if s.army != nil {
		s.army.raiseLayers()
		return
	}
	for _, squad := range s.squads {
		if s.layers.raise(squad.talent, squad.standing()) {
			b.note("%s casts %s.", squad.company.unit, squad.talent.Special.Name)
		}
	}
}

// passes throws for whether an attack gets through a side's layers.
func (b *battle) passes(s *side, kind rules.AttackType, level int) bool {
	shield := s.layers.strongest(kind)
	return shield == nil || b.dice.Chance(beats(level-shield.level), certain)
}

// passing is the chance of that.
func (l layers) passing(kind rules.AttackType, level int) int {
	if shield := l.strongest(kind); shield != nil {
		return beats(level - shield.level)
	}
	return certain
}
