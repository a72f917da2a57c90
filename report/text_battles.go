package report

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

func (t *text) battles() {
	if len(t.Battles) == 0 {
		return
	}
	t.line("Battles during turn:")
	t.headlines = map[[2]int]int{}
	for _, s := range t.sieges() {
		switch {
		case len(s) > 1:
			t.siege(s)
		case s[0].onlyHeadline():
			victim := s[0].Defenders.leader()
			t.named(victim.Name, victim.key()).add(" is assassinated in ")
			t.endHeadline(s[0])
		case t.rules.HasRouts():
			t.battleWithRout(s[0])
		default:
			t.battle(s[0])
		}
	}
}

// leader is the fighter that a side is known by.
func (s *Side) leader() *Fighter {
	for i := range s.Units {
		if s.Units[i].ID == s.Leader {
			return &s.Units[i]
		}
	}
	if len(s.Units) == 0 {
		return &Fighter{Name: "An assassin"}
	}
	return &s.Units[0]
}

func (t *text) battleOpening(b *Battle) {
	attacker, defender := b.Attackers.leader(), b.Defenders.leader()
	// Clients keep only the first of two battles with the same headline.
	name, pair := attacker.Name, [2]int{attacker.ID - attacker.City, defender.ID - defender.City}
	t.headlines[pair]++
	if t.headlines[pair] > 1 {
		name += " #" + strconv.Itoa(t.headlines[pair])
	}
	t.named(name, attacker.key()).add(" attacks ").named(defender.Name, defender.key()).add(" in ")
	t.endHeadline(b)
	t.side("Attackers:", &b.Attackers)
	t.side("Defenders:", &b.Defenders)
}

func (t *text) endHeadline(b *Battle) {
	t.place(b.Terrain, b.Place.X, b.Place.Y, b.Province).add("!").wrap("", "  ")
	t.blank()
}

func (t *text) roundHeading(round *Round) {
	t.add("Round ").number(round.Number).add(":").unwrapped()
	if round.Through > 0 {
		t.add("The fight goes on to round ").number(round.Through).add(".").unwrapped()
	}
}

func (t *text) notes(round *Round) {
	for _, note := range round.Notes {
		t.add(withoutRules(note)).wrap("", "  ")
	}
}

func (t *text) battle(b *Battle) {
	attacker, defender := b.Attackers.leader(), b.Defenders.leader()
	t.battleOpening(b)
	for _, round := range b.Rounds {
		t.roundHeading(&round)
		if b.Attackers.Strength > 0 {
			verb := "strikes"
			if b.Shot {
				verb = "shoots"
			}
			t.addAll(sanitize(attacker.Name), attacker.number(), " ", verb, " with ", b.Attackers.Might(), ".").wrap("", "  ")
			t.addAll(sanitize(defender.Name), defender.number(), " defends with ", b.Defenders.Might(), ".").wrap("", "  ")
			t.wounds(&b.Attackers)
			t.wounds(&b.Defenders)
		}
		t.notes(&round)
		// The total below would only repeat a single exchange.
		if b.Attackers.Strength == 0 {
			t.loses(attacker, round.AttackerLosses)
			t.loses(defender, round.DefenderLosses)
		}
		t.blank()
	}
	t.battleEnd(b)
}

func (t *text) battleEnd(b *Battle) {
	t.line("Total Casualties:")
	t.casualties(&b.Attackers, b.Winner == AttackersWon)
	t.casualties(&b.Defenders, b.Winner == DefendersWon)
	t.spoils(b)
}

func (t *text) spoils(b *Battle) {
	t.blank()
	t.add("Spoils: ")
	t.holdingsOrNone(b.Money, b.Loot).add(".").wrapHeading()
	t.blank()
}

func (t *text) side(heading string, s *Side) {
	t.line(heading)
	for _, f := range s.Units {
		t.named(f.Name, f.key())
		if f.Faction != 0 {
			t.add(", ")
			t.faction(f.Faction)
		}
		if f.Behind {
			t.add(", behind")
		}
		t.add(", ")
		t.muster(&f)
		if f.City != 0 {
			t.add(". Type: City. Hits: ").number(f.HP)
		} else if f.Type != "" {
			t.addAll(". Type: ", rules.Title(spacedKey(f.Type)), ". Hits: ").number(f.HP)
		}
		t.add(".").wrap("", "  ")
	}
	t.blank()
}

// muster lists a fighter's soldiers, items and levels.
func (t *text) muster(f *Fighter) {
	l := t.listHere()
	if len(f.Races) == 0 && (f.People > 0 || len(f.Creatures) == 0) {
		l.next().amount(max(f.People, min(f.HP, 1)), &men)
	}
	for _, folk := range f.Races {
		l.next().amount(folk.Amount, t.race(folk.Key))
	}
	for _, beasts := range f.Creatures {
		l.next().amount(beasts.Amount, t.creatures.get(beasts.Key))
		if c := t.rules.Creatures.Find(beasts.Key); c != nil {
			t.add(fmt.Sprintf(" (Combat %d/%d, Attacks %d, Hits %d, Tactics %d)", c.Attack, c.Defence.Melee, c.Attacks, c.Hits, c.Tactics))
		}
	}
	t.holdings(l, f.Items)
	for _, level := range f.Levels {
		l.next().add(levelOf(t.rules, level))
	}
}

func levelOf(rs *rules.Ruleset, level Count) string {
	return find(&rs.Skills, level.Key).Name + " " + strconv.Itoa(level.Amount)
}

// key is the number that clients want in round brackets, also for a city.
func (f *Fighter) key() int { return cmp.Or(f.ID, f.City) }

// number follows a fighter's name; the peasants have none.
func (f *Fighter) number() string {
	if f.City != 0 {
		return " [" + strconv.Itoa(f.City) + "]"
	}
	return textIf(f.ID != 0, " ("+strconv.Itoa(f.ID)+")")
}

// wounds tells of those who are hurt and live; the notes tell of the others.
func (t *text) wounds(s *Side) {
	for _, f := range s.Units {
		if f.Losses > 0 && f.Losses < f.HP {
			t.addAll(sanitize(f.Name), f.number(), " falls from ").number(f.HP).add(" to ").number(f.HP-f.Losses).add(" hit points.").wrap("", "  ")
		}
	}
}

func (t *text) loses(f *Fighter, n int) {
	t.named(f.Name, f.key()).add(" loses ").number(n).add(".").wrap("", "  ")
}

func (t *text) casualties(s *Side, won bool) {
	leader := s.leader()
	if s.Healed > 0 {
		t.named(leader.Name, leader.key()).add(" heals ").number(s.Healed).add(".").wrap("", "  ")
	}
	t.loses(leader, s.Losses)
	if won {
		t.named(leader.Name, leader.key()).add(" wins the battle.").wrap("", "  ")
	}
}

// Might words a side's strength and all that went into it.
func (s *Side) Might() string {
	text := "strength " + hundredths(s.Strength)
	if len(s.Modifiers) == 0 {
		return text
	}
	parts := []string{"base " + hundredths(s.Base)}
	for _, m := range s.Modifiers {
		parts = append(parts, fmt.Sprintf("%+d%% for %s", m.Percent, m.Source))
	}
	return text + ": " + strings.Join(parts, ", ")
}
