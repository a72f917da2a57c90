// Package view builds each faction's report from what it sees, remembers and
// has been told. It is the only way from the world to a report.
package view

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/ending"
	"github.com/turnpost/turnpost/engine/internal/factions"
	"github.com/turnpost/turnpost/engine/internal/lore"
	"github.com/turnpost/turnpost/engine/internal/movement"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// System keeps each faction's memory of the map.
var System = turn.System{
	Steps:  []turn.Step{{Phase: rules.PhaseSight, After: Observe}},
	Arrive: func(t *turn.Turn, u *world.Unit) { t.Watch.Explore(u) },
}

// These are as the turn ended.
var (
	views      = turn.NewTable[*world.Faction, vision.View]()
	foes       = turn.NewTable[*world.Faction, []int]()
	stepsAhead = turn.NewTable[*world.Unit, orders.Path]()
	scores     = turn.NewTable[*world.Faction, *report.Score]()
	offersTo   = turn.NewTable[int, []*world.Faction]()
	callings   = turn.NewTable[turn.Vocation, int]()
	ended      = turn.NewTable[int, *world.Faction]()
)

// Observe ends a turn: it notes what each faction sees, and describes the
// rules that are new to it.
func Observe(t *turn.Turn) {
	lore.NoticeGates(t)
	maps.Copy(views.In(t), vision.Survey(t.World, lore.Glimpses(t)...))
	takeStock(t)
	for _, f := range t.Ended {
		vision.NoteLosses(f)
		ended.In(t)[f.ID] = f
	}
	describeNews(t)
}

// takeStock works out what takes a look at the whole world, once for all reports.
func takeStock(t *turn.Turn) {
	maps.Copy(foes.In(t), factions.Foes(t.World))
	maps.Copy(stepsAhead.In(t), movement.StepsAhead(t))
	if t.Rules.HasPoints() {
		maps.Copy(callings.In(t), t.CountCallings())
	}
	if t.Rules.HasScore() {
		maps.Copy(scores.In(t), ending.Scores(t.World))
	}
	for _, f := range t.Factions {
		for id := range f.Offers {
			offersTo.In(t)[id] = append(offersTo.In(t)[id], f)
		}
	}
}

// StepsAhead is what Observe has found of each unfinished journey.
func StepsAhead(t *turn.Turn) map[*world.Unit]orders.Path { return stepsAhead.In(t) }

// builder makes one report. It changes nothing, so many can run at once.
type builder struct {
	*turn.Turn
	reader    *world.Faction
	mentioned map[int]bool
	space     *Space
	// own is the reader's realm, if the rules have cities.
	own *report.Realm
	// effects gathers those on the whole faction, as their sources are met.
	effects   []report.Effect
	revealing bool
}

// Report returns what a faction knows after Observe. It lasts until the space
// is used again.
func Report(t *turn.Turn, f *world.Faction, space *Space) *report.Report {
	space.reset()
	b := &builder{Turn: t, reader: f, mentioned: map[int]bool{}, space: space}
	inSight := views.In(t)[f]
	return b.report(f.Known(), func(r *world.Region) (*world.Sighting, vision.Eyes) { return f.Memory[r], inSight[r] })
}

// Revealed is Report with the whole world in sight.
func Revealed(t *turn.Turn, f *world.Faction) *report.Report {
	b := &builder{Turn: t, reader: f, mentioned: map[int]bool{}, space: &Space{}, revealing: true}
	takeStock(t)
	return b.report(t.Regions, func(r *world.Region) (*world.Sighting, vision.Eyes) {
		eyes := vision.AllSeeing
		eyes.Present = slices.Contains(r.Factions(), f) || r.City != nil && r.City.Faction == f
		return vision.Sight(t.World, r, true), eyes
	})
}

func (b *builder) report(known []*world.Region, look func(*world.Region) (*world.Sighting, vision.Eyes)) *report.Report {
	t, state := b.Turn, b.Of(b.reader)
	r := &report.Report{
		Format: report.Format, Turn: t.Turn, Ruleset: filepath.Base(t.Rules.Source.Name()), RulesHash: t.Rules.Hash(),
		LastTurn: t.LastTurn, Result: Result(t),
		Faction: b.faction(), Errors: listedErrors(state.Errors),
		Events: orEmpty(state.Events.AppendTo(b.space.events.take(len(state.Events)))), Battles: orEmpty(state.Battles), News: t.News,
		// Clients want the skills and spells ahead of the items.
		Descriptions: slices.SortedStableFunc(slices.Values(state.Descriptions), func(a, b report.Description) int {
			return cmp.Compare(b.Kind, a.Kind)
		}),
	}
	r.Regions = orEmpty(b.space.regions.take(len(known)))
	for _, region := range known {
		seen, eyes := look(region)
		shown := b.region(region, seen, eyes)
		// A gate may have been found from afar, and never moves.
		if b.revealing || lore.Knows(b.reader, region.Gate) {
			shown.Gate = region.Gate
		}
		r.Regions = append(r.Regions, shown)
	}
	if b.own != nil {
		b.own.Effects = b.effects
	} else {
		r.Faction.Effects = b.effects
	}
	r.Guards, r.Monsters = b.mention(t.Guards), b.mention(t.Monsters)
	r.Factions = b.names(r)
	return r
}

// Result says, after Observe, how the game has ended. It is nil if it goes on.
func Result(t *turn.Turn) *report.Result {
	if !t.Over() {
		return nil
	}
	return &report.Result{Kind: t.Ending.Kind, Text: t.Ending.Reason, Winners: t.Ending.Winners, Standings: ending.Standings(t.World, scores.In(t))}
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}

func (b *builder) faction() report.Faction {
	f, state := b.reader, b.Of(b.reader)
	own := report.Faction{
		ID: f.ID, Name: f.Name, Status: state.Status, New: state.New, MissedTurns: f.MissedTurns, Away: f.Away,
		DefaultAttitude: f.DefaultAttitude.String(), Orders: f.Standing,
		Omitted: f.Omitted, FullBody: f.FullBody, Template: report.Template(f.Template),
		Score: scores.In(b.Turn)[f], Initiative: state.Place,
	}
	if own.Score == nil && b.Rules.HasScore() {
		own.Score = &report.Score{} // it is out of the game
	}
	if b.Rules.HasUnclaimed() {
		own.Unclaimed = f.Treasury
	}
	if b.Rules.HasPoints() {
		own.Points = b.points()
	}
	if b.Rules.HasCities() {
		b.own = b.realm()
		own.Realm = b.own
	}
	for _, e := range b.Sources(f) {
		b.noteEffect(e)
	}
	for _, id := range slices.Sorted(maps.Keys(f.Attitudes)) {
		own.Attitudes = append(own.Attitudes, report.Attitude{Faction: id, Attitude: f.Attitudes[id].String()})
		b.mentioned[id] = true
	}
	return own
}

// mention has a faction named in the report, and returns its number; 0 for nil.
func (b *builder) mention(f *world.Faction) int {
	if f == nil {
		return 0
	}
	b.mentioned[f.ID] = true
	return f.ID
}

// names lists the other factions that a report mentions.
func (b *builder) names(r *report.Report) (names []report.FactionName) {
	for i := range r.Events {
		if id := r.Events[i].Faction; id != 0 {
			b.mentioned[id] = true
		}
	}
	for _, article := range r.News {
		b.mentioned[article.Author] = true
	}
	for _, battle := range r.Battles {
		for _, fighter := range slices.Concat(battle.Attackers.Units, battle.Defenders.Units) {
			b.mentioned[fighter.Faction] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(b.mentioned)) {
		if f := cmp.Or(b.Party(id), ended.In(b.Turn)[id]); f != nil && f != b.reader {
			names = append(names, report.FactionName{ID: id, Name: f.Name})
		}
	}
	return names
}
