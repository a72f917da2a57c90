package view

import (
	"github.com/turnpost/turnpost/engine/internal/abilities"
	"github.com/turnpost/turnpost/engine/internal/movement"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/internal/vision"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

func (b *builder) unit(out *report.Unit, u vision.Sighted) {
	*out = report.Unit{ID: u.ID, Name: u.Name, Description: u.Description, Guard: u.Guard, People: u.People, Items: b.holdings(u.Items)}
	out.Races, out.Creatures = counts(b, u.Races), counts(b, u.Creatures)
	if !u.IsCompany() {
		out.Type, out.HP = u.Type.Key, u.HP
		out.Strength, out.Ranged = u.Type.Strength, u.Type.Ranged
	}
	out.Building, out.Ship = u.StructureIDs()
	if u.Under != nil {
		out.Stack = u.Under.ID
	}
	if u.Faction == b.reader {
		b.ownUnit(out, u.Unit)
	} else {
		b.foreignUnit(out, u)
	}
}

func (b *builder) foreignUnit(out *report.Unit, u vision.Sighted) {
	if u.Recognized {
		out.Faction = b.mention(u.Faction)
	}
	if !b.Rules.HasGuarding() {
		return
	}
	if u.Recognized {
		out.Avoid, out.Behind = u.Avoid, u.Behind
	}
	// What weighs nothing is small enough to hide.
	shown := out.Items[:0]
	for i, held := range u.Items {
		if held.Of.Weight > 0 || b.revealing {
			shown = append(shown, out.Items[i])
		}
	}
	out.Items = shown
}

func (b *builder) ownUnit(out *report.Unit, u *world.Unit) {
	out.Faction, out.Money, out.Behind = u.Faction.ID, u.Money, u.Behind
	out.Skills = b.space.skills.take(len(u.Skills))
	for _, days := range u.Skills {
		out.Skills = append(out.Skills, report.Skill{Skill: days.Of.Key, Level: b.Level(u, days.Of), Days: days.N})
	}
	out.Spells, out.CombatSpell = rules.Keys(u.Spells), u.CombatKey()
	b.choices(out, u)
	out.Load, out.Capacity = b.Load(u)
	out.Default, out.Ongoing, out.Orders = b.UsualOrder(u), u.Ongoing, u.Standing
	out.OnArrival = u.OnArrival
	if u.Ongoing != "" {
		out.Path = movement.Hexes(u.Region().Coord, stepsAhead.In(b.Turn)[u])
	}
	if !u.IsCompany() {
		out.Training = b.training(u)
	}
}

func (b *builder) training(u *world.Unit) *report.Training {
	effects := b.UnitEffects(u)
	out := &report.Training{
		Moves: b.Moves(u), Range: b.Range(u), Level: u.Level, XP: u.XP, XPNeeded: b.Rules.Realm.Units.LevelCost * u.Level,
		Promotions: rules.Keys(u.Promotions()), Picked: rules.Keys(u.Picks), Drills: rules.Keys(u.Drills),
		Fortified: u.Fortified, SetUp: u.Ready, Task: rules.KeyOf(u.Task), Progress: u.Progress,
	}
	if u.PicksLeft() > 0 {
		out.CanChoose = rules.Keys(b.Choices(u))
		if len(out.CanChoose) > 0 {
			out.Picks = u.PicksLeft()
		}
	}
	builds := false
	for _, a := range b.Rules.Abilities.All {
		if a.UsableBy(u.Type) && effects.Allows(a.Lock) && (u.Type.UpgradesTo != nil || !a.Does(rules.DoUpgrade)) {
			out.Abilities = append(out.Abilities, a.Key)
			builds = builds || a.Does(rules.DoBuild)
		}
	}
	for _, build := range b.Rules.Builds.All {
		if builds && effects.Allows(build.Lock) && (build.Improvement == nil || effects.Allows(build.Improvement.Lock)) {
			out.CanBuild = append(out.CanBuild, build.Key)
		}
	}
	if next, allowed := abilities.Upgrade(b.World, u); allowed {
		out.UpgradesTo = next.Key
	}
	b.own.Upkeep += b.Upkeep(u)
	for e := range u.Effects() {
		if reachesRealm(e) {
			b.noteEffect(e)
		}
	}
	return out
}

// UnitEntry is the way back, for a preview: a unit as far as a report shows it.
func UnitEntry(r *report.Region, u *report.Unit) world.UnitEntry {
	e := world.UnitEntry{
		ID: u.ID, Faction: u.Faction, X: r.X, Y: r.Y, Name: u.Name, Description: u.Description, People: u.People, Money: u.Money,
		Building: u.Building, Ship: u.Ship, Stack: u.Stack, Guard: u.Guard, Behind: u.Behind,
		Spells: u.Spells, CombatSpell: u.CombatSpell, Default: u.Default, Ongoing: u.Ongoing, OnArrival: u.OnArrival, Standing: u.Orders,
		Races: Tally(u.Races), Creatures: Tally(u.Creatures), Flags: world.Flags(u.Flags), Weapons: u.Weapons, Armor: u.Armor,
		Unfinished: Tally(u.Unfinished), SavedMoves: u.SavedMoves, SavedToward: u.SavedToward,
	}
	if u.AutoTax && u.Default == turn.AutoTax {
		e.Default = "" // it lasts only as long as the flag
	}
	for _, held := range u.Items {
		e.Items = append(e.Items, world.TallyEntry{Key: held.Item, N: held.Amount})
	}
	for _, s := range u.Skills {
		e.Skills = append(e.Skills, world.TallyEntry{Key: s.Skill, N: s.Days})
	}
	if t := u.Training; t != nil {
		e.TypedEntry = world.TypedEntry{
			XP: t.XP, Level: t.Level, Promotions: t.Picked, Drills: t.Drills, Fortified: t.Fortified, SetUp: t.SetUp, Task: t.Task, Progress: t.Progress,
		}
	}
	e.Type, e.HP = u.Type, u.HP
	return e
}
