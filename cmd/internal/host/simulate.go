package host

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// Live reports whether the game is connected to a mail server.
func (g *Game) Live() bool { return g.settings.IMAP != nil || g.settings.SMTP != nil }

// Simulate lets bots play up to so many turns, for every faction that has no
// orders on file. No mail is queued. A game that nobody has joined is first
// filled with bots. played is called after each turn.
func (g *Game) Simulate(ctx context.Context, turns int, played func()) (*Standings, error) {
	s := &Standings{byFaction: map[int]*standingRow{}}
	err := g.exclusively(func() error {
		if err := g.store.Update(g.seatBots); err != nil {
			return err
		}
		for ; s.Turns < turns && !s.Over && ctx.Err() == nil; s.Turns++ {
			if err := g.patient().Update(func(tx *store.Tx) error { return g.playWithBots(tx, s) }); err != nil {
				return err
			}
			played()
		}
		return g.store.View(func(tx *store.Tx) error {
			_, err := s.read(tx)
			return err
		})
	})
	return s, cmp.Or(err, ctx.Err())
}

// seatBots gives each free starting place of an empty game a faction.
func (g *Game) seatBots(tx *store.Tx) error {
	if len(tx.Accounts()) > 0 {
		return nil
	}
	w, err := tx.World(tx.State().Turn, store.Amended)
	if err != nil {
		return err
	}
	bots := make([]Newcomer, max(1, len(w.Starts)))
	for i := range bots {
		// A password that comes from the secret seed keeps a simulation repeatable.
		bots[i].Name, bots[i].Password = fmt.Sprint("Bot ", i+1), tx.State().Salt
		if traits := w.Rules.Traits.Keys(); len(traits) > 0 {
			bots[i].Trait = traits[i%len(traits)]
		}
	}
	_, err = g.join(tx, false, bots...)
	return err
}

func (g *Game) playWithBots(tx *store.Tx, s *Standings) error {
	turn := tx.State().Turn
	rs, err := tx.Rules(turn, store.Amended)
	if err != nil {
		return err
	}
	reports, err := s.read(tx)
	if err != nil {
		return err
	}
	sent := ordersFor(tx, turn+1)
	reports = slices.DeleteFunc(reports, func(r *report.Report) bool {
		_, onFile := sent[r.Faction.ID]
		return onFile || r.Faction.Status != report.Playing
	})
	texts := make([]orders.Text, len(reports))
	err = inParallel(len(reports), func(i int) error {
		texts[i] = orders.Text{Line: 1, Body: bot.Orders(reports[i], rs)}
		return nil
	})
	if err != nil {
		return fmt.Errorf("a bot failed before turn %d: %w", turn+1, err)
	}
	for i, r := range reports {
		tx.PutOrders(turn+1, store.Orders{Faction: r.Faction.ID, Line: texts[i].Line, Body: texts[i].Body})
		sent[r.Faction.ID] = texts[i]
	}
	for faction, text := range sent {
		s.countOrders(faction, orders.Parse(text, rs))
	}
	_, err = g.play(tx, false)
	s.Over = tx.State().Over
	return err
}
