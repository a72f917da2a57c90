package guarding

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/battle/soldiers"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() {
	turn.Handle(steal)
	turn.Handle(assassinate)
}

var lastIntrigue = turn.NewLastWord(func(o orders.Order) bool {
	switch o.(type) {
	case orders.Steal, orders.Assassinate:
		return true
	}
	return false
})

func steal(t *turn.Turn, thief *world.Unit, o orders.Steal) *turn.Refusal {
	victim, refusal := mark(t, thief, o.Target)
	if victim == nil || !attempt(t, thief, victim, "rob") {
		return refusal
	}
	n := min(1, turn.Held(victim, o.Item))
	if o.Item == nil {
		n = min(turn.Part(victim.Money, t.Rules.Intrigue.SilverPercent, 100), t.Rules.Intrigue.MostSilver)
	}
	e := report.Event{Kind: report.Stole, To: victim.ID, Item: rules.KeyOf(o.Item), Amount: n}
	if n == 0 {
		t.Tell(thief, e, "Gets at %s unseen, but finds nothing of the kind to steal.", victim)
		return nil
	}
	turn.Add(victim, o.Item, -n)
	turn.Add(thief, o.Item, n)
	booty := turn.Goods(o.Item, n)
	t.Tell(thief, e, "Steals %s from %s.", booty, victim)
	t.Tell(victim, report.Event{Kind: report.Robbed, Item: e.Item, Amount: n, Alert: true}, "Is robbed of %s by someone unseen.", booty)
	return nil
}

func assassinate(t *turn.Turn, assassin *world.Unit, o orders.Assassinate) *turn.Refusal {
	victim, refusal := mark(t, assassin, o.Target)
	if victim == nil {
		return refusal
	}
	if refusal := spared(t, assassin.Faction, victim); refusal != nil {
		return refusal
	}
	if victim.People == 0 {
		return turn.Refuse(report.BadTarget, "%s has only creatures, and no person to assassinate.", victim).About(victim)
	}
	if attempt(t, assassin, victim, "assassinate") {
		fight(t, soldiers.Encounter{
			Region: victim.Region(), Attacker: assassin, Target: victim,
			Attackers: []*world.Unit{assassin}, Defenders: []*world.Unit{victim}, Assassination: true,
		})
	}
	return nil
}

// mark returns the victim of a unit's order. There is none, and no refusal, if a
// later order overrules it or the unit has been killed.
func mark(t *turn.Turn, u *world.Unit, ref orders.UnitRef) (*world.Unit, *turn.Refusal) {
	if u.Empty() && t.State(u).Routed || lastIntrigue.Overruling(t, u) != nil {
		return nil, nil
	}
	if u.People != 1 {
		return nil, turn.Refuse(report.WrongUnit, "It takes a unit of just one person, and this has %d.", u.People)
	}
	victim, refusal := t.OtherTarget(u, ref)
	switch {
	case refusal != nil:
		return nil, refusal
	case !victim.Faction.IsPlayer():
		return nil, turn.Refuse(report.BadTarget, "%s is no player's unit. Only an ATTACK gets at it.", victim).About(victim)
	case victim.Empty():
		return nil, turn.Refuse(report.BadTarget, "%s has nobody in it.", victim).About(victim)
	}
	return victim, nil
}

// attempt tells all who see a unit what it tries to do to a victim, and reports whether it gets through.
func attempt(t *turn.Turn, u, victim *world.Unit, deed string) bool {
	foiled := false
	for _, f := range soldiers.Onlookers(t, u.Region()) {
		if !t.Watch.Sees(f, u) {
			continue
		}
		foiled = foiled || f == t.Guards || f.Attitude(victim.Faction) == rules.Ally
		if f != u.Faction && f.IsPlayer() {
			tellWitness(t, f, u, victim, deed)
		}
	}
	foiled = foiled || seenThrough(t, u, victim)
	if skill := t.Rules.Sight.Stealth; skill != nil {
		t.Practise(u, skill, 1)
	}
	if foiled {
		t.Tell(u, report.Event{Kind: report.Foiled, To: victim.ID, Alert: true}, "Is seen as it tries to %s %s, and gives up.", deed, victim)
	}
	return !foiled
}

func tellWitness(t *turn.Turn, f *world.Faction, u, victim *world.Unit, deed string) {
	e := report.Event{Kind: report.SawIntrigue, From: u.ID, Place: turn.At(u.Region()), Alert: f == victim.Faction}
	whom := "someone unseen"
	if t.Watch.Sees(f, victim) {
		e.To, whom = victim.ID, victim.String()
	}
	t.TellFaction(f, e, "%s is seen trying to %s %s in %s.", u, deed, whom, u.Region())
}

// seenThrough reports whether a unit that hides by an item happens on a person with one that sharpens sight.
func seenThrough(t *turn.Turn, u, victim *world.Unit) bool {
	if victim.People == 0 || !slices.ContainsFunc(u.Items, func(held rules.Count[*rules.Item]) bool { return held.Of.Stealth > 0 }) {
		return false
	}
	keen := 0
	for _, held := range victim.Items {
		if held.Of.Observation > 0 {
			keen += held.N
		}
	}
	return t.Dice(u.Region()).Chance(keen, victim.People)
}
