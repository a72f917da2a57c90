package orders

import "github.com/turnpost/turnpost/rules"

// MaxMessage is the characters in a message or article; longer text is cut.
const MaxMessage = 1500

// MessageFaction sends words to a faction.
type MessageFaction struct {
	Faction int
	Text    string
}

func (o MessageFaction) format() string {
	return words("message faction", number(o.Faction), quoted(o.Text))
}

// MessageUnit sends words to a unit in sight.
type MessageUnit struct {
	To   UnitRef
	Text string
}

func (o MessageUnit) format() string { return words("message", o.To.String(), quoted(o.Text)) }

// Times sends an article to the newspaper.
type Times struct {
	Text string
}

func (o Times) format() string { return words("times", quoted(o.Text)) }

func init() {
	define(Spec{
		Syntax:   "MESSAGE [UNIT] <unit> <text>",
		Phase:    rules.PhaseStack,
		Help:     "Say something to a unit that you see. Its faction learns who spoke only if it sees the speaker.",
		Examples: []string{`MESSAGE 88 "We come in peace."`},
	}, func(a *args) MessageUnit {
		a.skip("UNIT")
		return MessageUnit{To: a.unit(), Text: a.message()}
	})
	define(Spec{
		Syntax:   "MESSAGE FACTION <faction> <text>",
		Phase:    rules.PhaseStack,
		Scope:    ForFaction,
		Help:     "Send words to a faction, in your own faction's name.",
		Examples: []string{`MESSAGE FACTION 4 "Shall we trade iron for wood?"`},
	}, func(a *args) MessageFaction {
		a.word("FACTION")
		return MessageFaction{Faction: a.faction(), Text: a.message()}
	})
	define(Spec{
		Syntax:   "TIMES <text>",
		Phase:    rules.PhaseStack,
		Scope:    ForFaction,
		Help:     "Print an article, signed by your faction, in the newspaper that everyone gets with this turn's report.",
		Examples: []string{`TIMES "The Heron League seeks friends in the north."`},
	}, func(a *args) Times { return Times{Text: a.message()} })
}

func (a *args) message() string {
	if !a.more() {
		a.fail("some text", nil)
	}
	return a.text(MaxMessage)
}
