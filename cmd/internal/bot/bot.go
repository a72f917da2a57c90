// Package bot is a computer player. It sees only its JSON report and the
// ruleset, remembers nothing between turns, and writes orders as text.
package bot

import (
	"fmt"
	"hash/fnv"
	"strings"

	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

type bot struct {
	*report.Report
	rules   *rules.Ruleset
	regions map[hex.Coord]*report.Region
	// lines holds each unit's orders, and general those of no unit.
	lines   map[int][]string
	general []string
	aliases int
}

// Orders returns a faction's orders for the turn after its report, without an
// envelope.
func Orders(r *report.Report, rs *rules.Ruleset) string {
	b := &bot{Report: r, rules: rs, regions: map[hex.Coord]*report.Region{}, lines: map[int][]string{}}
	for i := range r.Regions {
		b.regions[r.Regions[i].Coord()] = &r.Regions[i]
	}
	b.playCompanies()
	var out strings.Builder
	for _, line := range b.general {
		out.WriteString(line + "\n")
	}
	for _, u := range r.OwnUnits() {
		if lines := b.lines[u.ID]; len(lines) > 0 {
			fmt.Fprintf(&out, "unit %d\n  %s\n", u.ID, strings.Join(lines, "\n  "))
		}
	}
	return out.String()
}

func (b *bot) order(u *report.Unit, format string, args ...any) {
	b.lines[u.ID] = append(b.lines[u.ID], fmt.Sprintf(format, args...))
}

// whim is a number below n that depends only on the faction and the keys, so
// that bots differ from each other but a game can be repeated.
func (b *bot) whim(n int, keys ...int) int {
	h := fnv.New64a()
	fmt.Fprint(h, b.Faction.ID, keys)
	return int(h.Sum64() >> 8 % uint64(n))
}

func (b *bot) own(u *report.Unit) bool { return u.Faction == b.Faction.ID }

func level(u *report.Unit, skill *rules.Skill) int {
	for _, s := range u.Skills {
		if skill != nil && s.Skill == skill.Key {
			return s.Level
		}
	}
	return 0
}

func amount(holdings []report.Holding, item *rules.Item) int {
	for _, held := range holdings {
		if held.Item == item.Key {
			return held.Amount
		}
	}
	return 0
}

// form has a unit raise and pay for a new company.
func (b *bot) form(u *report.Unit, name string, people, money int, lines ...string) {
	b.aliases++
	b.order(u, "form %d", b.aliases)
	for _, line := range append([]string{"name unit " + name, fmt.Sprint("recruit ", people)}, lines...) {
		b.order(u, "  %s", line)
	}
	b.order(u, "end")
	b.order(u, "pay new %d %d", b.aliases, money)
}
