package lore

import (
	"cmp"
	"fmt"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.HandleWorld(castAll)
	turn.Handle(func(*turn.Turn, *world.Unit, orders.Prepare) *turn.Refusal { return nil })
}

// Ready sets the spell that a mage casts in battle; nil clears it.
func Ready(t *turn.Turn, u *world.Unit, skill *rules.Skill) *turn.Refusal {
	if skill != nil {
		if skill.Special == nil {
			return turn.Refuse(report.WrongSpell, "%s is no combat spell.", rules.Title(skill.Name))
		}
		if refusal := mustKnow(t, u, skill, 1); refusal != nil {
			return refusal
		}
	}
	u.CombatSkill = skill
	return nil
}

func mustKnow(t *turn.Turn, u *world.Unit, skill *rules.Skill, level int) *turn.Refusal {
	switch has := t.Level(u, skill); {
	case !u.Is(rules.Mage):
		return turn.Refuse(report.UnknownSpell, "Only a mage casts spells.")
	case has < level:
		return turn.Refuse(report.UnknownSpell, "That takes level %d in %s, and the mage has level %d.", level, skill.Name, has)
	}
	return nil
}

var lastCast = turn.NewLastWord(func(o orders.Order) bool {
	_, casts := o.(orders.CastSkill)
	return casts
})

// castAll carries out the last CAST of each unit.
func castAll(t *turn.Turn, requests []turn.Request[orders.CastSkill]) {
	for _, req := range requests {
		t.SetCurrent(&req.Job)
		switch last := lastCast.Overruling(t, req.Unit); {
		case last == nil:
			t.Reject(req.Job, cast(t, req))
		case req.Understood != last.Understood && !req.Quiet:
			t.TellSuperseded(req.Unit, req.Command, fmt.Sprintf("a mage casts once a month, and that is %q", last.Text))
		}
	}
}

// spell is one casting under way.
type spell struct {
	*rules.Casting
	t     *turn.Turn
	job   turn.Job
	mage  *world.Unit
	order orders.CastSkill
	level int
}

func cast(t *turn.Turn, req turn.Request[orders.CastSkill]) *turn.Refusal {
	u, o := req.Unit, req.Order
	switch {
	case o.Casting == nil && o.Skill.Special != nil:
		return turn.Refuse(report.WrongSpell, "That spell works only in battle. Write COMBAT %s.", o.Skill.Key)
	case o.Casting == nil:
		return turn.Refuse(report.WrongSpell, "There is nothing to cast with %s.", o.Skill.Name)
	}
	s := spell{Casting: o.Casting, t: t, job: req.Job, mage: u, order: o, level: t.Level(u, o.Skill)}
	if refusal := cmp.Or(mustKnow(t, u, o.Skill, s.firstLevel()), s.mustAfford()); refusal != nil {
		return refusal
	}
	switch s.Kind {
	case rules.CastMake:
		s.make()
	case rules.CastSummon:
		return s.summon()
	case rules.CastIncome:
		s.earn()
	case rules.CastSee:
		return s.see()
	case rules.CastDetect:
		s.detect()
	case rules.CastJump, rules.CastLeap:
		s.planJump()
	}
	return nil
}

func (s spell) firstLevel() int { return max(1, s.FromLevel) }

func (s spell) mustAfford() *turn.Refusal {
	if means := s.t.Means(s.mage, nil, s.Cost); means < s.Cost {
		return turn.Refuse(report.CannotPay, "A casting costs $%d, and the mage has $%d at hand.", s.Cost, means)
	}
	return nil
}

// finish pays for a casting and tells of it. One that has come to some amount is practice.
func (s spell) finish(e report.Event, format string, args ...any) {
	s.t.Spend(s.mage, nil, s.Cost)
	e.Kind, e.Skill = report.Cast, s.order.Skill.Key
	s.t.Tell(s.mage, e, "Casts %s, "+format, append([]any{s.order.Skill.Name}, args...)...)
	if e.Amount > 0 {
		s.t.Practise(s.mage, s.order.Skill, s.mage.People)
	}
}

// yield is how many things it makes or summons, with a fraction left to chance.
func (s spell) yield() int {
	levels := s.level - s.firstLevel() + 1
	return s.t.Dice(s.mage.Region()).Round(levels*s.Hundredths, 100)
}

func (s spell) make() {
	n, lacking := s.t.MeansFor(s.mage, s.EachUses, s.yield())
	shortage := ""
	if lacking != nil {
		shortage = ", as the " + lacking.Plural + " ran out"
	}
	s.t.SpendOn(s.mage, s.EachUses, n)
	turn.Add(s.mage, s.Item, n)
	s.finish(report.Event{Item: s.Item.Key, Amount: n}, "and makes %s%s.", s.Item.Amount(n), shortage)
}

func (s spell) earn() {
	r := s.mage.Region()
	silver := min(s.level*s.Silver, s.t.Entertainment(r))
	if s.Silver == 0 {
		// A hex's wage is in tenths.
		silver = world.AddWeight(0, s.level*s.Wages, r.Wage+10*s.level) / 10
	}
	s.mage.Money += silver
	s.finish(report.Event{Amount: silver}, "and earns $%d.", silver)
}
