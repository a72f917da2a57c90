package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnpost/turnpost/rules/hex"
)

// siege is the blows that one faction has dealt in one hex in a turn, in their order.
// A battle by head count is one of its own.
type siege []*Battle

// isBlow reports whether a battle is one exchange of hit points, or a capture.
func (b *Battle) isBlow() bool {
	return len(b.Attackers.Units) == 1 && b.Attackers.Units[0].HP > 0 && len(b.Rounds) == 1
}

func (r *Report) sieges() (sieges []siege) {
	type front struct {
		place    hex.Coord
		attacker int
	}
	index := map[front]int{}
	for i := range r.Battles {
		b := &r.Battles[i]
		if b.isBlow() {
			f := front{b.Place, b.Attackers.leader().Faction}
			if j, begun := index[f]; begun {
				sieges[j] = append(sieges[j], b)
				continue
			}
			index[f] = len(sieges)
		}
		sieges = append(sieges, siege{b})
	}
	return sieges
}

// whole sums a siege up as one battle, in which each fighter is listed once.
func (s siege) whole() *Battle {
	first := s[0]
	whole := &Battle{Place: first.Place, Terrain: first.Terrain, Province: first.Province, Winner: Undecided}
	whole.Attackers.Leader, whole.Defenders.Leader = first.Attackers.Leader, first.Defenders.Leader
	listed := map[subject]bool{}
	merge := func(into, from *Side) {
		into.Losses += from.Losses
		for _, f := range from.Units {
			if who := (subject{f.ID, f.City}); !listed[who] {
				listed[who] = true
				into.Units = append(into.Units, f)
			}
		}
	}
	for _, b := range s {
		merge(&whole.Attackers, &b.Attackers)
		merge(&whole.Defenders, &b.Defenders)
		whole.Money += b.Money
		whole.Loot = append(whole.Loot, b.Loot...)
	}
	return whole
}

// siege writes several blows in the frame of one battle, which is what clients read.
func (t *text) siege(s siege) {
	whole := s.whole()
	t.battleOpening(whole)
	t.line("Round 1:")
	t.blowHeader()
	for _, b := range s {
		t.blow(b)
	}
	// Like units fight alike, so there are few ways to reckon a strength.
	told := map[string]bool{}
	for _, b := range s {
		for _, side := range [...]*Side{&b.Attackers, &b.Defenders} {
			if might := side.Might(); len(side.Modifiers) > 0 && !told[might] {
				told[might] = true
				t.title(might).add(".").wrap("", "  ")
			}
		}
	}
	t.blank()
	t.battleEnd(whole)
}

const (
	blowRow = "  %-5s %-17s %5s %4s %-17s %5s %4s %4s"
	// blowName is the width of a name in blowRow.
	blowName = 17
)

func (t *text) blowHeader() {
	t.line(fmt.Sprintf(blowRow, "Blow", "Attacker", "Str", "Lost", "Defender", "Str", "Lost", "Left"))
}

// blow writes a row of the table, and below it who fell or was taken.
func (t *text) blow(b *Battle) {
	attacker, defender := b.Attackers.leader(), b.Defenders.leader()
	how := "melee"
	if b.Shot {
		how = "shot"
	}
	strength := func(s *Side) string { return cmp.Or(textIf(s.Strength > 0, hundredths(s.Strength)), "none") }
	left := defender.HP + defender.People - defender.Losses
	t.line(fmt.Sprintf(blowRow, how, attacker.shortName(), strength(&b.Attackers), fmt.Sprint(b.Attackers.Losses),
		defender.shortName(), strength(&b.Defenders), fmt.Sprint(b.Defenders.Losses), fmt.Sprint(left)))
	for _, note := range b.Rounds[0].Notes {
		t.add(withoutRules(note)).wrap("        ", "          ")
	}
}

// shortName cuts a name to fit its column, and keeps the number.
func (f *Fighter) shortName() string {
	name, number := sanitize(f.Name), f.number()
	if room := blowName - len(number); utf8.RuneCountInString(name) > room {
		name = strings.TrimSpace(string([]rune(name)[:room-1])) + "."
	}
	return name + number
}

// factionsOf names those that fought on a side.
func (r *Report) factionsOf(s *Side) string {
	var names []string
	for i, f := range s.Units {
		name := "strangers"
		if f.Faction != 0 {
			name = r.partyName(f.Faction)
		} else if f.ID == 0 && i == 0 {
			name = "the peasants"
		} else if f.ID != 0 && f.company().OnlyCreatures() {
			name = sanitize(f.Name) + f.number()
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return listFirstFew(names)
}
