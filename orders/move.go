package orders

import (
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// StepKind says what one step of a path does.
type StepKind uint8

// The kinds of step.
const (
	StepHex StepKind = iota
	StepEnter
	StepOut
	StepPause
)

// Step is one word of a path.
type Step struct {
	Kind      StepKind
	Direction hex.Direction
	Structure int
}

// Path is the steps of a move.
type Path []Step

func (p Path) String() string {
	words := make([]string, len(p))
	for i, step := range p {
		words[i] = [...]string{step.Direction.Short(), strconv.Itoa(step.Structure), "out", "pause"}[step.Kind]
	}
	return strings.Join(words, " ")
}

// Move walks a path, or the cheapest one to Goal. With Advance it attacks what
// blocks the way.
type Move struct {
	Path    Path
	Goal    *hex.Coord
	Advance bool
}

func (o Move) format() string {
	keyword := "move"
	if o.Advance {
		keyword = "advance"
	}
	if o.Goal != nil {
		return words(keyword, "to", number(o.Goal.X), number(o.Goal.Y))
	}
	return words(keyword, o.Path.String())
}

// Sail takes the unit's ship along a path, or the shortest one to Goal.
type Sail struct {
	Path Path
	Goal *hex.Coord
}

func (o Sail) format() string {
	if o.Goal != nil {
		return words("sail to", number(o.Goal.X), number(o.Goal.Y))
	}
	return words("sail", o.Path.String())
}

// Crew spends the month aboard a ship that another unit sails.
type Crew struct{}

func (Crew) format() string { return "sail" }

// Stop gives up a path or task from an earlier turn.
type Stop struct{}

func (Stop) format() string { return "stop" }

// underGaits is a form of travel where fleets and units go side by side.
func underGaits(help string) variant {
	return variant{(*rules.Ruleset).HasGaits, func(s *Spec) { s.Phase, s.Help = rules.PhaseMove, help }}
}

func init() {
	defineVaried(Spec{
		Syntax:   "MOVE <direction> ...",
		Phase:    rules.PhaseMove,
		Month:    true,
		Resumes:  true,
		Help:     "Go N, NE, SE, S, SW or NW. What is left of the path goes on by itself in later turns. A step may also be a building or ship number, OUT, or PAUSE to wait out the turn.",
		Examples: []string{"MOVE north", "MOVE N NE NE 3"},
	}, underGaits("Go N, NE, SE, S, SW or NW, as far as the month's points reach. What is left of the path goes on by itself in later turns. "+
		"A step may also be a building or fleet number or OUT, which are free, or P to pause for one point."), func(a *args) Move {
		path := Path(list(a, a.step))
		if len(path) == 2 && path[0].Kind == StepEnter && path[1].Kind == StepEnter {
			a.caution = "These numbers mean buildings or ships; for a hex, write MOVE TO."
		}
		return Move{Path: path}
	})
	defineVaried(Spec{
		Syntax:   "MOVE TO <x> <y>",
		Phase:    rules.PhaseMove,
		Month:    true,
		Resumes:  true,
		Help:     "Go to a hex by the cheapest way over the hexes that you know.",
		Examples: []string{"MOVE TO 4 10"},
	}, underGaits("Go to a hex by the cheapest way over the hexes and roads that you know. A flyer crosses only water that it can clear within a month."), func(a *args) Move { return Move{Goal: a.goal()} })
	defineVaried(Spec{
		Syntax:   "SAIL <direction> ...",
		Phase:    rules.PhaseSail,
		needs:    (*rules.Ruleset).HasShips,
		Month:    true,
		Resumes:  true,
		Help:     "As owner, take the ship over ocean or coast. Everyone aboard spends the month on it. What is left of the course goes on in later turns.",
		Examples: []string{"SAIL south", "SAIL S SE SE"},
	}, underGaits("As owner, give the fleet its course; P pauses for one point. Those aboard who order SAIL must have the levels that it needs, "+
		"and the others keep their month. What is left of the course goes on in later turns, with the same crew."), func(a *args) Sail {
		return Sail{Path: list(a, func() Step {
			if a.skip("PAUSE", "P") {
				return Step{Kind: StepPause}
			}
			return Step{Direction: a.direction()}
		})}
	})
	defineVaried(Spec{
		Syntax:   "SAIL TO <x> <y>",
		Phase:    rules.PhaseSail,
		needs:    (*rules.Ruleset).HasShips,
		Month:    true,
		Resumes:  true,
		Help:     "SAIL to a hex by the shortest way over the water and coast that you know.",
		Examples: []string{"SAIL TO 4 10"},
	}, underGaits("SAIL to a hex by the quickest way that you know."), func(a *args) Sail { return Sail{Goal: a.goal()} })
	defineVaried(Spec{
		Syntax:   "SAIL",
		Phase:    rules.PhaseSail,
		needs:    (*rules.Ruleset).HasShips,
		Month:    true,
		Help:     "Spend the month as crew, while the ship's owner gives the course. A ship sails as well without.",
		Examples: []string{"SAIL"},
	}, underGaits("Spend the month as crew, while the fleet's owner gives the course."), func(*args) Crew { return Crew{} })

	define(Spec{
		Syntax:   "STOP",
		Phase:    rules.PhaseInstant,
		Help:     "Give up the path or task that the unit began in an earlier turn, and what was to follow it.",
		Examples: []string{"STOP"},
	}, func(*args) Stop { return Stop{} })
}

func (a *args) step() Step {
	switch next := a.peek(); {
	case a.skip("PAUSE", "P"):
		return Step{Kind: StepPause}
	case a.skip("OUT"):
		return Step{Kind: StepOut}
	case strings.EqualFold(next, "IN"):
		a.advise("no building leads further in; write its number to enter it")
	case a.atNumber():
		return Step{Kind: StepEnter, Structure: a.id("a building or ship number")}
	}
	return Step{Direction: a.direction()}
}

func (a *args) goal() *hex.Coord {
	a.word("TO")
	return a.place()
}

// place reads a hex: "4 10", or "(4,10)" as reports write it.
func (a *args) place() *hex.Coord {
	if a.miss.occurred() {
		return nil
	}
	parts := strings.FieldsFunc(joinTokens(a.tokens[a.pos:]), func(r rune) bool { return strings.ContainsRune(" (),", r) })
	if len(parts) == 2 {
		x, errX := strconv.ParseInt(parts[0], 10, 32)
		y, errY := strconv.ParseInt(parts[1], 10, 32)
		if errX == nil && errY == nil {
			goal := hex.Coord{X: int(x), Y: int(y)}
			a.take(len(a.tokens)-a.pos, strconv.Itoa(goal.X)+" "+strconv.Itoa(goal.Y))
			if !goal.Valid() {
				a.advise("there is no hex at " + goal.String() + ", as x + y is always even")
			}
			return &goal
		}
	}
	a.fail("a hex's x and y", nil)
	return nil
}
