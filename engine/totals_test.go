package engine_test

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// ledger is amounts of silver, people and each item.
type ledger map[string]int

func totals(w *world.World) ledger {
	sum := ledger{}
	for _, r := range w.Regions {
		sum["silver"] += r.Money
		sum["people"] += r.Peasants
	}
	for u := range w.Units() {
		sum["silver"] += u.Money
		sum["people"] += u.People
		for _, held := range u.Items {
			sum[held.Of.Key] += held.N
		}
	}
	return sum
}

func (l ledger) minus(other ledger) ledger {
	difference := maps.Clone(l)
	for key, n := range other {
		difference[key] -= n
	}
	maps.DeleteFunc(difference, func(_ string, n int) bool { return n == 0 })
	return difference
}

// explained sums the sources and sinks that the reports tell of, by the last
// of the phases that are joined.
func explained(g *Game) map[rules.Phase]ledger {
	rs, sums := g.World.Rules, map[rules.Phase]ledger{}
	add := func(phase rules.Phase, key string, n int) {
		if sums[phase] == nil {
			sums[phase] = ledger{}
		}
		sums[phase][key] += n
	}
	for _, side := range []Side{Red, Blue, Green} {
		if g.Report(side) == nil {
			continue
		}
		for _, e := range g.Report(side).Events {
			switch {
			case e.Kind == report.Gave && e.To == 0:
				add(rules.PhaseRecruit, e.Item, -e.Amount)
			case e.Kind == report.Paid && e.To == 0 && e.Place == nil:
				add(rules.PhaseRecruit, "silver", -e.Amount)
			case e.Kind == report.Built && e.Ship != 0:
				add(rules.PhaseGather, "wood", -e.Amount)
			case e.Kind == report.Built:
				add(rules.PhaseGather, "stone", -e.Amount)
			case e.Kind == report.Produced:
				add(rules.PhaseGather, e.Item, e.Amount)
				if material := rs.Items.Find(e.Item).Material; material != nil {
					add(rules.PhaseGather, material.Key, -e.Amount)
				}
			case e.Kind == report.Worked:
				add(rules.PhaseGather, "silver", e.Amount)
			case e.Kind == report.Cast:
				add(rules.PhaseCast, "silver", -e.Amount*rs.Spells.Find(e.Spell).Cost)
				if e.Item != "" {
					add(rules.PhaseCast, e.Item, e.Amount)
				}
			}
		}
	}
	return sums
}

// lawful says whether a phase may change a total by an amount that no event
// gives in full.
func lawful(phase rules.Phase, key string, change int) bool {
	switch phase {
	case rules.PhaseAttack: // deaths, and spoils that are lost
		return key != "silver" && change < 0
	case rules.PhaseQuit: // what units without heirs had
		return key != "people" && change < 0
	case rules.PhaseGather: // research
		return key == "silver" && change < 0 && change%200 == 0
	case rules.PhaseStudy:
		return key == "silver" && change < 0 && change%200 == 0
	case rules.PhaseCast: // contaminated water
		return key == "people" && change < 0
	case rules.PhaseUpkeep: // food, hunger and births
		return change < 0 || key == "people"
	}
	return false
}

func TestRandomOrdersKeepInvariantsAndTotals(t *testing.T) {
	t.Parallel()
	ForAll(t, func(t *rapid.T) {
		g := Classic.Game(t, drawCoast(t))
		for range 3 {
			before, changes := totals(g.World), map[rules.Phase]ledger{}
			g.Watch = func(phase rules.Phase) error {
				now := totals(g.World)
				changes[phase], before = now.minus(before), now
				if phase == rules.PhaseGather {
					for _, r := range g.World.Regions {
						changes[phase]["silver"] -= r.Peasants * r.Terrain.Wage
					}
				}
				return g.World.Check()
			}
			playRandomTurn(t, g)
			told := explained(g)
			for phase, change := range changes {
				for key, n := range change.minus(told[phase]) {
					Want(t, fmt.Sprintf("phase %q may change %s by %d", phase, key, n), lawful(phase, key, n), true)
				}
			}
			for _, f := range g.File.Factions {
				wantListed(t, g.Report(Side(f.ID)))
			}
		}
	})
}

// holdings are all that units and factions have. A local economy's own figures are no stock.
func holdings(w *world.World) ledger {
	sum := ledger{}
	for _, f := range w.Factions {
		sum["silver"] += f.Treasury
	}
	for u := range w.Units() {
		sum["silver"] += u.Money
		sum["people"] += u.People
		for _, held := range u.Items {
			sum[held.Of.Key] += held.N
		}
		for _, beasts := range u.Creatures {
			sum[beasts.Of.Key] += beasts.N
		}
	}
	return sum
}

// gainsTold sums what the reports say has come into the world.
func gainsTold(g *Game) ledger {
	sum := ledger{}
	for _, side := range []Side{Red, Blue, Green} {
		if g.Report(side) == nil {
			continue
		}
		for _, e := range g.Report(side).Events {
			switch e.Kind {
			case report.Taxed, report.Raided, report.Worked, report.Entertained, report.Rewarded,
				report.Produced, report.Purchased, report.Withdrew, report.Looted, report.Cast:
				sum[cmp.Or(e.Item, e.Key, "silver")] += e.Amount
			case report.Recruited:
				sum["people"] += e.Amount
			}
		}
	}
	return sum
}

// neutralPhases only move things about, if that.
var neutralPhases = []rules.Phase{
	rules.PhaseForm, rules.PhaseEnter, rules.PhasePromote, rules.PhaseEvict, rules.PhaseJoin, rules.PhaseExchange,
	rules.PhaseDestroy, rules.PhaseGuard, rules.PhaseTeach, rules.PhaseSight,
}

func TestRandomOrdersInTheMarchesGainNothingUntold(t *testing.T) {
	t.Parallel()
	for seed := range uint64(marchGames / 2) {
		d := newRealmDice(marchGames + seed)
		g := Frontier.Game(t, d.marches())
		for range 2 {
			before, gains := holdings(g.World), ledger{}
			g.Watch = func(phase rules.Phase) error {
				now := holdings(g.World)
				for key, n := range now.minus(before) {
					if slices.Contains(neutralPhases, phase) {
						return fmt.Errorf("seed %d: phase %q changes %s by %d", seed, phase, key, n)
					}
					// The event of a sale has the goods, and not their price.
					if trading := phase == rules.PhaseSell || phase == rules.PhaseRecruit; n > 0 && (!trading || key != "silver") {
						gains[key] += n
					}
				}
				before = now
				return nil
			}
			d.playMarches(t, g)
			for key, n := range gains.minus(gainsTold(g)) {
				Want(t, fmt.Sprintf("seed %d: %d more %s than were told of", seed, n, key), n < 0, true)
			}
			for _, r := range reportsOf(g) {
				wantListed(t, r)
			}
		}
	}
}

func wantListed(t T, r *report.Report) {
	t.Helper()
	for _, e := range r.Events {
		Want(t, string(e.Kind)+" is listed", isListed(report.EventKinds(), e.Kind), true)
	}
	for _, e := range r.Errors {
		Want(t, string(e.Code)+" is listed", isListed(report.ErrorCodes(), e.Code), true)
	}
}
