package host

import (
	"fmt"
	"sync"

	"github.com/turnpost/turnpost/cmd/internal/archive"
	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/cmd/internal/parallel"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// fileForBots stores orders for the factions that bots play or mind, before a
// turn. From there on they are like any others, so the turn replays.
func (g *Game) fileForBots(tx *store.Tx, w *world.World) error {
	var jobs []store.Orders
	for _, f := range w.Factions {
		filed, sent := tx.Orders(w.Turn+1, f.ID)
		if !sent {
			g.seatBotIfSilent(tx, w, f)
			filed = store.Orders{Faction: f.ID, By: store.ByBot, Filed: g.Now()}
		}
		minded := f.Away > 0 && filed.By != store.ByBot && filed.Minded == ""
		if minded || !sent && (f.Away > 0 || tx.Seat(f.ID).Bot) {
			jobs = append(jobs, filed)
		}
	}
	failures := make([]error, len(jobs))
	shared := &sharedTx{tx: tx}
	err := parallel.Do(len(jobs), func(i int) error {
		failures[i] = writeSafely(shared, w, &jobs[i])
		return nil
	})
	for i, o := range jobs {
		tx.PutOrders(w.Turn+1, o)
		if failures[i] != nil {
			text := fmt.Sprintf("the bot of faction %d gave no orders for turn %d: %v", o.Faction, w.Turn+1, failures[i])
			g.Note(tx, "%s", text)
			g.Outbox().TellGM(tx, "a bot has failed", "The turn was played all the same, but "+text+"\n")
		}
	}
	return err
}

// sharedTx lets the bots read one at a time, as a transaction is for one goroutine.
type sharedTx struct {
	mu sync.Mutex
	tx *store.Tx
}

func (s *sharedTx) read(turn, faction int) (lastReport []byte, seat store.Seat, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	lastReport, err = s.tx.Report(turn, faction, store.JSON)
	return lastReport, s.tx.Seat(faction), err
}

// writeSafely keeps a bot from stopping the game, as one may when its report
// names what a rules update has dropped.
func writeSafely(tx *sharedTx, w *world.World, o *store.Orders) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	return writeAsBot(tx, w, o)
}

func writeAsBot(tx *sharedTx, w *world.World, o *store.Orders) error {
	data, seat, err := tx.read(w.Turn, o.Faction)
	if err != nil {
		return err
	}
	last, err := report.Parse(data)
	switch {
	case err != nil:
		return err
	case o.By != store.ByBot:
		o.Minded = bot.Mind(last, w.Rules, orders.Parse(archive.TextOf(*o), w.Rules))
	case seat.Bot:
		o.Body = bot.Orders(last, w.Rules)
	default:
		o.Body = bot.Mind(last, w.Rules, nil)
	}
	return nil
}
