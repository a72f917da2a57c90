package host

import (
	"fmt"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
)

const laterOrders = "#atlantis 1 red\nunit 1\nname unit Later\n"

func TestLastOrdersReplaceEarlierOnes(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	tb.post(red, redOrders)
	tb.post(red, laterOrders)
	tb.playTurn().with(red, "accepted").count(t, 2)
	if name, swords := tb.unit(1).Name, tb.unit(2).Items["sword"]; name != "Later" || swords != 0 {
		t.Errorf("unit 1 is %q and unit 2 has %d swords", name, swords)
	}
}

func TestAcknowledgementGoesOnlyToTheRegisteredAddress(t *testing.T) {
	t.Parallel()
	ack := newTable(t, "").ask(stranger, redOrders).count(t, 1).one(t, red, "accepted", "Guard")
	if got := ack.header.Get("Auto-Submitted"); got != "auto-replied" {
		t.Errorf("Auto-Submitted is %q", got)
	}
}

func TestMailFromTheGameItselfIsSetAside(t *testing.T) {
	t.Parallel()
	newTable(t, "").ask(gameAddress, redOrders).count(t, 0)
}

func TestBounceIsPassedToTheGameMaster(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	bounce := sample(t, "bounce-dsn.eml")
	for i := range maxBounceNotices + 2 {
		tb.drop(append(fmt.Appendf(nil, "X-Copy: %d\r\n", i), bounce...))
	}
	notices := tb.run().count(t, maxBounceNotices).with(gm, "bounced").count(t, maxBounceNotices)
	wantText(t, notices[0].text, red, "turnpost faction set 1 --email")
}

func TestNewUIDValidityDoesNotBringOldOrdersBack(t *testing.T) {
	t.Parallel()
	tb, servers := newTable(t, ""), startServers(t)
	tb.configure(tb.server("imap", servers.IMAP))
	must(t, servers.Deliver(gameAddress, tb.message(red, "orders", redOrders)))
	tb.playTurn().one(t, red, "accepted")

	// To the host, this is a server that has numbered its mail anew.
	tb.update(func(tx *store.Tx) {
		tx.ChangeState(func(s *store.State) { s.Cursor.UIDValidity, s.Cursor.LastUID = s.Cursor.UIDValidity+1, 500 })
	})
	must(t, servers.Deliver(gameAddress, tb.message(blue, "orders", blueOrders)))
	tb.run().count(t, 1).one(t, blue, "orders for turn 2 accepted")
	if got := tb.onFile(1); got != "" {
		t.Errorf("old orders came back: %q", got)
	}
}

func TestOneMessageThatFailsDoesNotBlockTheNext(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	tb.update(func(tx *store.Tx) { tx.PutReport(0, 1, store.JSON, store.Pack([]byte("damaged"))) })
	tb.post(red, redOrders)
	sent := tb.ask(blue, blueOrders).count(t, 3)
	sent.one(t, gm, "a message could not be handled", red)
	sent.one(t, red, "could not be handled")
	sent.one(t, blue, "accepted")
}

func TestWrongPasswordsAreThrottledButThePlayerIsNot(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	for i := range maxGuesses {
		tb.post(stranger, fmt.Sprintf("#atlantis 1 wrong%d\n", i))
	}
	sent := tb.ask(stranger, redOrders).count(t, answeredGuesses+1)
	sent.with(stranger, "refused").count(t, answeredGuesses)
	sent.one(t, red, "wrong passwords for your faction")
	if got := tb.onFile(1); got != "" {
		t.Errorf("a throttled address filed %q", got)
	}

	for range maxGuesses + 1 {
		tb.post(red, "#atlantis 1 wrong\n")
	}
	tb.ask(red, redOrders).one(t, red, "accepted")
	tb.clock = tb.clock.Add(day)
	tb.ask(stranger, laterOrders).one(t, red, "accepted")
}

func TestNothingCountsAfterAWrongPassword(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	raw := tb.message(red, "orders", "#atlantis 1 wrong\nunit 1\nwork\n#end\n"+redOrders)
	tb.drop(raw)
	tb.run().count(t, 1).one(t, red, "refused", "wrong password")
	wantError(t, tb.Submit(raw, new(strings.Builder)), false, "refused")
	if got := tb.onFile(1); got != "" {
		t.Errorf("the second block was filed: %q", got)
	}
}

func TestAnswersAreCappedButOrdersAreNot(t *testing.T) {
	t.Parallel()
	tb := newTable(t, "")
	for range forPlayers.perDay + 1 {
		tb.post(red, "#help")
		tb.post(stranger, "#help")
	}
	sent := tb.run()
	sent.with(red, "help").count(t, forPlayers.perDay)
	sent.with(stranger, "help").count(t, forStrangers.perDay)

	tb.update(func(tx *store.Tx) {
		tx.Count(forOrders.name+" "+red, tb.clock, forOrders.perDay-1)
		tx.Count(forStrangers.name, tb.clock, maxStrangerAnswers)
	})
	tb.ask("another@example.org", "#help").count(t, 0)
	tb.ask(red, redOrders).count(t, 1)
	tb.ask(red, laterOrders).count(t, 0)
	wantText(t, tb.onFile(1), "Later")

	tb.clock = tb.clock.Add(day)
	tb.ask(stranger, "#help").count(t, 1)
}

func TestRefusalNamesTheLimit(t *testing.T) {
	t.Parallel()
	const head = "#atlantis 1 red\nunit 1\n"
	var forms strings.Builder
	for alias := range orders.MaxNewUnits + 1 {
		fmt.Fprintf(&forms, "form %d\nend\n", alias+1)
	}
	for name, c := range map[string]struct {
		text  string
		limit int
		filed bool
	}{
		"message size": {head + strings.Repeat("x", mail.MaxMessageBytes), mail.MaxMessageBytes, false},
		"blocks":       {strings.Repeat(redOrders, maxBlocks+1), maxBlocks, false},
		"lines":        {head + strings.Repeat("work\n", orders.MaxLines+1), orders.MaxLines, false},
		"line length":  {head + "name unit " + strings.Repeat("x", orders.MaxLineLength) + "\n", orders.MaxLineLength, true},
		"new units":    {head + forms.String(), orders.MaxNewUnits, true},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, "")
			tb.ask(red, c.text).count(t, 1).one(t, red, "", "limit", fmt.Sprint(" ", c.limit))
			if filed := tb.onFile(1) != ""; filed != c.filed {
				t.Errorf("filed = %t", filed)
			}
			tb.playTurn().one(t, red, "Turn 1 report")
		})
	}
}
