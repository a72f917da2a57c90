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
		if len(s) == 1 {
			t.battle(s[0])
		} else {
			t.siege(s)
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
	t.place(b.Terrain, b.Place.X, b.Place.Y, b.Province).add("!").wrap("", "  ")
	t.blank()
	t.side("Attackers:", &b.Attackers)
	t.side("Defenders:", &b.Defenders)
}

func (t *text) battle(b *Battle) {
	attacker, defender := b.Attackers.leader(), b.Defenders.leader()
	t.battleOpening(b)
	for _, round := range b.Rounds {
		t.add("Round ").number(round.Number).add(":").unwrapped()
		if round.Through > 0 {
			t.add("The fight goes on to round ").number(round.Through).add(".").unwrapped()
		}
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
		for _, note := range round.Notes {
			t.add(withoutRules(note)).wrap("", "  ")
		}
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
		t.people(max(f.People, min(f.HP, 1)))
		if len(f.Items) > 0 {
			t.add(", ")
			t.holdingsOrNone(0, f.Items)
		}
		if f.City != 0 {
			t.add(". Type: City. Hits: ").number(f.HP)
		} else if f.Type != "" {
			t.addAll(". Type: ", rules.Title(spacedKey(f.Type)), ". Hits: ").number(f.HP)
		}
		t.add(".").wrap("", "  ")
	}
	t.blank()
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
