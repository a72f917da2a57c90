package orders

import (
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/spelling"
)

// Spread sets the faction's points.
type Spread struct {
	Points rules.Points
}

func (o Spread) format() string {
	return words("faction martial", number(o.Points.Martial), "magic", number(o.Points.Magic))
}

func init() {
	define(Spec{
		Syntax:   "FACTION MARTIAL <number> MAGIC <number>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		needs:    (*rules.Ruleset).HasPoints,
		Help:     "Spread your faction's points anew, with effect this month. A kind that you leave out gets 0. The points must allow all the mages, apprentices and quartermasters that you have.",
		Examples: []string{"FACTION MARTIAL 3 MAGIC 2", "FACTION MAGIC 5"},
	}, parseSpread)
}

func parseSpread(a *args) (o Spread) {
	var martial, magic bool
	for first := true; first || a.more(); first = false {
		switch {
		case !martial && a.skip("MARTIAL"):
			martial, o.Points.Martial = true, a.number()
		case !magic && a.skip("MAGIC"):
			magic, o.Points.Magic = true, a.number()
		case slices.Contains(olderPointWords, strings.ToLower(a.peek())):
			a.advise("war and trade are one kind of points here; write FACTION MARTIAL <number> MAGIC <number>")
		case slices.Contains(pointWords, strings.ToLower(a.peek())):
			a.advise("name each kind of points only once")
		default:
			a.fail("MARTIAL or MAGIC", func() []string { return pointWords })
		}
	}
	return o
}

var (
	pointWords = []string{"martial", "magic"}
	// olderPointWords are those of other Atlantis games.
	olderPointWords = []string{"war", "trade"}
)

// spreadsPoints reports whether what follows FACTION is meant as points, and so is no envelope with a password.
func spreadsPoints(rest []token, rs *rules.Ruleset) bool {
	if !rs.HasPoints() || len(rest) < 2 || rest[0].quoted {
		return false
	}
	word, known := strings.ToLower(rest[0].text), slices.Concat(pointWords, olderPointWords)
	_, err := strconv.Atoi(rest[1].text)
	return slices.Contains(known, word) || err == nil && spelling.Closest(word, known) != ""
}
