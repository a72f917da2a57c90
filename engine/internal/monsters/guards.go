package monsters

import (
	"cmp"

	"github.com/turnpost/turnpost/engine/internal/guarding"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// garrison is what the town in a hex has at full strength; nil if it has none, or there is no town.
func garrison(r *world.Region) *rules.Garrison {
	if r.Town.Size == nil || r.Town.Size.Guard.People == 0 {
		return nil
	}
	return &r.Town.Size.Guard
}

// postGuards gives each town of a new world its guards.
func postGuards(t *turn.Turn) {
	for _, r := range t.Regions {
		if full := garrison(r); full != nil {
			raise(t, r, full.People)
		}
	}
}

// regrowGuards strengthens the towns' guards in a campaign. Where nobody is on
// guard, beaten ones take up their post again, and slain ones may be replaced.
func regrowGuards(t *turn.Turn) {
	if !t.Campaign {
		return
	}
	for _, r := range t.Regions {
		full := garrison(r)
		if full == nil {
			continue
		}
		switch u, vacant := garrisonUnit(t, r), !guarding.Guarded(t, r); {
		case u != nil:
			u.Guard = u.Guard || vacant
			reinforce(t, u, full.Regrow)
		case vacant && full.Regrow > 0 && t.Dice(r).Percent(t.Rules.Guards.ReturnPercent):
			raise(t, r, full.Regrow)
		}
	}
}

func garrisonUnit(t *turn.Turn, r *world.Region) *world.Unit {
	for u := range r.Units() {
		if u.Faction == t.Guards {
			return u
		}
	}
	return nil
}

func raise(t *turn.Turn, r *world.Region, people int) {
	u := &world.Unit{Faction: t.Guards, Name: t.Rules.Guards.UnitName, Guard: true}
	u.Hold, u.Reveal = true, rules.OfFaction
	t.AddUnit(u, r, nil)
	reinforce(t, u, people)
}

// reinforce adds people up to full strength, and gives all the arms, silver and
// training of their town's size. Nothing is taken from guards who have more.
func reinforce(t *turn.Turn, u *world.Unit, people int) {
	guards, full := t.Rules.Guards, garrison(u.Region())
	race := cmp.Or(guards.Race, t.Rules.Company.Race)
	// A world file may give them another, which need not mix with that.
	if len(u.Races) > 0 {
		race = u.Races[0].Of
	}
	u.AddPeople(race, max(0, min(people, full.People-u.People)))
	if guards.Weapon != nil {
		raiseTo(&u.Items, guards.Weapon, u.People)
	}
	for _, level := range full.Levels {
		raiseTo(&u.Skills, level.Of, u.People*t.Rules.Training.Days(level.N))
	}
	u.Money = max(u.Money, turn.Part(full.Money, min(u.People, full.People), full.People))
	u.Changed()
}

func raiseTo[T rules.Named](counts *rules.Counts[T], of T, n int) {
	counts.Add(of, max(0, n-counts.Get(of)))
}
