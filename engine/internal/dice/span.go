package dice

import "github.com/turnpost/turnpost/rules"

// Within returns a number of a span.
func (d *Dice) Within(span rules.Span) int { return span.Min + d.Below(max(0, span.Max-span.Min)+1) }
