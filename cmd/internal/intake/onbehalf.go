package intake

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/accounts"
	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/mail"
	"github.com/turnpost/turnpost/orders"
)

// SubmitAs is Submit for the game master, who needs no password or envelope. The player
// is told. With faction 0 it is just Submit.
func SubmitAs(g *host.Game, faction int, data []byte, to Printer) error {
	return submitAs(g, faction, data, to, false)
}

// CheckAs is SubmitAs that stores nothing, and tells nobody.
func CheckAs(g *host.Game, faction int, data []byte, to Printer) error {
	return submitAs(g, faction, data, to, true)
}

func submitAs(g *host.Game, faction int, data []byte, to Printer, dryRun bool) error {
	if faction == 0 {
		return submit(g, data, to, dryRun)
	}
	if err := g.Store.View(func(tx *store.Tx) error { return accounts.RefuseNonPlayer(tx, faction) }); err != nil {
		return err
	}
	envelopes, m, err := envelopesIn(data, g.Settings.List)
	if bare := bareText(m, data); errors.Is(err, ErrNoOrders) && bare != "" {
		envelopes, err = []orders.Envelope{{Text: orders.Text{Body: bare}}}, nil
	}
	if err != nil {
		return err
	}
	for i, e := range envelopes {
		if e.Faction != 0 && e.Faction != faction {
			return fmt.Errorf("line %d begins orders of faction %d, not of faction %d; nothing was taken", e.Line, e.Faction, faction)
		}
		envelopes[i].Faction = faction
	}
	return handIn{game: g, message: m, by: store.ByGM, dryRun: dryRun}.take(envelopes, to)
}

// bareText is all that a file or a mail says, or "" if that is nothing.
func bareText(m mail.Message, data []byte) string {
	switch {
	case mail.IsMessage(data) && m.Automatic == "":
		return mail.OwnWords(data)
	case strings.TrimSpace(m.Text) == "":
		return ""
	}
	return m.Text
}

// tellOfFiling logs orders that the game master has filed, and answers them to the player.
func (t *nextTurn) tellOfFiling(s submission) error {
	answer, err := t.answer(s, ack.Accepted)
	if err != nil {
		return err
	}
	a, _ := t.tx.Account(s.faction)
	t.game.Note(t.tx, "the game master filed orders of faction %d for turn %d", s.faction, max(s.next, s.writtenFor))
	t.game.Outbox().Tell(t.tx, a, "filed by the game master: "+answer.subject, t.withDeadline(t.sentBy(s.faction, store.ByGM, "")+answer.text))
	return nil
}

// Filed returns a faction's orders for a turn as they could be filed again, and logs
// that they were read. With archive.Latest it takes the turn to come.
func Filed(g *host.Game, faction, turn int) (text string, err error) {
	err = g.Store.Update(func(tx *store.Tx) error {
		a, found := tx.Account(faction)
		if !found {
			return accounts.Unknown(tx, faction)
		}
		if turn == archive.Latest {
			turn = tx.State().Turn + 1
		}
		filed, found := tx.Orders(turn, faction)
		if !found {
			return fmt.Errorf("%s (%d) has no orders on file for turn %d", a.Name, faction, turn)
		}
		g.Note(tx, "the game master read the orders of faction %d for turn %d", faction, turn)
		text = fmt.Sprintf("; %s (%d), turn %d: %s\n%s", a.Name, faction, turn, provenance(filed), orders.Shown(orders.Text{Body: filed.Body}))
		if filed.Minded != "" {
			text += "; A bot minded the rest:\n" + filed.Minded
		}
		return nil
	})
	return text, err
}

func provenance(o store.Orders) string {
	text := "sent by " + cmp.Or(o.From, "the player")
	if o.By != store.ByPlayer {
		text = "filed by the " + string(o.By)
	}
	if came := o.Came(); !came.IsZero() {
		text += " at " + came.UTC().Format(time.RFC3339)
	}
	return text
}
