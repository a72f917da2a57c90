package factions

import (
	"maps"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Wars tells factions of the wars that others begin and end, and of lowered attitudes.
var Wars = turn.System{
	Needs: (*rules.Ruleset).HasWars,
	Steps: []turn.Step{{Phase: rules.PhaseInstant, After: announceWars}},
}

// attitudes is how a faction stood to all others at some time.
type attitudes struct {
	declared  map[int]rules.Attitude
	byDefault rules.Attitude
}

// formerAttitudes are as the turn began, for the factions that have changed any.
var formerAttitudes = turn.NewTable[*world.Faction, *attitudes]()

// rememberAttitudes must come before each change.
func rememberAttitudes(t *turn.Turn, f *world.Faction) {
	if formerAttitudes.In(t)[f] == nil {
		formerAttitudes.In(t)[f] = &attitudes{maps.Clone(f.Attitudes), f.DefaultAttitude}
	}
}

// formerAttitude is how one faction stood to another as the turn began.
func formerAttitude(t *turn.Turn, f, other *world.Faction) rules.Attitude {
	former := formerAttitudes.In(t)[f]
	if former == nil || f == other {
		return f.Attitude(other)
	}
	if attitude, declared := former.declared[other.ID]; declared {
		return attitude
	}
	return former.byDefault
}

// reconsidered lists, by number, the factions toward which f may have changed.
func reconsidered(t *turn.Turn, f *world.Faction) (others []*world.Faction) {
	former := formerAttitudes.In(t)[f]
	if former == nil {
		return nil
	}
	if former.byDefault != f.DefaultAttitude {
		return t.Factions
	}
	named := maps.Clone(former.declared)
	maps.Copy(named, f.Attitudes)
	for _, id := range slices.Sorted(maps.Keys(named)) {
		others = append(others, t.Faction(id))
	}
	return others
}

// change is one faction's new attitude to another.
type change struct {
	from, to *world.Faction
	was      rules.Attitude
	// atWar is whether the two were at war before it, and truce for how many turns they could not be.
	atWar bool
	truce int
}

// warsBegun holds, by the faction that caused them, the wars that began with this turn's declarations.
var warsBegun = turn.NewTable[*world.Faction, []*world.Faction]()

// WarsBegun lists those with whom a faction's orders have just begun a war.
func WarsBegun(t *turn.Turn, f *world.Faction) []*world.Faction { return warsBegun.In(t)[f] }

func announceWars(t *turn.Turn) {
	var changes []change
	for _, f := range t.Factions {
		for _, other := range reconsidered(t, f) {
			if was := formerAttitude(t, f, other); was != f.Attitude(other) {
				hostile := was == rules.Hostile || formerAttitude(t, other, f) == rules.Hostile
				truce := world.Truce(f, other)
				changes = append(changes, change{f, other, was, hostile && truce == 0, truce})
			}
		}
	}
	for _, c := range changes {
		c.takeEffect(t)
	}
	for _, c := range changes {
		c.announce(t)
		if !c.atWar && world.AtWar(c.from, c.to) {
			warsBegun.In(t)[c.from] = append(warsBegun.In(t)[c.from], c.to)
		}
	}
}

// takeEffect notes who has turned on a friend, and under rules with treaties
// begins or ends a notice. To answer a war of an earlier turn is no betrayal.
func (c change) takeEffect(t *turn.Turn) {
	f, now, tie := c.from, c.from.Attitude(c.to), c.from.TieTo(c.to)
	friend := c.was >= rules.Friendly || tie.Friendship > 0 || favours(c.to, f) > 0
	betrays := now == rules.Hostile && friend && formerAttitude(t, c.to, f) != rules.Hostile
	if betrays {
		t.Of(f).Triggers = append(t.Of(f).Triggers, rules.BrokeFriendship)
	}
	if !t.Rules.HasTreaties() {
		return
	}
	// A notice of its own keeps the day of war fixed, whatever the other side takes back.
	wait := max(c.truce, favours(f, c.to))
	switch terms := t.Rules.Realm.Treaties; {
	case betrays:
		f.Bind(c.to).Notice = max(terms.NoticeTurns, wait)
	case now == rules.Hostile && wait > 0:
		f.Bind(c.to).Notice = wait
	case tie.Notice > 0 || c.was >= rules.Friendly && now < rules.Friendly && !c.atWar:
		// This turn is counted off as it ends.
		f.Bind(c.to).Notice, f.Bind(c.to).Friendship = 0, terms.FriendTurns+1
	}
}

func (c change) announce(t *turn.Turn) {
	f, now := c.from, c.from.Attitude(c.to)
	e := report.Event{Kind: report.WarChanged, Faction: f.ID, Alert: true}
	switch truce := world.Truce(f, c.to); {
	case now == rules.Hostile && truce > 0:
		e.Key, e.Amount = "notice", truce
		t.TellFaction(c.to, e, "%s gives you notice of war, which begins with turn %d.", f, t.Turn+truce)
		e.Faction = c.to.ID
		t.TellFaction(f, e, "Your war on %s must wait, and begins with turn %d.", c.to, t.Turn+truce)
	case now == rules.Hostile && c.atWar:
		e.Kind, e.Key, e.Alert = report.Cooled, now.String(), false
		t.TellFaction(c.to, e, "%s, with which you are already at war, is now hostile to you too.", f)
	case now == rules.Hostile:
		e.Key = "war"
		t.TellFaction(c.to, e, "%s declares war on you.", f)
	case c.was == rules.Hostile:
		e.Key = "peace"
		t.TellFaction(c.to, e, "%s is no longer hostile to you. There is peace if you are not hostile either.", f)
	case now < c.was:
		e.Kind, e.Key = report.Cooled, now.String()
		t.TellFaction(c.to, e, "%s has lowered its attitude to you from %s to %s.", f, c.was, now)
	}
}

// favours is for how many turns one faction has promised another passage or a luxury.
func favours(f, to *world.Faction) int {
	tie := f.TieTo(to)
	turns := tie.Passage
	for _, loan := range tie.Luxuries {
		turns = max(turns, loan.N)
	}
	return turns
}

// boundFor is for how many turns a faction's promises keep it from declaring war on another.
func boundFor(f, other *world.Faction) int {
	return max(f.TieTo(other).Peace, other.TieTo(f).Peace, favours(f, other))
}

// Foes lists for each faction the numbers of those that it is at war with. It
// leaves out those that the engine plays, whose wars nobody declares or ends.
func Foes(w *world.World) map[*world.Faction][]int {
	foes := map[*world.Faction][]int{}
	note := func(a, b *world.Faction) {
		if world.AtWar(a, b) {
			foes[a] = append(foes[a], b.ID)
			foes[b] = append(foes[b], a.ID)
		}
	}
	for _, f := range w.Everyone() {
		if f.Controller == world.ByEngine {
			continue
		}
		for id := range f.Attitudes {
			note(f, w.Faction(id))
		}
		if f.DefaultAttitude == rules.Hostile {
			for _, other := range w.Factions {
				note(f, other)
			}
		}
	}
	for f, ids := range foes {
		slices.Sort(ids)
		foes[f] = slices.Compact(ids)
	}
	return foes
}
