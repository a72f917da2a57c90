package report

// Code says why an order was faulty or refused. ErrorCodes describes each.
type Code string

// The error codes.
const (
	UnknownOrder    Code = "unknown_order"
	BadArgument     Code = "bad_argument"
	Misplaced       Code = "misplaced"
	OverLimit       Code = "limit"
	NotYourUnit     Code = "not_your_unit"
	NoSuchUnit      Code = "no_such_unit"
	NoSuchFaction   Code = "no_such_faction"
	NoSuchStructure Code = "no_such_structure"
	BadTarget       Code = "bad_target"
	AliasTaken      Code = "alias_taken"
	NotLeader       Code = "not_leader"
	NotStacked      Code = "not_stacked"
	NotOwner        Code = "not_owner"
	NotAccepted     Code = "not_accepted"
	NotAdmitted     Code = "not_admitted"
	WrongPassword   Code = "wrong_password"
	NothingToGive   Code = "nothing_to_give"
	CannotPay       Code = "cannot_pay"
	NoMaterial      Code = "no_material"
	NoSkill         Code = "no_skill"
	NotProducible   Code = "not_producible"
	Unarmed         Code = "unarmed"
	Guarded         Code = "guarded"
	MagicianLimit   Code = "magician_limit"
	UnknownSpell    Code = "unknown_spell"
	WrongSpell      Code = "wrong_spell"
	NotAPupil       Code = "not_a_pupil"
	NotABuilder     Code = "not_a_builder"
	AtSea           Code = "at_sea"
	WrongPlace      Code = "wrong_place"
	NoRoute         Code = "no_route"
	Overloaded      Code = "overloaded"
	Unfinished      Code = "unfinished"
	Finished        Code = "finished"
	IsAlly          Code = "ally"
	WrongUnit       Code = "wrong_unit"
	Forbidden       Code = "forbidden"
	Taken           Code = "taken"
	NoPrerequisite  Code = "no_prerequisite"
	NoPick          Code = "no_pick"
	NoMoves         Code = "no_moves"
	NotAtWar        Code = "not_at_war"
	OutOfRange      Code = "out_of_range"
	NotSetUp        Code = "not_set_up"
	EmptyQueue      Code = "empty_queue"
	Crowded         Code = "crowded"
	Bound           Code = "bound"
	NoOffer         Code = "no_offer"
	DealFailed      Code = "deal_failed"
	NoMarket        Code = "no_market"
	PointsLimit     Code = "points_limit"
	AtCap           Code = "at_cap"
	CannotMix       Code = "cannot_mix"
	NotCaught       Code = "not_caught"
	NoMatch         Code = "no_match"
	Undermanned     Code = "undermanned"
	NoGate          Code = "no_gate"
)

// ErrorCodes says what each code means.
func ErrorCodes() []Meaning[Code] {
	return []Meaning[Code]{
		{UnknownOrder, "The line does not begin with an order of this game."},
		{BadArgument, "The rest of the line does not fit the order."},
		{Misplaced, "The line does not belong where it stands."},
		{OverLimit, "A limit on orders was passed."},
		{NotYourUnit, "The UNIT or CITY line names none of the reader's."},
		{NoSuchUnit, "The reader sees no such unit there."},
		{NoSuchFaction, "There is no such faction."},
		{NoSuchStructure, "There is no such building or ship in the region, or no such city in sight."},
		{BadTarget, "The order can't be used on that."},
		{AliasTaken, "The faction has already formed a unit with that number in the region."},
		{NotLeader, "Only a stack's leader may give the order; target is the leader."},
		{NotStacked, "The unit is not in a stack, or the target is not its follower."},
		{NotOwner, "The unit does not own such a building or ship."},
		{NotAccepted, "The other faction does not accept the reader's."},
		{NotAdmitted, "The other faction does not admit the reader's."},
		{WrongPassword, "QUIT needs the faction's password."},
		{NothingToGive, "The amount comes to nothing."},
		{CannotPay, "There is too little silver."},
		{NoMaterial, "The goods that it takes are not at hand."},
		{NoSkill, "The unit lacks the level of skill."},
		{NotProducible, "No skill produces that item."},
		{Unarmed, "Nobody has a weapon and the skill to use it."},
		{Guarded, "A guard stops it."},
		{MagicianLimit, "The faction would have too many magicians, or magicians would change units."},
		{UnknownSpell, "The unit can't cast or doesn't know the spell."},
		{WrongSpell, "The spell is not used that way, or is out of reach."},
		{NotAPupil, "The target is not studying something that the teacher knows better."},
		{NotABuilder, "The target builds nothing of its own this month."},
		{AtSea, "It can't be done at sea."},
		{WrongPlace, "It can't be done in this hex."},
		{NoRoute, "No hex lies that way, or no known way leads there."},
		{Overloaded, "The load is too heavy."},
		{Unfinished, "The ship is not finished."},
		{Finished, "The work is already done."},
		{IsAlly, "The target is the reader's own or its ally."},
		{WrongUnit, "This kind of unit can't do that."},
		{Forbidden, "An effect forbids it, or none allows it yet."},
		{Taken, "Another has the wonder or founder, or the reader has it already."},
		{NoPrerequisite, "What it requires is missing."},
		{NoPick, "The unit has no pick waiting."},
		{NoMoves, "The unit has no movement or attack left."},
		{NotAtWar, "Attacks need war."},
		{OutOfRange, "The target is too far, or the line to it is blocked."},
		{NotSetUp, "The unit must SETUP first."},
		{EmptyQueue, "The city's queue has nothing of the kind."},
		{Crowded, "As many units have struck from the hex as can in a turn."},
		{Bound, "A promise forbids it."},
		{NoOffer, "No such offer stands."},
		{DealFailed, "A side of the deal can't give or take what the terms say."},
		{AtCap, "The unit's races can reach no higher level in the skill."},
		{CannotMix, "The unit may not take or give those people."},
		{NotCaught, "The faction can't catch the target."},
		{NoMatch, "The other unit made no matching offer."},
		{Undermanned, "The fleet has too few sailors."},
		{NoGate, "There is no such gate that the faction knows."},
		{PointsLimit, "The faction's points allow no more of that."},
		{NoMarket, "There is no market here, or it does not deal in the item."},
	}
}
