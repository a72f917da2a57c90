package economy

import (
	"github.com/turnpost/turnpost/engine/internal/stacks"
	"github.com/turnpost/turnpost/engine/internal/turn"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

func init() {
	turn.Handle(buildBuilding)
	turn.Handle(buildShip)
	turn.Handle(buildHere)
	turn.HandleLast(help, knowsProject)
}

// sites holds what each builder in the region being visited means to work on.
var sites = turn.NewTable[*world.Unit, *world.Structure]()

func buildBuilding(t *turn.Turn, u *world.Unit, o orders.BuildBuilding) *turn.Refusal {
	if o.ID == 0 {
		return foundBuilding(t, u)
	}
	s := t.Building(o.ID)
	if s == nil || s.Region != u.Region() {
		return turn.Refuse(report.NoSuchStructure, "There is no building %d here.", o.ID)
	}
	return workOn(t, u, s)
}

func foundBuilding(t *turn.Turn, u *world.Unit) *turn.Refusal {
	if refusal := cantBuild(t, u); refusal != nil {
		return refusal
	}
	s := &world.Structure{Region: u.Region()}
	begin(t, u, s)
	u.Default = orders.Format(orders.BuildBuilding{ID: s.ID})
	return workOn(t, u, s)
}

func cantBuild(t *turn.Turn, u *world.Unit) *turn.Refusal {
	switch c := t.Rules.Construction; {
	case t.Level(u, c.BuildingSkill) == 0:
		return noSkill(c.BuildingSkill, 1)
	case u.Items.Get(c.BuildingMaterial) == 0:
		return noMaterial(c.BuildingMaterial.Plural)
	}
	return nil
}

func buildShip(t *turn.Turn, u *world.Unit, o orders.BuildShip) *turn.Refusal {
	if t.Rules.HasWorks() {
		return buildHull(t, u, o.Type)
	}
	s := t.Ship(o.ID)
	switch aboard := u.Inside(); {
	case o.Type == nil && (s == nil || s.Region != u.Region()):
		return turn.Refuse(report.NoSuchStructure, "There is no ship %d here.", o.ID)
	case o.Type == nil:
		return workOn(t, u, s)
	case o.Complete && aboard.IsShip() && aboard.Type == o.Type && aboard.WorkLeft > 0:
		return workOn(t, u, aboard)
	}
	return layKeel(t, u, o)
}

// layKeel begins a ship, which takes no material yet.
func layKeel(t *turn.Turn, u *world.Unit, o orders.BuildShip) *turn.Refusal {
	switch skill := t.Rules.Construction.ShipSkill; {
	case t.Level(u, skill) == 0:
		return noSkill(skill, 1)
	case !u.Region().Coast():
		return turn.Refuse(report.WrongPlace, "A ship can only be built on a coast.")
	}
	s := &world.Structure{Region: u.Region(), Type: o.Type, WorkLeft: o.Type.Work}
	begin(t, u, s)
	if o.Complete {
		t.Pursue(u, orders.BuildHere{Complete: true})
	} else {
		u.Default = orders.Format(orders.BuildShip{ID: s.ID})
	}
	sites.In(t)[u] = s
	addPlanks(t, u, s)
	return nil
}

func buildHere(t *turn.Turn, u *world.Unit, _ orders.BuildHere) *turn.Refusal {
	if t.Rules.HasWorks() {
		return goOnBuilding(t, u)
	}
	if u.Inside() == nil {
		return turn.Refuse(report.NoSuchStructure, "The unit is in nothing to go on with. ENTER it first, or write BUILD BUILDING for a new one.")
	}
	return workOn(t, u, u.Inside())
}

// help may come after the region's other builders, so that it finds what they have begun.
func help(t *turn.Turn, u *world.Unit, o orders.BuildHelp) *turn.Refusal {
	builder, refusal := t.WillingTarget(u, o.Builder)
	if refusal != nil {
		return refusal
	}
	if t.Rules.HasWorks() {
		return helpWith(t, u, builder)
	}
	s := sites.In(t)[builder]
	if s == nil || isHelper(t, builder) {
		return notABuilder(builder)
	}
	if s.IsShip() && s.WorkLeft == 0 && o.Complete {
		sites.In(t)[u] = s
		t.Tell(u, turn.In(s, report.Event{Kind: report.Idled}), "Finds %s finished.", s)
		return nil
	}
	if refusal := workOn(t, u, s); refusal != nil {
		return refusal
	}
	if !s.IsShip() {
		_ = stacks.Enter(t, u, s.ID) // one that may not go in has worked from outside
	}
	return nil
}

func notABuilder(u *world.Unit) *turn.Refusal {
	return turn.Refuse(report.NotABuilder, "%s builds nothing of its own this month.", u).About(u)
}

func isHelper(t *turn.Turn, builder *world.Unit) bool {
	_, helps := t.State(builder).Month.Order.(orders.BuildHelp)
	return helps
}

// workOn spends a unit's month on a building or ship in its region.
func workOn(t *turn.Turn, u *world.Unit, s *world.Structure) *turn.Refusal {
	if s.IsLair() {
		return turn.Refuse(report.BadTarget, "%s is a lair, which nobody can build on.", s)
	}
	sites.In(t)[u] = s
	if !s.IsShip() {
		return enlarge(t, u, s)
	}
	switch c := t.Rules.Construction; {
	case t.Level(u, c.ShipSkill) == 0:
		return noSkill(c.ShipSkill, 1)
	case s.WorkLeft == 0:
		return turn.Refuse(report.Finished, "%s is already finished.", s)
	case u.Items.Get(c.ShipMaterial) == 0:
		return noMaterial(c.ShipMaterial.Plural)
	}
	addPlanks(t, u, s)
	return nil
}

func enlarge(t *turn.Turn, u *world.Unit, s *world.Structure) *turn.Refusal {
	if refusal := cantBuild(t, u); refusal != nil {
		return refusal
	}
	skill, material := t.Rules.Construction.BuildingSkill, t.Rules.Construction.BuildingMaterial
	done := min(u.People*t.Level(u, skill), u.Items.Get(material))
	s.Size += done
	u.Items.Add(material, -done)
	t.Practise(u, skill, done)
	t.Tell(u, turn.In(s, report.Event{Kind: report.Built, Amount: done}), "Adds %d to %s, which now has size %d.", done, s, s.Size)
	return nil
}

func addPlanks(t *turn.Turn, u *world.Unit, s *world.Structure) {
	skill, material := t.Rules.Construction.ShipSkill, t.Rules.Construction.ShipMaterial
	done := min(u.People*t.Level(u, skill), u.Items.Get(material), s.WorkLeft)
	s.WorkLeft -= done
	u.Items.Add(material, -done)
	t.Practise(u, skill, min(done, u.People))
	tellWork(t, u, turn.In(s, report.Event{}), s.String(), done, s.WorkLeft)
}

// tellWork reports a month's work on what the event and the name stand for.
func tellWork(t *turn.Turn, u *world.Unit, e report.Event, name string, done, left int) {
	e.Kind, e.Amount = report.Built, done
	if left == 0 {
		t.Tell(u, e, "Does %d work on %s, and finishes it.", done, name)
	} else {
		t.Tell(u, e, "Does %d work on %s, which needs %d more.", done, name, left)
	}
}

// closeSites ends the orders to COMPLETE a ship that anyone has finished.
func closeSites(t *turn.Turn, r *world.Region) {
	if len(sites.In(t)) == 0 {
		return
	}
	for u := range r.Units() {
		if s := sites.In(t)[u]; s.IsShip() && s.WorkLeft == 0 {
			t.EndPursuit(u)
		}
		delete(sites.In(t), u)
	}
}

// begin adds a building or ship with u as its owner. If the unit's order is a habit,
// that must then be to go on with it, as nobody wants a new one every month.
func begin(t *turn.Turn, u *world.Unit, s *world.Structure) {
	t.AddNewStructure(u.Faction, s)
	if u.Leader() != nil {
		u.Unstack()
	}
	u.Relocate(s.Region, s)
}
