package rules

// Phase is one step of a turn. The constants are in the order of play; this
// is the only place that decides it.
type Phase uint8

// The phases. Their numbers are not stable, so never store one.
const (
	PhaseForm Phase = iota
	PhaseInstant
	PhaseStack
	PhaseEnter
	PhaseShoot
	PhaseAttack
	PhaseGive
	PhaseTransfer
	PhaseTax
	PhaseRecruit
	PhaseQuit
	PhaseMove
	PhaseSail
	PhaseAbility
	PhaseBuild
	PhaseCraft
	PhaseEntertain
	PhaseWork
	PhaseGather
	PhaseStudy
	PhaseCast
	PhaseCities
	PhaseUpkeep
	PhaseHeal
	PhaseExperience
	PhaseEvents
	PhaseBarbarians
	PhaseSight
	phaseCount
)

// PhaseInfo describes a phase to the engine and the rulebook.
type PhaseInfo struct {
	Phase Phase
	Name  string
	Text  string
	// Joined phases run straight after the one before in each region, rather
	// than after it has finished everywhere.
	Joined bool
	// realm marks the phases of rulesets that have cities.
	realm bool
}

var phases = [phaseCount]PhaseInfo{
	PhaseForm:       {Name: "form", Text: "New units come first, so that every later order can name them."},
	PhaseInstant:    {Name: "instant orders", Text: "Names, flags and attitudes, so that consent given this turn counts this turn."},
	PhaseStack:      {Name: "stack", Text: "Stacks form before anything that a leader does for its followers."},
	PhaseEnter:      {Name: "enter and leave", Text: "Units take shelter before the fighting."},
	PhaseShoot:      {Name: "shoot", Text: "Units and then cities shoot, ahead of all melee.", realm: true},
	PhaseAttack:     {Name: "attack", Text: "Battles come before movement, so nobody escapes one."},
	PhaseGive:       {Name: "give", Text: "Goods and silver change hands in time to arm and pay others."},
	PhaseTransfer:   {Name: "transfer", Text: "People change units.", Joined: true},
	PhaseTax:        {Name: "tax", Text: "Taxes can pay for this turn's recruits.", Joined: true},
	PhaseRecruit:    {Name: "recruit", Text: "New guards take their posts too late to stop this turn's tax.", Joined: true},
	PhaseQuit:       {Name: "quit", Text: "Factions that quit or stay silent end, and empty units vanish."},
	PhaseMove:       {Name: "move", Text: "Each unit's month order is fixed, then stacks move a step at a time."},
	PhaseSail:       {Name: "sail", Text: "Ships carry everyone aboard."},
	PhaseAbility:    {Name: "abilities", Text: "Units use what movement they have left.", realm: true},
	PhaseBuild:      {Name: "build", Text: "Buildings and ships grow."},
	PhaseCraft:      {Name: "craft and teach", Text: "Goods are made from what is at hand, and teachers find their pupils.", Joined: true},
	PhaseEntertain:  {Name: "entertain", Text: "Entertainers share what the peasants will spend.", Joined: true},
	PhaseWork:       {Name: "work", Text: "Units are paid first, and the peasants earn what is left.", Joined: true},
	PhaseGather:     {Name: "gather", Text: "Raw goods come too late to be used this turn.", Joined: true},
	PhaseStudy:      {Name: "study", Text: "New levels count from the next turn."},
	PhaseCast:       {Name: "cast", Text: "Spells out of reach are forgotten, then spells are cast."},
	PhaseCities:     {Name: "cities", Text: "Cities yield, grow and build, and the realm pays and researches.", realm: true},
	PhaseUpkeep:     {Name: "upkeep", Text: "Peasants grow, eat and migrate, and companies pay or starve."},
	PhaseHeal:       {Name: "heal", Text: "Cities and the units that rested recover.", realm: true},
	PhaseExperience: {Name: "experience", Text: "Units rise in level and great people are born.", realm: true},
	PhaseEvents:     {Name: "events", Text: "Events begin and end, and victory is checked.", realm: true},
	PhaseBarbarians: {Name: "barbarians", Text: "Camps and raiders appear.", realm: true},
	PhaseSight:      {Name: "sight", Text: "Each faction notes what it sees, for its report and its memory."},
}

func (p Phase) String() string { return phases[p].Name }

// Phases lists the phases of a turn under these rules, in order.
func (rs *Ruleset) Phases() []PhaseInfo {
	var list []PhaseInfo
	for phase, info := range phases {
		if info.Phase = Phase(phase); !info.realm || rs.Realm != nil {
			list = append(list, info)
		}
	}
	return list
}
