package rules

// Phase is one step of a turn.
type Phase uint8

// The phases. Their numbers say nothing of the order of play, which Ruleset.Phases gives.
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
	PhaseDeals
	PhaseLateShots
	PhaseGuests
	PhasePromote
	PhaseEvict
	PhaseIntrigue
	PhaseJoin
	PhaseExchange
	PhaseDestroy
	PhasePillage
	PhaseGuard
	PhaseLore
	PhaseSell
	PhaseForget
	PhaseWithdraw
	PhaseTeach
	PhaseEarlyStudy
	PhaseTransport
	PhaseGrowth
	phaseCount
)

// sequence is the order of play; this is the only place that decides it.
var sequence = [phaseCount]Phase{
	PhaseDeals, PhaseForm, PhaseInstant, PhaseStack, PhaseEnter, PhasePromote, PhaseEvict,
	PhaseShoot, PhaseAttack, PhaseIntrigue,
	PhaseGive, PhaseTransfer, PhaseJoin, PhaseExchange, PhaseDestroy,
	PhasePillage, PhaseTax, PhaseGuard, PhaseLore, PhaseSell, PhaseRecruit, PhaseForget, PhaseQuit, PhaseWithdraw,
	PhaseMove, PhaseSail, PhaseLateShots, PhaseAbility, PhaseTeach, PhaseEarlyStudy,
	PhaseBuild, PhaseCraft, PhaseEntertain, PhaseWork, PhaseGather, PhaseStudy, PhaseCast,
	PhaseTransport, PhaseCities, PhaseUpkeep, PhaseGuests, PhaseHeal, PhaseExperience, PhaseEvents, PhaseBarbarians,
	PhaseGrowth, PhaseSight,
}

// PhaseInfo describes a phase to the engine and the rulebook.
type PhaseInfo struct {
	Phase Phase
	// Key seeds the phase's dice, so stored turns replay only while it stays as
	// it is. Name and Text are for people, and may change.
	Key  string
	Name string
	Text string
	// Joined phases run straight after the one before in each region, rather
	// than after it has finished everywhere.
	Joined bool
	// Work is whether the phase's month orders need a unit that is ashore and
	// has not travelled.
	Work bool
	// needs says which rulesets have the phase; nil is all.
	needs func(*Ruleset) bool
}

var phases = [phaseCount]PhaseInfo{
	PhaseDeals: {
		Key: "deals", Name: "deals", needs: (*Ruleset).HasTreaties,
		Text: "Offers are agreed to as the reports showed them, before anything can change them.",
	},
	PhaseForm: {
		Key: "form", Name: "form",
		Text: "New units come first, so that every later order can name them.",
	},
	PhaseInstant: {
		Key: "instant orders", Name: "instant orders",
		Text: "Names, flags and attitudes, so that consent given this turn counts this turn.",
	},
	PhaseStack: {
		Key: "stack", Name: "stack",
		Text: "Messages are delivered, and stacks form before anything that a leader does for its followers.",
	},
	PhaseEnter: {
		Key: "enter and leave", Name: "enter and leave",
		Text: "Units take shelter before the fighting.",
	},
	PhaseShoot: {
		Key: "shoot", Name: "shoot", needs: (*Ruleset).HasStrengthBattles,
		Text: "Units and then cities shoot, ahead of all melee. Shots cross: nobody falls until all have fired.",
	},
	PhaseAttack: {
		Key: "attack", Name: "attack",
		Text: "Battles come before movement, so nobody escapes one.",
	},
	PhaseGive: {
		Key: "give", Name: "give",
		Text: "Goods and silver change hands in time to arm and pay others.",
	},
	PhaseTransfer: {
		Key: "transfer", Name: "transfer", Joined: true, needs: lacks((*Ruleset).HasMeans),
		Text: "People change units.",
	},
	PhaseTax: {
		Key: "tax", Name: "tax", Joined: true,
		Text: "Taxes can pay for this turn's recruits.",
	},
	PhaseRecruit: {
		Key: "recruit", Name: "recruit", Joined: true,
		Text: "New guards take their posts too late to stop this turn's tax.",
	},
	PhaseQuit: {
		Key: "quit", Name: "quit",
		Text: "Factions that quit or stay silent end, and empty units vanish.",
	},
	PhaseMove: {
		Key: "move", Name: "move",
		Text: "Each unit's month order is fixed, then all who travel go a step at a time.",
	},
	PhaseSail: {
		Key: "sail", Name: "sail", needs: func(rs *Ruleset) bool { return rs.HasShips() && !rs.HasGaits() },
		Text: "Ships carry everyone aboard.",
	},
	PhaseLateShots: {
		Key: "late shots", Name: "late shots", needs: (*Ruleset).HasLateShots,
		Text: "A SHOOT that was written after a journey is fired from where the turn's move ends.",
	},
	PhaseAbility: {
		Key: "abilities", Name: "abilities", needs: (*Ruleset).HasTypedUnits,
		Text: "Units use what movement they have left.",
	},
	PhaseBuild: {
		Key: "build", Name: "build", Work: true,
		Text: "Buildings and ships grow.",
	},
	PhaseCraft: {
		Key: "craft and teach", Name: "craft and teach", Joined: true, Work: true, needs: craftsApart,
		Text: "Work that needs only what is at hand is done, and teachers find their pupils.",
	},
	PhaseEntertain: {
		Key: "entertain", Name: "entertain", Joined: true, Work: true,
		Text: "Entertainers share what the peasants will spend.",
	},
	PhaseWork: {
		Key: "work", Name: "work", Joined: true, Work: true,
		Text: "Units are paid first, and the peasants earn what is left.",
	},
	PhaseGather: {
		Key: "gather", Name: "gather", Joined: true, Work: true,
		Text: "Raw goods come too late to be used this turn.",
	},
	PhaseStudy: {
		Key: "study", Name: "study", Work: true, needs: lacks((*Ruleset).HasEarlyStudy),
		Text: "New levels count from the next turn.",
	},
	PhaseCast: {
		Key: "cast", Name: "cast", Work: true, needs: (*Ruleset).HasMagic,
		Text: "Spells out of reach are forgotten, then spells are cast.",
	},
	PhaseCities: {
		Key: "cities", Name: "cities", needs: (*Ruleset).HasCities,
		Text: "Cities yield, grow and build, and the realm pays and researches.",
	},
	PhaseUpkeep: {
		Key: "upkeep", Name: "upkeep",
		Text: "Peasants grow, eat and migrate, and companies pay or starve.",
	},
	PhaseGuests: {
		Key: "guests", Name: "guests", needs: (*Ruleset).HasTreaties,
		Text: "Units that stand where they are not admitted are put out.",
	},
	PhaseHeal: {
		Key: "heal", Name: "heal", needs: (*Ruleset).HasStrengthBattles,
		Text: "Cities and the units that rested recover.",
	},
	PhaseExperience: {
		Key: "experience", Name: "experience", needs: (*Ruleset).HasTypedUnits,
		Text: "Units rise in level, and any great people are born.",
	},
	PhaseEvents: {
		Key: "events", Name: "events", needs: (*Ruleset).HasEvents,
		Text: "Events begin and end, and victory is checked.",
	},
	PhaseBarbarians: {
		Key: "barbarians", Name: "barbarians", needs: (*Ruleset).HasBarbarians,
		Text: "Camps and raiders appear.",
	},
	PhasePromote: {
		Key: "promote", Name: "promote", needs: (*Ruleset).HasWorks,
		Text: "Owners hand over their buildings and fleets, once everyone has gone in or out.",
	},
	PhaseEvict: {
		Key: "evict", Name: "evict", needs: (*Ruleset).HasWorks,
		Text: "Owners put units outside.",
	},
	PhaseIntrigue: {
		Key: "intrigue", Name: "intrigue", needs: (*Ruleset).HasIntrigue,
		Text: "Thieves and assassins strike.",
	},
	PhaseJoin: {
		Key: "join", Name: "join", needs: (*Ruleset).HasWorks,
		Text: "Units join others in their buildings and fleets, with the loads that they now have.",
	},
	PhaseExchange: {
		Key: "exchange", Name: "exchange", needs: (*Ruleset).HasMeans,
		Text: "Matching offers change hands.",
	},
	PhaseDestroy: {
		Key: "destroy", Name: "destroy", needs: (*Ruleset).HasWorks,
		Text: "Owners tear down what they own.",
	},
	PhasePillage: {
		Key: "pillage", Name: "pillage", needs: (*Ruleset).HasPillage,
		Text: "Pillagers leave nothing to tax.",
	},
	PhaseGuard: {
		Key: "guard", Name: "guard", needs: (*Ruleset).HasGuarding,
		Text: "New guards take their posts, too late to stop this turn's tax.",
	},
	PhaseLore: {
		Key: "spells", Name: "spells", needs: (*Ruleset).HasLore,
		Text: "Mages cast, which leaves their month free.",
	},
	PhaseSell: {
		Key: "sell", Name: "sell", needs: (*Ruleset).HasListedMarkets,
		Text: "What is sold can pay for what is bought.",
	},
	PhaseForget: {
		Key: "forget", Name: "forget", needs: (*Ruleset).HasRaces,
		Text: "Units give up skills.",
	},
	PhaseWithdraw: {
		Key: "withdraw", Name: "withdraw", needs: (*Ruleset).HasUnclaimed,
		Text: "Goods bought with unclaimed silver come in time to be carried off.",
	},
	PhaseTeach: {
		Key: "teach", Name: "teach", Work: true, needs: (*Ruleset).HasEarlyStudy,
		Text: "Teachers find their pupils.",
	},
	PhaseEarlyStudy: {
		Key: "early study", Name: "study", Work: true, needs: (*Ruleset).HasEarlyStudy,
		Text: "Study is paid for before the month's earnings come in.",
	},
	PhaseTransport: {
		Key: "transport", Name: "transport", needs: (*Ruleset).HasTransport,
		Text: "Goods go to posts, between them, and on from them.",
	},
	PhaseGrowth: {
		Key: "growth", Name: "growth", needs: grows,
		Text: "The world changes by itself, and what the engine plays grows back.",
	},
	PhaseSight: {
		Key: "sight", Name: "sight",
		Text: "Each faction notes what it sees, for its report and its memory.",
	},
}

func lacks(has func(*Ruleset) bool) func(*Ruleset) bool {
	return func(rs *Ruleset) bool { return !has(rs) }
}

func grows(rs *Ruleset) bool { return rs.HasLocalEconomy() || rs.HasMonsters() }

// craftsApart is false if all of that phase's orders have moved to others.
func craftsApart(rs *Ruleset) bool { return !rs.HasWorks() || !rs.HasEarlyStudy() || rs.HasMagic() }

func (p Phase) String() string { return phases[p].Name }

// Info describes the phase, whether or not a ruleset has it.
func (p Phase) Info() PhaseInfo {
	info := phases[p]
	info.Phase = p
	return info
}

// Phases lists the phases of a turn under these rules, in order.
func (rs *Ruleset) Phases() []PhaseInfo {
	var list []PhaseInfo
	for _, phase := range sequence {
		info := phase.Info()
		rs.adapt(&info)
		if info.needs == nil || info.needs(rs) {
			list = append(list, info)
		}
	}
	return list
}

// adapt fits a phase to the systems that change what happens in it.
func (rs *Ruleset) adapt(info *PhaseInfo) {
	switch phase := info.Phase; {
	case phase == PhaseStack && !rs.HasStacks():
		info.Name, info.Text = "post", "Messages are delivered while everyone still stands where the report showed them."
	case phase == PhaseForm && rs.HasFormsInLine():
		info.Text = "This runs together with the next step, line by line, so a new unit takes the flags that were set above its FORM."
	case phase == PhaseGive && rs.HasMeans():
		info.Text = "Goods, silver and people change hands, in the order written."
	case phase == PhaseTax && rs.HasMonthlyTax():
		// The months are fixed first, and faction points count hexes across the map.
		info.Joined = false
	case phase == PhaseRecruit && rs.HasListedMarkets():
		info.Name, info.Text = "buy", "Recruits and goods are bought, by new units too."
	case phase == PhaseMove && rs.HasGaits():
		info.Text = "Fleets and units go side by side, the fast ahead of the slow, and may meet in battle after each step."
	case phase == PhaseBuild && rs.HasWorks():
		info.Text = "Buildings and ships grow, and goods are made."
	case phase == PhaseWork && rs.HasLocalEconomy():
		info.Text = "Workers share the hex's wages."
	case phase == PhaseUpkeep && rs.HasLocalEconomy():
		info.Text = "Units pay their upkeep, or go hungry."
	}
}
