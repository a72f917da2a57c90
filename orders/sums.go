package orders

import (
	"iter"
	"slices"
	"strings"
)

// Under some rules a unit's MOVE, SAIL or TEACH lines add up. Its sheet then has
// one command for them all, with the number and text of the first line.

// sum is the order that two make together, or nil if they don't add up.
func sum(first, second Order) Order {
	switch a := first.(type) {
	case Move:
		if b, ok := second.(Move); ok && a.Goal == nil && b.Goal == nil && a.Advance == b.Advance {
			return Move{Path: slices.Concat(a.Path, b.Path), Advance: a.Advance}
		}
	case Sail:
		if b, ok := second.(Sail); ok && a.Goal == nil && b.Goal == nil {
			return Sail{Path: slices.Concat(a.Path, b.Path)}
		}
		if _, ok := second.(Crew); ok {
			return a
		}
	case Crew:
		if b, ok := second.(Sail); ok {
			return b
		}
	case Teach:
		if b, ok := second.(Teach); ok {
			return Teach{Pupils: slices.Concat(a.Pupils, b.Pupils)}
		}
	}
	return nil
}

// entries counts the steps or pupils of an order that may add up.
func entries(order Order) int {
	switch o := order.(type) {
	case Move:
		return len(o.Path)
	case Sail:
		return len(o.Path)
	case Teach:
		return len(o.Pupils)
	}
	return 0
}

// addUp adds a command to the unit's month order, and reports whether it has dealt with it.
func (p *parser) addUp(c Command) bool {
	sheet := p.target()
	if !p.args.rules.Month.LinesAddUp || !c.Spec.Month || !sheet.hasMonth || p.later != nil {
		return false
	}
	month := &sheet.Commands[sheet.monthAt]
	// A template shows what is left of a repeated journey below its @ line, so that takes its place.
	if c.Fallback || month.Fallback || month.Spec.IsJourney() && month.Repeat && !c.Repeat {
		return false
	}
	both := sum(month.Order, c.Order)
	switch {
	case both == nil:
		return false
	case entries(both) > maxList:
		p.fault(OverLimit, "with this one the unit's %s lines add up to more than the limit of %d entries", c.Spec.Keyword(), maxList)
	default:
		p.keep(c.Text)
		month.extend(c, both)
		sheet.travels = month.Spec.IsJourney()
	}
	return true
}

func (c *Command) extend(next Command, both Order) {
	if c.parts == nil {
		c.parts = []Command{*c}
	}
	c.parts = append(c.parts, next)
	if _, bare := c.Order.(Crew); bare {
		c.Spec = next.Spec
	}
	c.Order = both
	c.Understood += strings.TrimPrefix(next.Understood, lowerKeywords[next.Spec.Keyword()])
	c.Factions = slices.Concat(c.Factions, next.Factions)
	c.Repeat, c.Quiet = c.Repeat && next.Repeat, c.Quiet && next.Quiet
}

// Part returns the line that gave one of a command's steps or pupils, which count from 0.
//
// Deprecated: only the engine needs it.
func (c *Command) Part(entry int) *Command {
	for i := range c.parts {
		entry -= entries(c.parts[i].Order)
		if entry < 0 {
			return &c.parts[i]
		}
	}
	return c
}

// Written yields the sheet's commands line by line, also those that add up to one.
func (s *Sheet) Written() iter.Seq[Command] {
	return func(yield func(Command) bool) {
		for i := range s.Commands {
			lines := s.Commands[i].parts
			if lines == nil {
				lines = s.Commands[i : i+1]
			}
			for _, c := range lines {
				if !yield(c) {
					return
				}
			}
		}
	}
}
