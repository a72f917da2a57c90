package intake

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/outbox"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/orders"
)

// commands answers the mail commands in one message.
type commands struct {
	game    *host.Game
	turn    *nextTurn
	replies replies
	joining joining
	message message
	// filed is that of the message's orders.
	filed map[int]bool
}

// commandTable has each command under the word that follows its #.
var commandTable = map[string]func(commands, request) error{
	"help":    commands.help,
	"join":    commands.join,
	"confirm": commands.confirm,
	"resend":  forEachAccount(commands.resend),
	"rules":   forEachAccount(commands.rules),
	"status":  forEachAccount(commands.status),
	"reset":   forEachAccount(commands.reset),
	"ready":   forEachAccount(commands.ready),
}

func (c commands) run(r request) error { return commandTable[r.name](c, r) }

// forEachAccount runs a command for the faction that it names, or else for
// those of the sender. It needs no password, as the answer goes only to the
// registered address.
func forEachAccount(do func(commands, store.Account, request) error) func(commands, request) error {
	return func(c commands, r request) error {
		factions := c.factionsOf(r)
		if len(factions) == 0 {
			c.replies.toSender("#"+r.name+" needs a faction", fmt.Sprintf("%s Name yours, as in  #%s 7\nThe answer then goes to its registered address.\n", c.whyNoFaction(), r.name))
		}
		for _, faction := range factions {
			a, found := c.turn.tx.Account(faction)
			if !found {
				c.replies.toSender("no such faction", fmt.Sprintf("There is no faction %d in this game. To ask for a turn, write  #resend turn 3\n", faction))
				continue
			}
			limit := forPlayers
			if !c.message.sender.owns(c.turn.tx, a) {
				limit = forStrangers
			}
			answer, allowed := c.replies.within(a.Email, limit)
			if !allowed {
				continue
			}
			answering := c
			answering.replies = answer
			if err := do(answering, a, r); err != nil {
				return err
			}
		}
		return nil
	}
}

func (c commands) whyNoFaction() string {
	if c.message.sender.doubted {
		return "The game's mail server could not confirm who sent this mail, so its faction\nis not known."
	}
	if c.message.sender.is(c.game.Settings.GM) {
		return "The game master's own commands need a line  #gm PASSWORD  above them. This\naddress has no faction."
	}
	return "No faction is registered to this address."
}

func (c commands) factionsOf(r request) (factions []int) {
	named := r.faction
	first, _, _ := strings.Cut(r.args, " ")
	if n, err := strconv.Atoi(first); err == nil {
		named = n
	}
	if named != 0 {
		return []int{named}
	}
	for _, a := range c.replies.sendersAccounts() {
		factions = append(factions, a.Faction)
	}
	return factions
}

func (c commands) resend(a store.Account, r request) error {
	turn, err := archive.ReportedTurn(c.turn.tx, a.Faction, turnIn(r.args))
	if err != nil {
		return err
	}
	if c.turn.tx.HasReport(turn, a.Faction) {
		c.replies.addUnthreaded(outbox.ReportCopy(a, turn))
	} else {
		c.replies.toPlayer(a, "no such report", fmt.Sprintf("There is no report of turn %d for faction %d.\n", turn, a.Faction))
	}
	return nil
}

func (c commands) rules(a store.Account, _ request) error {
	c.replies.add(store.Letter{Faction: a.Faction, To: a.Email, Subject: "the rules", Rulebook: true, Copy: true, Text: "The rulebook is attached.\n"})
	return nil
}

// turnIn finds the number in "turn 3"; without one, the latest is meant.
func turnIn(args string) int {
	words := strings.Fields(strings.ToLower(args))
	if i := slices.Index(words, "turn"); i >= 0 && i+1 < len(words) {
		if n, err := strconv.Atoi(words[i+1]); err == nil && n >= 0 {
			return n
		}
	}
	return archive.Latest
}

func (c commands) status(a store.Account, _ request) error {
	text, err := c.ordersOnFile(a)
	if err != nil {
		return err
	}
	c.replies.toPlayer(a, fmt.Sprintf("status for turn %d", c.turn.number()), c.turn.withDeadline(text))
	return nil
}

func (c commands) ordersOnFile(a store.Account) (string, error) {
	if a.Ended {
		return fmt.Sprintf("%s (%d) is no longer in the game.\n", a.Name, a.Faction), nil
	}
	filed, found := c.turn.tx.Orders(c.turn.number(), a.Faction)
	if !found {
		return fmt.Sprintf("%s (%d) has no orders on file for turn %d.\n", a.Name, a.Faction, c.turn.number()), nil
	}
	s := submission{faction: a.Faction, text: orders.Text{Line: filed.Line, Body: filed.Body}, passwordHash: a.PasswordHash, ready: filed.Ready}
	answer, err := c.turn.answer(s, ack.OnFile)
	return c.turn.sentBy(a.Faction, filed.By, filed.From) + answer.text + c.turn.remarks(s), err
}

// ready calls the orders on file final. As it can bring a turn forward, it must come from the faction.
func (c commands) ready(a store.Account, _ request) error {
	filed, found := c.turn.tx.Orders(c.turn.number(), a.Faction)
	subject, text := "you are not ready", ""
	switch {
	case !c.message.sender.owns(c.turn.tx, a):
		text = "#ready counts only from your faction's own address. From another, put the order\nREADY among your orders.\n"
	case slices.Contains(slices.Collect(maps.Values(c.filed)), false):
		text = "The orders in the same mail were not filed for this turn, so #ready does not count.\n"
	case !found:
		text = "Send your orders first, and then #ready. An empty set will do.\n"
	default:
		filed.Ready = true
		c.turn.tx.PutOrders(c.turn.number(), filed)
		subject, text = "you are ready", "The orders on file are marked as final, until you send others.\n"+c.turn.remarks(submission{faction: a.Faction, ready: true})
	}
	c.replies.toPlayer(a, fmt.Sprintf("%s for turn %d", subject, c.turn.number()), c.turn.withDeadline(text))
	return nil
}

func (c commands) reset(a store.Account, r request) error {
	if a.Ended {
		return c.status(a, r)
	}
	fresh, err := c.game.Secret(c.turn.tx, fmt.Sprintf("password of faction %d on %s", a.Faction, c.message.occasion()))
	if err != nil {
		return err
	}
	secret, err := c.replies.queue.Encrypt(fresh)
	if err != nil {
		return err
	}
	a.ResetHash = password.Hash(fresh, c.turn.state.Salt, a.Faction)
	c.turn.tx.PutAccount(a)
	c.replies.add(store.Letter{Faction: a.Faction, To: a.Email, Subject: "a new password", Secret: secret,
		Text: "Here is the new password that was asked for. It takes the place of the old one\nwhen you first send orders with it. If you did not ask, ignore this mail.\n\n"})
	return nil
}

func (c commands) join(r request) error { return c.joining.apply(r.args) }

// confirm is reached only by a wrong code, as a right one counts anywhere in a mail.
func (c commands) confirm(request) error {
	c.replies.toSender("nothing to confirm", "That code is not one that this address is waiting to confirm. Send #join again.\n")
	return nil
}

func (c commands) help(request) error {
	c.replies.toSender("help", fmt.Sprintf(helpText, c.game.Settings.Name, c.game.Settings.Address))
	return nil
}

// No line of this may begin like a command or an envelope, or a mail program
// that quotes without marks would send them all back.
const helpText = `%s is a strategy game played by mail. Send your orders to %s,
in the text of the mail or in an attached file:

  | #atlantis 7 "your password"
  | unit 12
  |   study mining
  | #end

Leave out the bars. The end of each report has a template to copy. You can send
orders again until the deadline: the last set replaces the earlier ones whole.
Quoted text is never read.

A mail may also hold these commands, each on a line of its own. The answer goes
to your faction's registered address. From another address, add your faction's
number after the command.

  | #status          the orders that you have on file, and the deadline
  | #resend          your last report again; or  #resend turn 3
  | #rules           the rulebook, and the rules for "turnpost check" and tools
  | #reset           a new password, which takes effect when you first use it
  | #ready           the orders on file are final
  | #join Some Name  ask for a faction; with a trait,  #join "Some Name" martial
  | #help            this text

A mail from your own address with no orders or command is passed on to the game
master.
`
