package strength

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/engine/combat"
	"github.com/turnpost/turnpost/engine/internal/passage"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// overrun is an attack on those who can't defend.
func (e *engagement) overrun() {
	by := e.attacker.String() + " of " + e.attacker.faction().String()
	e.attacker.tell(e.Turn, report.Event{Kind: report.Fought, To: e.named.ID, Place: turn.At(e.place)}, "%s %s, which has no defence.", e.verb(), e.named)
	e.record.Winner = report.AttackersWon
	switch ship := e.named.Inside(); {
	case e.named.Passenger():
		e.note("%s sinks.", ship)
		for i, u := range e.helpless {
			e.lose(i, u.HP+u.People)
			e.kill(u, "Goes down with "+ship.String()+", sunk by "+by+".")
		}
		e.sink(ship)
	case e.shot:
		e.shootCivilian(by)
	default:
		for i, u := range e.helpless {
			if !u.IsCompany() && u.Type.Great != "" {
				e.lose(i, u.HP)
				e.kill(u, "Is killed by "+by+".")
			} else {
				e.capture(u, by)
			}
		}
	}
}

func (e *engagement) lose(i, n int) {
	e.record.Defenders.Units[i].Losses = n
	e.record.Defenders.Losses += n
}

func (e *engagement) shootCivilian(by string) {
	u := e.named
	dead := min(u.People, e.Rules.Realm.Combat.ShotKills)
	e.lose(0, u.HP+dead)
	if !u.IsCompany() {
		e.kill(u, "Is shot by "+by+".")
		return
	}
	e.Shrink(u, u.People-dead)
	if u.People > 0 {
		e.record.Winner = report.Undecided
	}
	e.Tell(u, report.Event{Kind: report.Fell, Amount: dead, Place: turn.At(e.place), Alert: true}, "Is shot at by %s, and loses %s.%s", by, english.Count(dead, "person"), turn.Epitaph(u))
}

func (e *engagement) capture(u *world.Unit, by string) {
	captor, loser := e.attacker.faction(), u.Faction
	e.Tell(u, report.Event{Kind: report.Captured, Faction: captor.ID, Place: turn.At(e.place), Alert: true}, "Is captured by %s.", by)
	e.note("%s is captured.", u)
	e.HandOver(u, captor)
	passage.Exhaust(e.Turn, u)
	e.Tell(u, report.Event{Kind: report.Captured, Faction: loser.ID, Place: turn.At(e.place)}, "Is captured from %s, and is now yours.", loser)
}

// seize moves silver between treasuries, and returns how much there was.
func (e *engagement) seize(victim *world.Faction, silver int) int {
	silver = min(silver, victim.Treasury)
	victim.Treasury -= silver
	if e.attacker.faction().IsPlayer() {
		e.attacker.faction().Treasury += silver
	}
	e.record.Money += silver
	return silver
}

func (e *engagement) raid(raider combat.Fighter, damage int) {
	const per = 1000
	city, gold := e.defender.city, rules.Ratio(damage, raider.Effects.Get(rules.RaidShare), per)
	if silver := e.seize(city.Faction, e.Rules.Realm.Silver(gold)); silver > 0 {
		e.Tell(e.attacker.unit, report.Event{Kind: report.Raided, City: city.ID, Amount: silver}, "Carries off $%d from %s.", silver, city)
		e.TellCity(city, report.Event{Kind: report.Raided, Amount: silver, Alert: true}, "Loses $%d of the treasury to raiders.", silver)
	}
}

func (e *engagement) takeCity(c *world.City) {
	winner, loser := e.attacker.faction(), c.Faction
	e.record.Winner = report.AttackersWon
	if winner.Controller == world.ByEngine && c.Atlantis && e.Rules.HasRebels() {
		e.free(c)
		return
	}
	if winner.Controller == world.ByEngine {
		e.sack(c)
		return
	}
	e.note("%s is conquered.", c)
	e.TellCity(c, report.Event{Kind: report.Conquered, Faction: winner.ID, Place: turn.At(e.place), Alert: true}, "Is conquered by %s.", winner)
	e.cede(c, winner)
	e.TellCity(c, report.Event{Kind: report.Conquered, Faction: loser.ID, Place: turn.At(e.place), Alert: true}, "Is conquered from %s, and is now yours.", loser)
	e.Of(winner).Triggers = append(e.Of(winner).Triggers, rules.TookCity)
}

// cede kills the attacker's enemies in a city that has fallen, and gives it away.
func (e *engagement) cede(c *world.City, to *world.Faction) {
	loser := c.Faction
	for _, u := range slices.Collect(e.place.Units()) {
		if u.Type.Military() && e.isEnemy(u.Faction) {
			e.kill(u, "Falls with "+c.String()+".")
		}
	}
	e.Cede(c, to)
	e.DropCityOrders(c)
	delete(e.contentment, to)
	delete(e.contentment, loser)
	e.Of(loser).Triggers = append(e.Of(loser).Triggers, rules.LostCity)
}

// free is what rebels do to Atlantis. The one that takes it stays as its people.
func (e *engagement) free(c *world.City) {
	e.note("%s is freed.", c)
	e.TellCity(c, report.Event{Kind: report.Rebellion, Place: turn.At(e.place), Alert: true}, "Falls to the rebels, and is a free city again.")
	e.Publish("%s has lost %s to the rebels.", c.Faction, e.Rules.Realm.Atlantis.Name)
	e.cede(c, e.Neutral)
	e.RemoveUnit(e.attacker.unit)
}

// sack is what the engine's factions do in place of conquest: it takes the city's
// share of the treasury. The raiders go home with it, or they would sack the
// city again every turn.
func (e *engagement) sack(c *world.City) {
	citizens := 0
	for _, other := range c.Faction.Cities {
		citizens += other.Population
	}
	// It is divided first, as a great treasury would overflow.
	each, rest := c.Faction.Treasury/citizens, c.Faction.Treasury%citizens
	silver := e.seize(c.Faction, each*c.Population+rules.Ratio(rest, c.Population, citizens))
	e.note("%s is sacked, and the raiders make off with their loot.", c)
	e.TellCity(c, report.Event{Kind: report.Sacked, Amount: silver, Alert: true}, "Is sacked by %s, who take $%d.", strings.ToLower(e.attacker.faction().Name), silver)
	e.RemoveUnit(e.attacker.unit)
}
