// Package bot is a computer player. It sees only its JSON report and the
// ruleset, remembers nothing between turns, and writes orders as text.
package bot

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

type bot struct {
	*report.Report
	rules   *rules.Ruleset
	regions map[hex.Coord]*report.Region
	// The orders of each unit, of each city, and of neither.
	unitLines, cityLines map[int][]string
	factionLines         []string
	aliases              int
	// temper differs from game to game, as a faction's number does not.
	temper uint64
}

func newBot(r *report.Report, rs *rules.Ruleset) *bot {
	b := &bot{Report: r, rules: rs, regions: map[hex.Coord]*report.Region{}, unitLines: map[int][]string{}, cityLines: map[int][]string{}}
	for i := range r.Regions {
		b.regions[r.Regions[i].Coord()] = &r.Regions[i]
	}
	for region, c := range r.OwnCities() {
		if c.Own.Capital {
			b.temper = uint64(crc32.ChecksumIEEE([]byte(region.Name + region.Coord().String())))
		}
	}
	return b
}

func play(r *report.Report, rs *rules.Ruleset, style Style) *bot {
	b := newBot(r, rs)
	// The report decides, as the rules may have changed since it was written.
	switch {
	case r.Faction.Realm != nil:
		newRuler(b, style).rule()
	case rs.HasLocalEconomy():
		newPioneer(b, style).play()
	default:
		b.playCompanies()
	}
	return b
}

// Orders returns a faction's orders for the turn after its report, without an
// envelope.
func Orders(r *report.Report, rs *rules.Ruleset) string {
	return Seated(Styles(), r.Faction.ID).Orders(r, rs)
}

// Orders is the function Orders for a bot of this style.
func (s Style) Orders(r *report.Report, rs *rules.Ruleset) string {
	b := play(r, rs, s)
	var out strings.Builder
	for _, line := range b.factionLines {
		out.WriteString(line + "\n")
	}
	for _, c := range r.OwnCities() {
		writeBlock(&out, "city", c.ID, b.cityLines[c.ID])
	}
	for _, u := range r.OwnUnits() {
		writeBlock(&out, "unit", u.ID, b.unitLines[u.ID])
		if len(b.unitLines[u.ID]) == 0 && len(u.Orders) > 0 {
			fmt.Fprintf(&out, "unit %d\n", u.ID) // ends what it has kept
		}
	}
	return out.String()
}

func writeBlock(out *strings.Builder, word string, id int, lines []string) {
	if len(lines) > 0 {
		fmt.Fprintf(out, "%s %d\n  %s\n", word, id, strings.Join(lines, "\n  "))
	}
}

// Suggest writes what the bot would do into a report, for its template.
func Suggest(r *report.Report, rs *rules.Ruleset) {
	b := play(r, rs, Builder)
	r.Faction.Suggested = b.factionLines
	for _, c := range r.OwnCities() {
		c.Own.Suggested = b.cityLines[c.ID]
	}
	for _, u := range r.OwnUnits() {
		u.Suggested = b.unitLines[u.ID]
	}
}

func (b *bot) order(u *report.Unit, format string, args ...any) {
	b.unitLines[u.ID] = append(b.unitLines[u.ID], fmt.Sprintf(format, args...))
}

func (b *bot) orderCity(c *report.City, format string, args ...any) {
	b.cityLines[c.ID] = append(b.cityLines[c.ID], fmt.Sprintf(format, args...))
}

func (b *bot) orderFaction(format string, args ...any) {
	b.factionLines = append(b.factionLines, fmt.Sprintf(format, args...))
}

// pseudoRandom is a number below n that depends only on the bot and the keys, so
// that bots differ from each other but a game can be repeated.
func (b *bot) pseudoRandom(n int, keys ...int) int {
	h := uint64(b.Faction.ID) + b.temper
	for _, key := range keys {
		h = rand.NewPCG(h, uint64(key)).Uint64()
	}
	return int(h % uint64(n))
}

// best returns the candidate with the highest score, the first on a tie. Those
// that score 0 or less are out.
func best[T any](candidates []T, score func(T) int) (winner T, found bool) {
	top := 0
	for _, c := range candidates {
		if n := score(c); n > top {
			winner, top = c, n
		}
	}
	return winner, top > 0
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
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

// atCap reports whether a unit's races let it learn no more of a skill.
func (b *bot) atCap(u *report.Unit, skill *rules.Skill) bool {
	return slices.ContainsFunc(u.Races, func(folk report.Count) bool { return level(u, skill) >= b.rules.Races.Find(folk.Key).Cap(skill) })
}

func amount(holdings []report.Holding, item *rules.Item) int {
	for _, held := range holdings {
		if item != nil && held.Item == item.Key {
			return held.Amount
		}
	}
	return 0
}

// form has a unit raise and pay for a new company.
func (b *bot) form(u *report.Unit, name string, people, money int, lines ...string) {
	b.aliases++
	b.order(u, "form %d", b.aliases)
	// An effect may forbid BUY, and then only RECRUIT hires.
	hire := orders.ForClients(fmt.Sprint("recruit ", people), b.rules)
	for _, line := range append([]string{"name unit " + name, hire}, lines...) {
		b.order(u, "  %s", line)
	}
	b.order(u, "end")
	b.order(u, "give new %d %d silv", b.aliases, money)
}
