package economy

import (
	"github.com/turnpost/turnpost/engine/internal/stacks"
	"github.com/turnpost/turnpost/engine/internal/towns"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Works is typed buildings and fleets.
var Works = turn.System{
	Needs: (*rules.Ruleset).HasWorks,
	Steps: []turn.Step{
		{Phase: rules.PhaseDestroy, Before: fixYields},
		{Phase: rules.PhaseBuild, Region: closeProjects},
	},
	Arrive: abandonHulls,
}

func init() { turn.Handle(buildStructure) }

// project is what a unit builds this month: a building, or else the hull that a shipwright holds.
type project struct {
	building   *world.Structure
	shipwright *world.Unit
	hull       *rules.ShipType
}

func (p project) workLeft() int {
	if p.building != nil {
		return p.building.WorkLeft
	}
	return p.shipwright.Unfinished.Get(p.hull)
}

var (
	// projects holds that of each builder and helper in the region being visited.
	projects = turn.NewTable[*world.Unit, project]()
	// justFinished holds the buildings that were finished this month.
	justFinished = turn.NewTable[*world.Structure, bool]()
)

// trade is what it takes to build one type of building or ship.
type trade struct {
	name  string
	skill *rules.Skill
	level int
	recipe
}

func masonry(kind *rules.StructureType) trade {
	return trade{kind.Name, kind.Skill, kind.Level, recipe{anyOf: kind.Materials}}
}

// plan is how much of the work that is left a unit can do.
func (tr trade) plan(t *turn.Turn, u *world.Unit, workLeft int) (int, *turn.Refusal) {
	if tr.skill == nil {
		return 0, turn.Refuse(report.NotProducible, "No skill builds the %s.", tr.name)
	}
	level := t.Level(u, tr.skill)
	if needed := max(1, tr.level); level < needed {
		return 0, noSkill(tr.skill, needed)
	}
	if workLeft == 0 {
		return 0, turn.Refuse(report.Finished, "The %s is already finished.", tr.name)
	}
	work, lacking := tr.within(t, u, min(u.People*level, workLeft))
	if work == 0 {
		return 0, noMaterial(lacking)
	}
	return work, nil
}

// ply spends a unit's month and materials on some work.
func (tr trade) ply(t *turn.Turn, u *world.Unit, work int) {
	tr.use(t, u, work)
	t.Practise(u, tr.skill, min(work, u.People))
}

func buildStructure(t *turn.Turn, u *world.Unit, o orders.BuildStructure) *turn.Refusal {
	// One who meant to go on with a building wants no second, if others have just finished it.
	if s := u.Inside(); s != nil && s.Kind == o.Type && (s.WorkLeft > 0 || justFinished.In(t)[s]) {
		return raise(t, u, s)
	}
	if u.Region().Terrain.Water {
		return turn.Refuse(report.AtSea, "A building can only be founded on land.")
	}
	work, refusal := masonry(o.Type).plan(t, u, o.Type.Work)
	if refusal != nil {
		return refusal
	}
	s := &world.Structure{Region: u.Region(), Kind: o.Type, WorkLeft: o.Type.Work}
	begin(t, u, s)
	t.Tell(u, turn.In(s, report.Event{Kind: report.Entered}), "Founds %s, and goes in as the owner of that %s.", s, o.Type.Name)
	projects.In(t)[u] = project{building: s}
	layStones(t, u, s, work)
	// A builder that is put outside should not found another.
	if len(u.Unfinished) == 0 {
		t.Pursue(u, orders.BuildHere{Complete: true})
	}
	return nil
}

func goOnBuilding(t *turn.Turn, u *world.Unit) *turn.Refusal {
	if len(u.Unfinished) > 0 {
		return buildHull(t, u, u.Unfinished[0].Of)
	}
	if s := u.Inside(); s != nil && !s.IsShip() {
		return raise(t, u, s)
	}
	return turn.Refuse(report.NoSuchStructure, "The unit holds no unfinished ship and is in no building. ENTER one first, or write BUILD and a type for a new one.")
}

// raise spends a unit's month on a building that stands.
func raise(t *turn.Turn, u *world.Unit, s *world.Structure) *turn.Refusal {
	projects.In(t)[u] = project{building: s}
	if justFinished.In(t)[s] && t.Current().HasGoal() {
		t.Tell(u, turn.In(s, report.Event{Kind: report.Idled}), "Finds %s finished.", s)
		return nil
	}
	work, refusal := masonry(s.Kind).plan(t, u, s.WorkLeft)
	if refusal == nil {
		layStones(t, u, s, work)
	}
	return refusal
}

func layStones(t *turn.Turn, u *world.Unit, s *world.Structure, work int) {
	masonry(s.Kind).ply(t, u, work)
	towns.NoteWork(t, s.Region, work)
	s.WorkLeft -= work
	if s.WorkLeft == 0 {
		justFinished.In(t)[s] = true
	}
	tellWork(t, u, turn.In(s, report.Event{Key: s.Kind.Key}), s.String(), work, s.WorkLeft)
}

// projectOf is what a unit has worked on this month, or the building that it is about to go on with.
func projectOf(t *turn.Turn, u *world.Unit) (p project, known bool) {
	if p, known = projects.In(t)[u]; known {
		return p, true
	}
	s, month := u.Inside(), t.State(u).Month
	if month == nil || s == nil || s.WorkLeft == 0 && !justFinished.In(t)[s] {
		return p, false
	}
	switch o := month.Order.(type) {
	case orders.BuildHere:
		known = len(u.Unfinished) == 0
	case orders.BuildStructure:
		known = o.Type == s.Kind
	}
	return project{building: s}, known
}

// knowsProject reports whether a helper can work in its own place in the order.
func knowsProject(t *turn.Turn, u *world.Unit, o orders.BuildHelp) (known bool) {
	if !t.Rules.HasWorks() {
		return false
	}
	if builder, refusal := t.WillingTarget(u, o.Builder); refusal == nil {
		_, known = projectOf(t, builder)
	}
	return known
}

// helpWith has a unit join in the project of another.
func helpWith(t *turn.Turn, u, builder *world.Unit) *turn.Refusal {
	p, builds := projectOf(t, builder)
	if !builds || isHelper(t, builder) {
		return notABuilder(builder)
	}
	if p.building == nil {
		return helpWithHull(t, u, p)
	}
	refusal := raise(t, u, p.building)
	if refusal == nil {
		_ = stacks.Enter(t, u, p.building.ID) // one that may not go in has worked from outside
	}
	return refusal
}

// closeProjects ends the orders to COMPLETE what anyone has finished.
func closeProjects(t *turn.Turn, r *world.Region) {
	open := projects.In(t)
	if len(open) == 0 {
		return
	}
	for u := range r.Units() {
		if p, builds := open[u]; builds && p.workLeft() == 0 {
			t.EndPursuit(u)
		}
		delete(open, u)
	}
}
