package report

import "slices"

// Kind says what an Event tells of. EventKinds describes each.
type Kind string

// The kinds of event.
const (
	Formed          Kind = "formed"
	Named           Kind = "named"
	AttitudeChanged Kind = "attitude"
	AddressChanged  Kind = "address"
	PasswordChanged Kind = "password"
	FoundAddress    Kind = "found_address"
	Stacked         Kind = "stacked"
	Unstacked       Kind = "unstacked"
	Entered         Kind = "entered"
	Left            Kind = "left"
	Promoted        Kind = "promoted"
	Destroyed       Kind = "destroyed"
	Gave            Kind = "gave"
	Received        Kind = "received"
	Paid            Kind = "paid"
	WasPaid         Kind = "was_paid"
	GaveSpell       Kind = "gave_spell"
	LearnedSpell    Kind = "learned_spell"
	Transferred     Kind = "transferred"
	Joined          Kind = "joined"
	Taxed           Kind = "taxed"
	Recruited       Kind = "recruited"
	Moved           Kind = "moved"
	Blocked         Kind = "blocked"
	Sailed          Kind = "sailed"
	Built           Kind = "built"
	Produced        Kind = "produced"
	Entertained     Kind = "entertained"
	Worked          Kind = "worked"
	Studied         Kind = "studied"
	Taught          Kind = "taught"
	Researched      Kind = "researched"
	Cast            Kind = "cast"
	Witnessed       Kind = "witnessed"
	Teleported      Kind = "teleported"
	ForgotSpell     Kind = "forgot_spell"
	Attacked        Kind = "attacked"
	NoBattle        Kind = "no_battle"
	Fell            Kind = "fell"
	Looted          Kind = "looted"
	Borrowed        Kind = "borrowed"
	Starved         Kind = "starved"
	Disbanded       Kind = "disbanded"
	MissedTurn      Kind = "missed_turn"
	Away            Kind = "away"
	Ended           Kind = "ended"
	GotMessage      Kind = "message"
	MessageSent     Kind = "message_sent"
	WarChanged      Kind = "war"
	Claimed         Kind = "claimed"
	Deposited       Kind = "deposited"
	Founded         Kind = "founded"
	Grew            Kind = "grew"
	Shrank          Kind = "shrank"
	Expanded        Kind = "expanded"
	Trained         Kind = "trained"
	Constructed     Kind = "constructed"
	Bought          Kind = "bought"
	Stalled         Kind = "stalled"
	Discovered      Kind = "discovered"
	Adopted         Kind = "adopted"
	Unpaid          Kind = "unpaid"
	GoldenAge       Kind = "golden_age"
	EventBegan      Kind = "event_began"
	EventEnded      Kind = "event_ended"
	Born            Kind = "born"
	Used            Kind = "used"
	Improving       Kind = "improving"
	Improved        Kind = "improved"
	Pillaged        Kind = "pillaged"
	Annexed         Kind = "annexed"
	Fought          Kind = "fought"
	Killed          Kind = "killed"
	Captured        Kind = "captured"
	Conquered       Kind = "conquered"
	Sacked          Kind = "sacked"
	Raided          Kind = "raided"
	CampCleared     Kind = "camp_cleared"
	Leveled         Kind = "leveled"
	Chose           Kind = "chose"
	GameOver        Kind = "game_over"
	Cooled          Kind = "cooled"
	Offered         Kind = "offered"
	Dealt           Kind = "deal"
	Lapsed          Kind = "lapsed"
	PutOut          Kind = "put_out"
	Purchased       Kind = "purchased"
	Sold            Kind = "sold"
	Duty            Kind = "duty"
	Levied          Kind = "levied"
	Deserted        Kind = "deserted"
	Dropped         Kind = "dropped"
	Superseded      Kind = "superseded"
	Waits           Kind = "waits"
	Explored        Kind = "explored"
	Rebellion       Kind = "rebellion"
	Idled           Kind = "idled"
	GaveUnit        Kind = "gave_unit"
	GotUnit         Kind = "got_unit"
	PointsSpread    Kind = "points"
	ForgotSkill     Kind = "forgot_skill"
	Hampered        Kind = "hampered"
	FoundGate       Kind = "found_gate"
	Decayed         Kind = "decayed"
	Withdrew        Kind = "withdrew"
	Exchanged       Kind = "exchanged"
	Transported     Kind = "transported"
	Ate             Kind = "ate"
	Rewarded        Kind = "rewarded"
	Evicted         Kind = "evicted"
	Launched        Kind = "launched"
	Abandoned       Kind = "abandoned"
	Drowned         Kind = "drowned"
	Barred          Kind = "barred"
	LeftGuard       Kind = "left_guard"
	Routed          Kind = "routed"
	Stole           Kind = "stole"
	Robbed          Kind = "robbed"
	Foiled          Kind = "foiled"
	SawIntrigue     Kind = "saw_intrigue"
	TownGrew        Kind = "town_grew"
)

// kindSpec is all that is known of a kind of event.
type kindSpec struct {
	kind Kind
	// busy is whether the event shows its unit to have used its turn.
	busy bool
	// meaning names the fields that the kind uses.
	meaning string
}

var kindSpecs = []kindSpec{
	{kind: Formed, meaning: "A unit was formed: unit, and to for the new one."},
	{kind: Named, meaning: "Something was renamed."},
	{kind: AttitudeChanged, meaning: "The reader's attitude to faction changed."},
	{kind: AddressChanged, meaning: "The reader's mail address changed."},
	{kind: PasswordChanged, meaning: "The reader's password changed."},
	{kind: FoundAddress, meaning: "FIND gave the address of faction, in message."},
	{kind: Stacked, meaning: "unit joined the stack of to."},
	{kind: Unstacked, meaning: "unit left its stack."},
	{kind: Entered, meaning: "unit went into building or ship."},
	{kind: Left, meaning: "unit went outside."},
	{kind: Promoted, meaning: "unit made to the owner of building or ship."},
	{kind: Destroyed, meaning: "unit demolished building or sank ship; with amount, it undid so much work."},
	{kind: Gave, meaning: "unit gave amount of item, or of the creature or ship key, to to, or threw it away."},
	{kind: Received, meaning: "unit got amount of item, or of the creature or ship key, from from."},
	{kind: Paid, meaning: "unit paid amount of silver to to, the peasants or nobody."},
	{kind: WasPaid, meaning: "unit got amount of silver from from."},
	{kind: GaveSpell, meaning: "unit copied spell to to."},
	{kind: LearnedSpell, busy: true, meaning: "unit learned spell, by research or from from."},
	{kind: Transferred, meaning: "unit sent amount of people, of the race key, to to, or to the peasants."},
	{kind: Joined, meaning: "amount of people came to unit from from."},
	{kind: Taxed, meaning: "unit collected amount of silver."},
	{kind: Recruited, meaning: "unit hired amount of people, of the race key."},
	{kind: Moved, busy: true, meaning: "unit went from origin to place."},
	{kind: Blocked, meaning: "unit could not go on to place, or stayed off ship so as not to overload it."},
	{kind: Sailed, busy: true, meaning: "unit sailed on ship from origin to place."},
	{kind: Built, busy: true, meaning: "unit did amount of work on building or ship, of the type key, or on the hull that to is building."},
	{kind: Produced, busy: true, meaning: "unit produced amount of item."},
	{kind: Entertained, busy: true, meaning: "unit earned amount of silver by entertaining."},
	{kind: Worked, busy: true, meaning: "unit earned amount of silver in wages."},
	{kind: Studied, busy: true, meaning: "unit gained amount of days in skill."},
	{kind: Taught, busy: true, meaning: "unit taught amount of days of skill to to."},
	{kind: Researched, busy: true, meaning: "unit paid for research that found nothing new."},
	{kind: Cast, busy: true, meaning: "unit cast spell amount times; or it cast skill, for amount of item, of the creature key or of silver, or to see place."},
	{kind: Witnessed, meaning: "from was seen to cast spell at place."},
	{kind: Teleported, meaning: "unit was sent from origin to place."},
	{kind: ForgotSpell, meaning: "unit lost spell, or its use in battle."},
	{kind: Attacked, meaning: "The reader's units were attacked at place."},
	{kind: NoBattle, meaning: "unit's attack found one side with nobody to fight."},
	{kind: Fell, meaning: "unit lost amount of people in battle."},
	{kind: Looted, meaning: "unit took amount of item, or of silver, as spoils."},
	{kind: Borrowed, meaning: "unit took amount of silver from its faction's other units for upkeep."},
	{kind: Starved, meaning: "amount of unit's people starved; without one, it went hungry and nobody died."},
	{kind: Disbanded, meaning: "unit had nobody left; to inherited what it had."},
	{kind: Away, meaning: "The reader is on holiday, for amount of turns after this one."},
	{kind: MissedTurn, meaning: "The reader has sent no orders for amount of turns."},
	{kind: Ended, meaning: "The reader's faction is out of the game."},
	{kind: GotMessage, meaning: "A message came, in message: to unit or the faction, from from or faction."},
	{kind: MessageSent, meaning: "The reader's message went to to or faction."},
	{kind: WarChanged, meaning: "faction has made war on the reader, or peace: key is war or peace. With key notice, war between the two begins in amount of turns."},
	{kind: Claimed, meaning: "unit took amount of silver from the treasury, or of the unclaimed."},
	{kind: Deposited, meaning: "unit put amount of silver into the treasury."},
	{kind: Founded, meaning: "unit founded city at place."},
	{kind: Grew, meaning: "city grew to amount of citizens."},
	{kind: Shrank, meaning: "city starved down to amount of citizens."},
	{kind: Expanded, meaning: "The territory of city took in place."},
	{kind: Trained, busy: true, meaning: "city trained unit, of type key."},
	{kind: Constructed, meaning: "city finished the building key."},
	{kind: Bought, meaning: "city paid amount of silver for key."},
	{kind: Stalled, meaning: "city can't finish key, or has dropped it."},
	{kind: Discovered, meaning: "The reader discovered the tech key."},
	{kind: Adopted, meaning: "The reader adopted the policy or founder key."},
	{kind: Unpaid, meaning: "The treasury could not pay amount of units."},
	{kind: GoldenAge, meaning: "A golden age began or grew to amount of turns; with no amount, it ended."},
	{kind: EventBegan, meaning: "The event key began, for amount of turns."},
	{kind: EventEnded, meaning: "The event key ended."},
	{kind: Born, busy: true, meaning: "unit, of type key, appeared at place."},
	{kind: Used, busy: true, meaning: "unit used the ability key."},
	{kind: Improving, busy: true, meaning: "unit worked on the build key, and needs amount of turns more."},
	{kind: Improved, busy: true, meaning: "unit finished the build key at place."},
	{kind: Pillaged, meaning: "The reader's territory at place, or a hex where it has a unit, was pillaged."},
	{kind: Annexed, meaning: "The reader lost the hex at place to faction."},
	{kind: Fought, busy: true, meaning: "unit or city lost amount of hit points in a fight with faction: an attack on to, or one by from. The battles have the rest."},
	{kind: Killed, meaning: "unit was destroyed."},
	{kind: Captured, busy: true, meaning: "unit was captured: by the reader from faction, or by faction."},
	{kind: Conquered, meaning: "city was conquered: by the reader from faction, or by faction."},
	{kind: Sacked, meaning: "Barbarians took amount of silver from city."},
	{kind: Raided, meaning: "amount of silver was raided: by unit, or from city."},
	{kind: CampCleared, meaning: "unit destroyed the camp at place for amount of silver."},
	{kind: Leveled, meaning: "unit reached level amount."},
	{kind: Chose, meaning: "unit chose the promotion key."},
	{kind: GameOver, meaning: "The game is decided."},
	{kind: Cooled, meaning: "faction has lowered its attitude to the reader, to key."},
	{kind: Offered, meaning: "An offer was made or withdrawn: key is sent, received or withdrawn, faction the other side, and message the terms."},
	{kind: Dealt, meaning: "A deal with faction was done; message has the terms, as its offer had them."},
	{kind: Lapsed, meaning: "An offer or a promise between the reader and faction has run out: key is offer, peace, passage or luxury."},
	{kind: PutOut, meaning: "unit was put out of the territory of faction, from origin to place."},
	{kind: Purchased, meaning: "unit bought amount of item in the market of city."},
	{kind: Sold, meaning: "unit sold amount of item in the market of city."},
	{kind: Duty, meaning: "city earned amount of silver from foreigners' trade."},
	{kind: Levied, meaning: "amount of silver was taken from the purse of unit, as the treasury was empty."},
	{kind: Deserted, meaning: "unit went unpaid, and is gone."},
	{kind: Dropped, meaning: "unit gave up the order in message, as its journey did not reach its end."},
	{kind: Superseded, meaning: "unit did not do the month order in message, from line amount of the orders, as something else took its month; or the CAST, as it had a later one."},
	{kind: Waits, busy: true, meaning: "unit keeps an order for a later turn, or has found no work for AUTO."},
	{kind: Explored, meaning: "unit has nothing left to EXPLORE."},
	{kind: Rebellion, meaning: "amount of rebels rose against city; with no amount, they have freed it."},
	{kind: Idled, busy: true, meaning: "unit spent the month on nothing, by IDLE or as the crew of ship."},
	{kind: GaveUnit, meaning: "unit was given to the faction of to."},
	{kind: GotUnit, meaning: "unit was given to the reader by faction."},
	{kind: PointsSpread, meaning: "The faction has spread its points anew."},
	{kind: ForgotSkill, meaning: "unit gave up skill."},
	{kind: Hampered, meaning: "unit gained fewer days of skill than it could have, for want of a place for mages."},
	{kind: FoundGate, meaning: "unit found the gate with the number amount, at place."},
	{kind: Decayed, meaning: "amount of the creature key in unit died or went wild."},
	{kind: Withdrew, meaning: "unit got amount of item for unclaimed silver."},
	{kind: Exchanged, meaning: "unit got amount of item, or of silver, from from in an exchange."},
	{kind: Transported, meaning: "unit sent amount of item, or of silver, to to."},
	{kind: Ate, meaning: "unit ate amount of item toward its upkeep."},
	{kind: Rewarded, meaning: "The faction earned amount of unclaimed silver for its article."},
	{kind: Evicted, meaning: "to was put out of building or ship by unit, or unit by from."},
	{kind: Launched, meaning: "unit finished a hull of the type key, which is now in ship."},
	{kind: Abandoned, meaning: "unit left behind its unfinished ship of the type key, which is lost."},
	{kind: Drowned, meaning: "unit drowned at place."},
	{kind: Barred, meaning: "unit, on guard, kept to out of place."},
	{kind: LeftGuard, meaning: "unit is no longer on guard."},
	{kind: Routed, meaning: "unit lost a battle, and was put back to place."},
	{kind: Stole, meaning: "unit stole amount of item, or of silver, from to."},
	{kind: Robbed, meaning: "amount of item, or of silver, was stolen from unit."},
	{kind: Foiled, meaning: "unit's theft or assassination failed."},
	{kind: SawIntrigue, meaning: "from was seen to try a theft or an assassination at place."},
	{kind: TownGrew, meaning: "The town at place has grown to the size key."},
}

// EventKinds says what each kind of event means, and which fields it uses.
func EventKinds() []Meaning[Kind] {
	meanings := make([]Meaning[Kind], len(kindSpecs))
	for i, spec := range kindSpecs {
		meanings[i] = Meaning[Kind]{spec.kind, spec.meaning}
	}
	return meanings
}

// Busy reports whether an event of this kind shows its unit to have used its turn.
func (k Kind) Busy() bool {
	return slices.ContainsFunc(kindSpecs, func(spec kindSpec) bool { return spec.kind == k && spec.busy })
}
