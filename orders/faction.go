package orders

import (
	"cmp"
	"net/mail"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// Accept lets a faction give goods and people to ours this turn.
type Accept struct {
	Faction int
}

func (o Accept) format() string { return words("accept", number(o.Faction)) }

// Admit lets a faction enter, stack and tax this turn.
type Admit struct {
	Faction int
}

func (o Admit) format() string { return words("admit", number(o.Faction)) }

// Ally declares or cancels an alliance.
type Ally struct {
	Faction int
	On      bool
}

func (o Ally) format() string { return words("ally", number(o.Faction), flag(o.On)) }

// Declare sets a standing attitude: toward Faction, or by default if that is
// 0. Reset returns the faction to the default.
type Declare struct {
	Faction  int
	Attitude rules.Attitude
	Reset    bool
}

func (o Declare) format() string {
	whom := cmp.Or(optional(o.Faction), "default")
	if o.Reset {
		return words("declare", whom)
	}
	return words("declare", whom, o.Attitude.String())
}

// Address changes where the faction's mail goes.
type Address struct {
	Email string
}

func (o Address) format() string { return words("address", o.Email) }

// Find asks for a faction's address.
type Find struct {
	Faction int
}

func (o Find) format() string { return words("find", number(o.Faction)) }

func init() {
	define(Spec{
		Syntax:   "ACCEPT <faction>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "For this turn, take goods, people, units, teaching and promotion from that faction.",
		Examples: []string{"ACCEPT 4"},
	}, func(a *args) Accept { return Accept{Faction: a.faction()} })
	define(Spec{
		Syntax:   "ADMIT <faction>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "For this turn, let that faction into whatever you hold, such as buildings and ships, and let it tax where you guard.",
		Examples: []string{"ADMIT 4"},
	}, func(a *args) Admit { return Admit{Faction: a.faction()} })
	define(Spec{
		Syntax:   "ALLY <faction> <1|0>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Declare a faction your ally, or cancel that. It lasts, binds only you, and includes ACCEPT and ADMIT.",
		Examples: []string{"ALLY 4 1", "ALLY 4 0"},
	}, func(a *args) Ally { return Ally{Faction: a.faction(), On: a.flag()} })
	define(Spec{
		Syntax:   "DECLARE <faction|DEFAULT> [HOSTILE|UNFRIENDLY|NEUTRAL|FRIENDLY|ALLY]",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Set your standing attitude to a faction, or to all that you have not named. FRIENDLY accepts and admits, ALLY is ALLY <faction> 1. With no attitude, the faction returns to the default.",
		Examples: []string{"DECLARE 4 FRIENDLY", "DECLARE DEFAULT NEUTRAL", "DECLARE 4"},
	}, parseDeclare)
	define(Spec{
		Syntax:   "ADDRESS <email>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		Help:     "Have your reports sent to another address, starting with this turn's.",
		Examples: []string{"ADDRESS me@example.org"},
	}, parseAddress)
	define(Spec{
		Syntax:   "FIND <faction>",
		Phase:    rules.PhaseStack,
		Scope:    ForFaction,
		Help:     "Learn a faction's mail address.",
		Examples: []string{"FIND 4"},
	}, func(a *args) Find { return Find{Faction: a.faction()} })
}

func parseDeclare(a *args) Declare {
	var o Declare
	if !a.skip("DEFAULT") {
		o.Faction = a.faction()
	}
	o.Reset = !a.more()
	if o.Reset {
		return o
	}
	attitude, ok := rules.ParseAttitude(a.peek())
	if !ok {
		a.fail("an attitude", rules.AttitudeNames)
		return o
	}
	a.take(1, attitude.String())
	o.Attitude = attitude
	return o
}

const maxAddress = 254

func parseAddress(a *args) Address {
	address, err := mail.ParseAddress(joinTokens(a.tokens[a.pos:]))
	if err != nil || len(address.Address) > maxAddress || strings.ContainsAny(address.Address, " \"<>()") {
		a.fail("a mail address", nil)
		return Address{}
	}
	a.take(len(a.tokens)-a.pos, address.Address)
	return Address{Email: address.Address}
}
