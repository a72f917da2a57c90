package report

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
)

// EventKinds says what each kind of event means, and which fields it uses.
func EventKinds() []Meaning[Kind] {
	return []Meaning[Kind]{
		{Formed, "A unit was formed: unit, and to for the new one."},
		{Named, "Something was renamed."},
		{AttitudeChanged, "The reader's attitude to faction changed."},
		{AddressChanged, "The reader's mail address changed."},
		{PasswordChanged, "The reader's password changed."},
		{FoundAddress, "FIND gave the address of faction, in message."},
		{Stacked, "unit joined the stack of to."},
		{Unstacked, "unit left its stack."},
		{Entered, "unit went into building or ship."},
		{Left, "unit went outside."},
		{Promoted, "unit made to the owner of building or ship."},
		{Destroyed, "unit demolished building or sank ship."},
		{Gave, "unit gave amount of item to to, or threw it away."},
		{Received, "unit got amount of item from from."},
		{Paid, "unit paid amount of silver to to, the peasants or nobody."},
		{WasPaid, "unit got amount of silver from from."},
		{GaveSpell, "unit copied spell to to."},
		{LearnedSpell, "unit learned spell, by research or from from."},
		{Transferred, "unit sent amount of people to to, or to the peasants."},
		{Joined, "amount of people came to unit from from."},
		{Taxed, "unit collected amount of silver."},
		{Recruited, "unit hired amount of people."},
		{Moved, "unit went from origin to place."},
		{Blocked, "unit could not go on to place."},
		{Sailed, "unit sailed on ship from origin to place."},
		{Built, "unit did amount of work on building or ship."},
		{Produced, "unit produced amount of item."},
		{Entertained, "unit earned amount of silver by entertaining."},
		{Worked, "unit earned amount of silver in wages."},
		{Studied, "unit gained amount of days in skill."},
		{Taught, "unit taught amount of days of skill to to."},
		{Researched, "unit paid for research that found nothing new."},
		{Cast, "unit cast spell amount times."},
		{Witnessed, "from was seen to cast spell at place."},
		{Teleported, "unit was sent from origin to place."},
		{ForgotSpell, "unit lost spell, or its use in battle."},
		{Attacked, "The reader's units were attacked at place."},
		{NoBattle, "unit's attack found one side with nobody to fight."},
		{Fell, "unit lost amount of people in battle."},
		{Looted, "unit took amount of item, or of silver, as spoils."},
		{Borrowed, "unit took amount of silver from its faction's other units for upkeep."},
		{Starved, "amount of unit's people starved."},
		{Disbanded, "unit had nobody left; to inherited what it had."},
		{MissedTurn, "The reader has sent no orders for amount of turns."},
		{Ended, "The reader's faction is out of the game."},
		{GotMessage, "A message came, in message: to unit or the faction, from from or faction."},
		{MessageSent, "The reader's message went to to or faction."},
		{WarChanged, "faction has made war on the reader, or peace: key is war or peace."},
		{Claimed, "unit took amount of silver from the treasury."},
		{Deposited, "unit put amount of silver into the treasury."},
		{Founded, "unit founded city at place."},
		{Grew, "city grew to amount of citizens."},
		{Shrank, "city starved down to amount of citizens."},
		{Expanded, "The territory of city took in place."},
		{Trained, "city trained unit, of type key."},
		{Constructed, "city finished the building key."},
		{Bought, "city paid amount of silver for key."},
		{Stalled, "city can't finish key, or has dropped it."},
		{Discovered, "The reader discovered the tech key."},
		{Adopted, "The reader adopted the policy or founder key."},
		{Unpaid, "The treasury could not pay amount of units."},
		{GoldenAge, "A golden age began or grew to amount of turns; with no amount, it ended."},
		{EventBegan, "The event key began, for amount of turns."},
		{EventEnded, "The event key ended."},
		{Born, "unit, of type key, appeared at place."},
		{Used, "unit used the ability key."},
		{Improving, "unit worked on the build key, and needs amount of turns more."},
		{Improved, "unit finished the build key at place."},
		{Pillaged, "The reader's territory at place was pillaged."},
		{Annexed, "The reader lost the hex at place to faction."},
		{Fought, "unit or city lost amount of hit points in a fight with faction: an attack on to, or one by from. The battles have the rest."},
		{Killed, "unit was destroyed."},
		{Captured, "unit was captured: by the reader from faction, or by faction."},
		{Conquered, "city was conquered: by the reader from faction, or by faction."},
		{Sacked, "Barbarians took amount of silver from city."},
		{Raided, "amount of silver was raided: by unit, or from city."},
		{CampCleared, "unit destroyed the camp at place for amount of silver."},
		{Leveled, "unit reached level amount."},
		{Chose, "unit chose the promotion key."},
		{GameOver, "The game is decided."},
	}
}
