// Package preview rebuilds a world from one faction's report, so that the real
// engine can try its orders on no more than the player knows.
package preview

import (
	"errors"
	"maps"
	"slices"

	"github.com/turnpost/turnpost/engine/internal/view"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// GuessedLevel is the skill that others are taken to have with their weapons.
const GuessedLevel = 2

// stranger owns the units whose faction the reader can't make out.
const stranger = orders.MaxNumber

// unknownHolder holds what is known only to be somebody's.
const unknownHolder = stranger - 1

type builder struct {
	*report.Report
	rules   *rules.Ruleset
	file    world.File
	own     world.FactionEntry
	others  map[int]bool
	premise Premise
	// foes are the factions that the reader is at war with.
	foes []int
}

// Premise is what is assumed where a report is silent.
type Premise struct {
	// Named are factions that are taken to exist.
	Named []int
	// Willing has all others accept and admit the reader.
	Willing bool
	// HostileStrangers puts the units of no known faction at war with it.
	HostileStrangers bool
}

// World builds the world that a report shows.
func World(r *report.Report, rs *rules.Ruleset, premise Premise) (*world.World, error) {
	if (r.Faction.Realm != nil) != rs.HasCities() {
		return nil, errors.New("only one of them has cities")
	}
	// Whatever is in the report is in sight, if only through an ally's eyes.
	if rs.Sight.Afar {
		rs = new(*rs)
		rs.Visibility = rules.SeeAll
	}
	b := &builder{Report: r, rules: rs, premise: premise, file: world.File{Turn: r.Turn}, others: map[int]bool{}, foes: Foes(r)}
	b.own = world.FactionEntry{
		ID: r.Faction.ID, Name: r.Faction.Name, DefaultAttitude: r.Faction.DefaultAttitude, Standing: r.Faction.Orders,
		Omitted: r.Faction.Omitted, FullBody: r.Faction.FullBody, Template: string(r.Faction.Template),
		RealmEntry: view.RealmEntry(&r.Faction, rs),
	}
	if rs.HasUnclaimed() {
		b.own.Treasury = r.Faction.Unclaimed
	}
	if points := r.Faction.Points; points != nil {
		b.own.Points = &world.PointsEntry{Martial: points.Martial, Magic: points.Magic}
	}
	b.regions()
	if rs.HasCities() {
		b.cities()
	}
	b.factions()

	w, err := b.file.Restore(rs)
	if err != nil {
		return nil, err
	}
	for _, a := range r.Faction.Attitudes {
		w.Faction(r.Faction.ID).Attitudes[a.Faction], _ = rules.ParseAttitude(a.Attitude)
	}
	b.takenFounders(w)
	b.keepOthersHappy(w)
	keepSieges(w, r.Faction.ID)
	return w, nil
}

// Foes lists the factions that a report's reader is at war with.
func Foes(r *report.Report) []int {
	if r.Faction.Realm == nil {
		return nil
	}
	return r.Faction.Realm.AtWar
}

// factions adds the reader, and every player that has been met or named.
func (b *builder) factions() {
	for _, id := range slices.Concat(b.premise.Named, b.foes, b.partners()) {
		b.others[id] = true
	}
	for _, a := range b.Faction.Attitudes {
		b.others[a.Faction] = true
	}
	delete(b.others, b.Faction.ID)
	// The rules bring some factions with them, but the usual numbers of guards and monsters may be players'.
	empty := world.New(b.rules, 0, nil)
	for _, f := range empty.Everyone() {
		if empty.ControllerName(f) == "" {
			delete(b.others, f.ID)
		}
	}
	b.controlled(b.Guards, world.GuardsController)
	b.controlled(b.Monsters, world.MonstersController)
	b.file.Factions = append(b.file.Factions, b.withTreaties(b.own))
	for _, id := range slices.Sorted(maps.Keys(b.others)) {
		other := b.withTreaties(world.FactionEntry{ID: id, Name: b.NameOf(id)})
		// A war that the reader has not declared is the other's.
		declaredWar := slices.Contains(b.foes, id) && b.AttitudeTo(id) != rules.Hostile ||
			slices.ContainsFunc(other.Ties, func(tie world.TieEntry) bool { return tie.Notice > 0 })
		if declaredWar || id == stranger && b.premise.HostileStrangers {
			other.Hostile = []int{b.Faction.ID}
		} else if b.premise.Willing {
			other.Friendly = []int{b.Faction.ID}
		}
		b.file.Factions = append(b.file.Factions, other)
	}
}

// controlled adds a faction that the engine plays, if the report has it.
func (b *builder) controlled(id int, controller string) {
	if id != 0 {
		b.file.Factions = append(b.file.Factions, world.FactionEntry{ID: id, Name: b.NameOf(id), Controller: controller})
		delete(b.others, id)
	}
}

// partners lists the other sides of the reader's ties and offers.
func (b *builder) partners() (ids []int) {
	if !b.rules.HasTreaties() {
		return nil
	}
	for _, tie := range b.Faction.Realm.Ties {
		ids = append(ids, tie.Faction)
	}
	for _, o := range b.Faction.Realm.Offers {
		ids = append(ids, o.From, o.To)
	}
	return slices.DeleteFunc(ids, func(id int) bool { return id == b.Faction.ID })
}

func (b *builder) withTreaties(e world.FactionEntry) world.FactionEntry {
	if b.rules.HasTreaties() {
		e.Ties, e.Offers = view.TreatyEntries(&b.Faction, e.ID)
	}
	return e
}
