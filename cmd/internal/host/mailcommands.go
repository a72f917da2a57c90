package host

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/orders"
)

// request is a mail command, such as "#resend 7 turn 3".
type request struct {
	name, args string
	// faction is that of the envelope that it stood in, if any.
	faction int
}

var mailCommands map[string]func(*visit, request) error

func init() {
	mailCommands = map[string]func(*visit, request) error{
		"help":    (*visit).help,
		"join":    (*visit).apply,
		"confirm": (*visit).unconfirmed,
		"resend":  forEachAccount((*visit).resend),
		"status":  forEachAccount((*visit).status),
		"reset":   forEachAccount((*visit).reset),
	}
}

const maxRequests = 5

func parseRequest(line string) (request, bool) {
	rest, ok := strings.CutPrefix(strings.TrimSpace(line), "#")
	if !ok || len(rest) > orders.MaxLineLength {
		return request{}, false
	}
	name, args, _ := strings.Cut(strings.ReplaceAll(rest, "\t", " "), " ")
	name = strings.ToLower(name)
	return request{name: name, args: strings.TrimSpace(args)}, mailCommands[name] != nil
}

func isMailCommand(line string) bool {
	_, ok := parseRequest(line)
	return ok
}

// readMail finds the orders and the commands in a mail's text.
func readMail(text string) (blocks []orders.Envelope, requests []request) {
	within := 0
	blocks = slices.DeleteFunc(orders.Split(text), func(e orders.Envelope) bool {
		// An envelope around nothing but commands must not wipe the orders on file.
		commands := false
		for line := range strings.Lines(e.Body) {
			if isMailCommand(line) {
				commands = true
			} else if strings.TrimSpace(line) != "" {
				return false
			}
		}
		if commands {
			within = e.Faction
		}
		return commands
	})
	for line := range strings.Lines(text) {
		r, ok := parseRequest(line)
		if r.faction = within; ok && len(requests) < maxRequests && !slices.Contains(requests, r) {
			requests = append(requests, r)
		}
	}
	return blocks, requests
}

// forEachAccount runs a command for the faction that it names, or else for
// those of the sender. It needs no password, as the answer goes only to the
// registered address.
func forEachAccount(do func(*visit, store.Account, request) error) func(*visit, request) error {
	return func(v *visit, r request) error {
		accounts := v.accountsAt(v.From)
		first, _, _ := strings.Cut(r.args, " ")
		if n, err := strconv.Atoi(first); err == nil {
			r.faction = n
		}
		if r.faction != 0 {
			accounts = []store.Account{{Faction: r.faction}}
		}
		if len(accounts) == 0 {
			v.answer("#"+r.name+" needs a faction", fmt.Sprintf("No faction is registered to this address. Name yours, as in  #%s 7\nThe answer then goes to its registered address.\n", r.name))
		}
		for _, listed := range accounts {
			a, found := v.tx.Account(listed.Faction)
			limit := forPlayers
			if !strings.EqualFold(a.Email, v.From) {
				limit = forStrangers
			}
			if !found {
				v.answer("no such faction", fmt.Sprintf("There is no faction %d in this game. To ask for a turn, write  #resend turn 3\n", listed.Faction))
			} else if v.allowed(a.Email, limit) {
				if err := do(v, a, r); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

func (v *visit) toPlayer(a store.Account, subject, text string) {
	v.reply(store.Letter{Faction: a.Faction, To: a.Email, Subject: subject, Text: text})
}

func (v *visit) resend(a store.Account, r request) error {
	turn, words := lastTurnOf(v.tx, a.Faction), strings.Fields(strings.ToLower(r.args))
	if i := slices.Index(words, "turn"); i >= 0 && i+1 < len(words) {
		if n, err := strconv.Atoi(words[i+1]); err == nil && n >= 0 {
			turn = n
		}
	}
	if v.tx.HasReport(turn, a.Faction) {
		v.queueReport(v.tx, addresseeOf(a), turn, false)
	} else {
		v.toPlayer(a, "no such report", fmt.Sprintf("There is no report of turn %d for faction %d.\n", turn, a.Faction))
	}
	return nil
}

// lastTurnOf is the latest turn of which a faction has a report.
func lastTurnOf(tx *store.Tx, faction int) int {
	for _, turn := range slices.Backward(tx.Turns()) {
		if tx.HasReport(turn, faction) {
			return turn
		}
	}
	return tx.State().Turn
}

func (v *visit) status(a store.Account, _ request) error {
	next := v.state.Turn + 1
	text := fmt.Sprintf("%s (%d) has no orders on file for turn %d.\n", a.Name, a.Faction, next)
	if filed, ok := v.tx.Orders(next, a.Faction); a.Ended {
		text = fmt.Sprintf("%s (%d) is no longer in the game.\n", a.Name, a.Faction)
	} else if ok {
		last, err := v.lastReport(a.Faction)
		if err != nil {
			return err
		}
		ack, err := acknowledge(last, v.rules, pass{Account: a, text: orders.Text{Line: filed.Line, Body: filed.Body}}, onFile)
		if err != nil {
			return err
		}
		text = ack.text
	}
	v.toPlayer(a, fmt.Sprintf("status for turn %d", next), text+"\n"+v.nextDeadline(v.state)+"\n")
	return nil
}

func (v *visit) reset(a store.Account, r request) error {
	if a.Ended {
		return v.status(a, r)
	}
	fresh := password.Generate()
	secret, err := v.encrypt(fresh)
	if err != nil {
		return err
	}
	a.ResetHash = password.Hash(fresh, v.state.Salt, a.Faction)
	v.tx.PutAccount(a)
	v.reply(store.Letter{Faction: a.Faction, To: a.Email, Subject: "a new password", Secret: secret,
		Text: "Here is the new password that was asked for. It takes the place of the old one\nwhen you first send orders with it. If you did not ask, ignore this mail.\n\n"})
	return nil
}

func (v *visit) help(request) error {
	v.answer("help", fmt.Sprintf(helpText, v.settings.Name, v.settings.Address))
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
  | #reset           a new password, which takes effect when you first use it
  | #join Some Name  ask for a faction; with a trait,  #join "Some Name" martial
  | #help            this text
`
