package orders

import (
	"iter"
	"slices"
	"strings"
)

// Set is everything that one faction ordered.
type Set struct {
	// Faction holds the orders that stand before any UNIT line.
	Faction Sheet
	Units   []*Sheet
	Cities  []*Sheet
	Faults  []Fault
}

// All yields every order for this turn as it was written, those of new units too.
func (s *Set) All() iter.Seq[Command] {
	return func(yield func(Command) bool) {
		sheets := slices.Concat([]*Sheet{&s.Faction}, s.Cities, s.Units)
		for i := 0; i < len(sheets); i++ {
			for c := range sheets[i].Written() {
				if form, ok := c.Order.(Form); ok {
					sheets = append(sheets, form.Sheet)
				}
				if !yield(c) {
					return
				}
			}
		}
	}
}

// Sheet is the orders of one unit or city.
type Sheet struct {
	ID       int
	Line     int
	Commands []Command
	// SpoiltMonth is set if a month order was among the faulty lines.
	SpoiltMonth bool
	// Kept holds the @ lines as written, and Later the TURN blocks.
	Kept  []string
	Later []Later

	// travels is whether the last month order so far is a journey.
	travels bool
	// hasMonth is whether there is a valid month order so far.
	hasMonth bool
	// monthAt is its place in Commands.
	monthAt int
	// fallsBack is whether that is a Fallback.
	fallsBack bool
}

func (s *Sheet) add(c Command) {
	if c.Fallback && s.fallsBack {
		// One of the two is the player's own, so neither may go in silence.
		c.Fallback, s.fallsBack = false, false
	} else if c.Fallback && (s.hasMonth || s.SpoiltMonth) {
		return
	}
	if c.Spec.Month {
		s.dropFallback()
		s.fallsBack = c.Fallback
		for i := len(s.Commands) - 1; i >= 0 && s.Commands[i].AfterJourney; i-- {
			s.Commands[i].AfterJourney = false
		}
		s.travels, s.hasMonth, s.monthAt = c.Spec.IsJourney(), true, len(s.Commands)
	} else {
		c.AfterJourney = s.travels
	}
	s.Commands = append(s.Commands, c)
}

func (s *Sheet) dropFallback() {
	if !s.fallsBack {
		return
	}
	last := len(s.Commands) - 1
	for !s.Commands[last].Fallback {
		last--
	}
	s.Commands = slices.Delete(s.Commands, last, last+1)
	s.hasMonth, s.fallsBack = false, false
}

// spoilMonth notes a faulty month order. What follows a faulty journey was meant for its end.
func (s *Sheet) spoilMonth(journey bool) {
	s.dropFallback()
	s.SpoiltMonth = true
	s.travels = s.travels || journey && !s.hasMonth
}

// Later is a TURN block: orders for a turn to come.
type Later struct {
	Repeat bool
	Lines  []string
}

// Month returns the month order that counts, the last one written, or nil.
func (s *Sheet) Month() *Command {
	for i := len(s.Commands) - 1; i >= 0; i-- {
		if s.Commands[i].Spec.Month {
			return &s.Commands[i]
		}
	}
	return nil
}

// Next returns the lines that stand for the next turn: the @ lines, then the
// first TURN block's orders unless the blocks must wait, then the other blocks.
func (s *Sheet) Next(wait bool) []string {
	lines, queue := s.Kept[:len(s.Kept):len(s.Kept)], s.Later
	if len(queue) > 0 && !wait {
		due := queue[0]
		queue = queue[1:len(queue):len(queue)]
		kept := make(map[string]bool, len(s.Kept))
		for _, line := range s.Kept {
			kept[line] = true
		}
		for _, line := range due.Lines {
			// An @ line in a block that comes round again must not pile up.
			if !due.Repeat || !strings.HasPrefix(line, "@") || !kept[line] || isForm(line) {
				lines = append(lines, line)
			}
		}
		if due.Repeat {
			queue = append(queue, due)
		}
	}
	for _, block := range queue {
		opening := "turn"
		if block.Repeat {
			opening = "@turn"
		}
		lines = append(lines, opening)
		for _, line := range block.Lines {
			lines = append(lines, "  "+line)
		}
		lines = append(lines, "endturn")
	}
	return lines
}

func isForm(text string) bool {
	var l line
	l.lex(text)
	return l.keyword == "form"
}
