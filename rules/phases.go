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
	// needs says which rulesets have the phase; nil is all.
	needs func(*Ruleset) bool
}

func hasRealm(rs *Ruleset) bool      { return rs.Realm != nil }
func hasBarbarians(rs *Ruleset) bool { return hasRealm(rs) && rs.Realm.Barbarians != nil }
func hasMagic(rs *Ruleset) bool      { return rs.Magic != nil }
func hasShips(rs *Ruleset) bool      { return len(rs.Ships.All) > 0 }

var phases = [phaseCount]PhaseInfo{
	PhaseForm:       {Name: "form", Text: "New units come first, so that every later order can name them."},
	PhaseInstant:    {Name: "instant orders", Text: "Names, flags and attitudes, so that consent given this turn counts this turn."},
	PhaseStack:      {Name: "stack", Text: "Messages are delivered, and stacks form before anything that a leader does for its followers."},
	PhaseEnter:      {Name: "enter and leave", Text: "Units take shelter before the fighting."},
	PhaseShoot:      {Name: "shoot", Text: "Units and then cities shoot, ahead of all melee.", needs: hasRealm},
	PhaseAttack:     {Name: "attack", Text: "Battles come before movement, so nobody escapes one."},
	PhaseGive:       {Name: "give", Text: "Goods and silver change hands in time to arm and pay others."},
	PhaseTransfer:   {Name: "transfer", Text: "People change units.", Joined: true},
	PhaseTax:        {Name: "tax", Text: "Taxes can pay for this turn's recruits.", Joined: true},
	PhaseRecruit:    {Name: "recruit", Text: "New guards take their posts too late to stop this turn's tax.", Joined: true},
	PhaseQuit:       {Name: "quit", Text: "Factions that quit or stay silent end, and empty units vanish."},
	PhaseMove:       {Name: "move", Text: "Each unit's month order is fixed, then all who travel go a step at a time."},
	PhaseSail:       {Name: "sail", Text: "Ships carry everyone aboard.", needs: hasShips},
	PhaseAbility:    {Name: "abilities", Text: "Units use what movement they have left.", needs: hasRealm},
	PhaseBuild:      {Name: "build", Text: "Buildings and ships grow."},
	PhaseCraft:      {Name: "craft and teach", Text: "Work that needs only what is at hand is done, and teachers find their pupils.", Joined: true},
	PhaseEntertain:  {Name: "entertain", Text: "Entertainers share what the peasants will spend.", Joined: true},
	PhaseWork:       {Name: "work", Text: "Units are paid first, and the peasants earn what is left.", Joined: true},
	PhaseGather:     {Name: "gather", Text: "Raw goods come too late to be used this turn.", Joined: true},
	PhaseStudy:      {Name: "study", Text: "New levels count from the next turn."},
	PhaseCast:       {Name: "cast", Text: "Spells out of reach are forgotten, then spells are cast.", needs: hasMagic},
	PhaseCities:     {Name: "cities", Text: "Cities yield, grow and build, and the realm pays and researches.", needs: hasRealm},
	PhaseUpkeep:     {Name: "upkeep", Text: "Peasants grow, eat and migrate, and companies pay or starve."},
	PhaseHeal:       {Name: "heal", Text: "Cities and the units that rested recover.", needs: hasRealm},
	PhaseExperience: {Name: "experience", Text: "Units rise in level, and any great people are born.", needs: hasRealm},
	PhaseEvents:     {Name: "events", Text: "Events begin and end, and victory is checked.", needs: hasRealm},
	PhaseBarbarians: {Name: "barbarians", Text: "Camps and raiders appear.", needs: hasBarbarians},
	PhaseSight:      {Name: "sight", Text: "Each faction notes what it sees, for its report and its memory."},
}

func (p Phase) String() string { return phases[p].Name }

// Phases lists the phases of a turn under these rules, in order.
func (rs *Ruleset) Phases() []PhaseInfo {
	var list []PhaseInfo
	for phase, info := range phases {
		if info.Phase = Phase(phase); info.Phase == PhaseStack && !rs.Stacks {
			info.Name, info.Text = "post", "Messages are delivered while everyone still stands where the report showed them."
		}
		if info.needs == nil || info.needs(rs) {
			list = append(list, info)
		}
	}
	return list
}
