package economy

import (
	"slices"

	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func init() { turn.Handle(transfer) }

// heads words a number of people of a race, which may be nil.
func heads(race *rules.Race, n int) string {
	if race == nil {
		return english.Count(n, "person")
	}
	return race.Amount(n)
}

// mayTakeIn refuses people of a race, which may be nil, that can't join a unit.
func mayTakeIn(u *world.Unit, race *rules.Race) *turn.Refusal {
	switch {
	case u.HasCalling():
		return staysAlone(u)
	case race != nil && u.People > 0 && u.OfLeaders() != race.Leader:
		return turn.Refuse(report.CannotMix, "%s has %s, who don't mix with %s. FORM a unit for them.", u, u.Races[0].Of.Plural, race.Plural)
	}
	return nil
}

func staysAlone(u *world.Unit) *turn.Refusal {
	return turn.Refuse(report.CannotMix, "%s is a mage, apprentice or quartermaster, and can neither gain nor give people.", u)
}

// takeIn adds recruits, who bring no skill.
func takeIn(t *turn.Turn, u *world.Unit, race *rules.Race, n int) {
	if n > 0 {
		u.AddPeople(race, n)
		t.Trim(u)
	}
}

func transfer(t *turn.Turn, u *world.Unit, o orders.Transfer) *turn.Refusal {
	to, refusal := peopleTaker(t, u, o.To)
	if refusal != nil {
		return refusal
	}
	return handPeople(t, u, to, o.Race, o.Amount)
}

// peopleTaker is taker for people. Where they can't go to another faction, its consent is not asked for.
func peopleTaker(t *turn.Turn, u *world.Unit, to orders.Recipient) (*world.Unit, *turn.Refusal) {
	if t.Rules.HasMeans() && to.Unit != (orders.UnitRef{}) {
		return t.OtherTarget(u, to.Unit)
	}
	return taker(t, u, to)
}

// mayMove refuses people of a race, or with nil of any, that can't go from one unit to another or to nobody.
func mayMove(t *turn.Turn, u, to *world.Unit, race *rules.Race) *turn.Refusal {
	switch {
	case u.HasCalling():
		return staysAlone(u)
	case to == nil && u.Region().Terrain.Water && !t.Rules.HasLocalEconomy():
		return turn.Refuse(report.AtSea, "There are no peasants to join at sea.")
	case to == nil:
		return nil
	case to.Faction != u.Faction && t.Rules.HasMeans():
		return turn.Refuse(report.BadTarget, "People can't be given to another faction. Put them in a unit of their own, and GIVE that UNIT.")
	case !to.IsCompany():
		return turn.Refuse(report.WrongUnit, "Only a company takes people, and %s is none.", to).About(to)
	case t.MagicDays(u)+t.MagicDays(to) > 0:
		return turn.Refuse(report.MagicianLimit, "People can't be moved into or out of a unit of magicians.").About(to)
	case race == nil && len(u.Races) > 0:
		return mayTakeIn(to, u.Races[0].Of)
	}
	return mayTakeIn(to, race)
}

// handPeople moves people of a race, or with nil of any, with their share of skill days.
func handPeople(t *turn.Turn, u, to *world.Unit, race *rules.Race, amount orders.Amount) *turn.Refusal {
	if refusal := mayMove(t, u, to, race); refusal != nil {
		return refusal
	}
	held, what := u.People, "people"
	if race != nil {
		held, what = u.Races.Get(race), race.Plural
	}
	n, refusal := portion(t, amount, held, what)
	if n == 0 {
		return refusal
	}
	e := report.Event{Kind: report.Transferred, Key: rules.KeyOf(race), Amount: n}
	if to == nil {
		takeOut(t, u, race, n)
		if t.Rules.HasLocalEconomy() {
			t.Tell(u, e, "Dismisses %s.", heads(race, n))
		} else {
			u.Region().Peasants += n
			t.Tell(u, e, "Releases %s to the peasants.", heads(race, n))
		}
		return refusal
	}
	tellGift(t, u, to, e, "Transfers", heads(race, n))
	tellReceipt(t, u, receipt{to: to, kind: report.Joined}, n)
	leavers, skills := takeOut(t, u, race, n)
	for _, days := range skills {
		to.Skills.Add(days.Of, days.N)
	}
	to.People += n
	for _, folk := range leavers {
		to.Races.Add(folk.Of, folk.N)
	}
	t.Trim(to)
	to.Changed()
	passage.Tire(t, to, u)
	return refusal
}

// takeOut takes people out of a unit, and returns their races and their days of skill.
func takeOut(t *turn.Turn, u *world.Unit, race *rules.Race, n int) (leavers rules.Counts[*rules.Race], skills rules.Counts[*rules.Skill]) {
	switch {
	case len(u.Races) == 0:
		return nil, t.Shrink(u, u.People-n)
	case race != nil:
		leavers.Add(race, n)
	case n == u.People:
		leavers = slices.Clone(u.Races)
	default:
		leavers = t.DrawPeople(u, n)
	}
	return leavers, t.RemovePeople(u, leavers)
}
