package gametest

import (
	"fmt"
	"strings"

	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Avoiding sets that flag.
func (u UnitSpec) Avoiding() UnitSpec { return u.with(func(e *world.UnitEntry) { e.Avoid = true }) }

// Holding sets that flag.
func (u UnitSpec) Holding() UnitSpec { return u.with(func(e *world.UnitEntry) { e.Hold = true }) }

// Unaided sets the flag NOAID.
func (u UnitSpec) Unaided() UnitSpec { return u.with(func(e *world.UnitEntry) { e.NoAid = true }) }

// Revealing sets that flag.
func (u UnitSpec) Revealing(extent rules.Extent) UnitSpec {
	return u.with(func(e *world.UnitEntry) { e.Reveal = extent })
}

// Witnessed checks who fought in all the battles of the faction's last report, as in "1 2 v 3; 1 v 4".
func (s Side) Witnessed(want string) Check {
	roster := func(side report.Side) string {
		var ids []string
		for _, u := range side.Units {
			ids = append(ids, fmt.Sprint(u.ID))
		}
		return strings.Join(ids, " ")
	}
	return checkFunc(func(g *Game) string {
		var battles []string
		for _, b := range g.mustReport(s).Battles {
			battles = append(battles, roster(b.Attackers)+" v "+roster(b.Defenders))
		}
		if got := strings.Join(battles, "; "); got != want {
			return fmt.Sprintf("faction %d reads of the battles %q, want %q", s, got, want)
		}
		return ""
	})
}
