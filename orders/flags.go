package orders

import (
	"cmp"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Flag is one of a unit's lasting switches. Its value is its keyword, in lower case.
type Flag string

// The flags, besides GUARD and BEHIND.
const (
	AutoTax Flag = "autotax"
	Avoid   Flag = "avoid"
	Hold    Flag = "hold"
	NoAid   Flag = "noaid"
	NoCross Flag = "nocross"
	Share   Flag = "share"
)

// SetFlag turns a flag on or off.
type SetFlag struct {
	Flag Flag
	On   bool
}

func (o SetFlag) format() string { return words(string(o.Flag), flag(o.On)) }

// Reveal shows the unit, or its faction too, to all.
type Reveal struct{ Extent rules.Extent }

func (o Reveal) format() string { return words("reveal", string(o.Extent)) }

// Consume has the unit eat its own food, or its faction's too, before it pays silver.
type Consume struct{ Extent rules.Extent }

func (o Consume) format() string { return words("consume", string(o.Extent)) }

// Spoils says what the unit takes after a battle.
type Spoils struct{ Choice rules.Spoils }

func (o Spoils) format() string { return words("spoils", cmp.Or(string(o.Choice), "all")) }

func init() {
	defineFlag(AutoTax, (*rules.Ruleset).HasMonthlyTax, "TAX in each month in which the unit has no other order for it, if anyone in it can.")
	defineFlag(Avoid, (*rules.Ruleset).HasGuarding, "Keep out of battle unless attacked or caught, and start none unasked. It ends guard.")
	defineFlag(Hold, (*rules.Ruleset).HasGuarding, "Stay out of battles in the hexes around.")
	defineFlag(NoAid, (*rules.Ruleset).HasGuarding, "Call no help from allies or the hexes around, if all your units in the fight have this flag.")
	defineFlag(NoCross, (*rules.Ruleset).HasGaits, "Never fly or swim out to sea.")
	defineFlag(Share, (*rules.Ruleset).HasMeans, "Let your other units in the hex draw on this one's silver and goods when their own run out.")

	define(Spec{
		Syntax:   "REVEAL [UNIT|FACTION|NONE]",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasGuarding,
		Help:     "Show the unit to all in its hex whatever its stealth, or its faction too, or stop doing so.",
		Examples: []string{"REVEAL FACTION", "REVEAL"},
	}, func(a *args) Reveal { return Reveal{a.extent()} })

	define(Spec{
		Syntax:   "CONSUME [UNIT|FACTION|NONE]",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasFood,
		Help:     "Pay upkeep with the unit's food before silver, or with all your food in the hex, or stop doing so.",
		Examples: []string{"CONSUME UNIT", "CONSUME"},
	}, func(a *args) Consume { return Consume{a.extent()} })

	define(Spec{
		Syntax:   "SPOILS <NONE|WALK|RIDE|FLY|SWIM|SAIL|ALL>",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasGuarding,
		Help:     "After a battle take only weightless spoils, or only what leaves the unit able to go in that way, or all.",
		Examples: []string{"SPOILS RIDE", "SPOILS ALL"},
	}, func(a *args) Spoils {
		if !a.more() || a.skip("ALL") {
			return Spoils{}
		}
		return Spoils{rules.Spoils(a.oneOf("NONE, WALK, RIDE, FLY, SWIM, SAIL or ALL", rules.SpoilsChoices()...))}
	})
}

func defineFlag(f Flag, needs func(*rules.Ruleset) bool, help string) {
	keyword := strings.ToUpper(string(f))
	define(Spec{Syntax: keyword + " <1|0>", Phase: rules.PhaseInstant, needs: needs, Help: help, Examples: []string{keyword + " 1"}},
		func(a *args) SetFlag { return SetFlag{Flag: f, On: a.flag()} })
}

func (a *args) extent() rules.Extent {
	if !a.more() || a.skip("NONE") {
		return rules.OfNone
	}
	return rules.Extent(a.oneOf("UNIT, FACTION or NONE", string(rules.OfUnit), string(rules.OfFaction)))
}
