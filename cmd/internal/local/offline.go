package local

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/turnpost/turnpost/cmd/internal/ack"
	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	"github.com/turnpost/turnpost/cmd/internal/saved"
	"github.com/turnpost/turnpost/cmd/internal/shelf"
)

const maxEarlierDesks = 4

// Offline is the seat of a player who has only saved reports.
type Offline struct {
	latest   *desk.Desk
	standing client.Standing
	// paths are those of the earlier reports, by turn.
	paths   map[int]string
	earlier *lru.Cache[int, func() (*desk.Desk, error)]
}

// OpenReport takes what saved.Open does, and finds the faction's earlier reports beside it.
func OpenReport(path, ruleset string) (*Offline, error) {
	r, err := saved.Open(path, ruleset)
	if err != nil {
		return nil, err
	}
	found := saved.Beside(path, r.Report)
	o := &Offline{latest: desk.New(r.Report, r.Rules), paths: found}
	o.earlier, _ = lru.New[int, func() (*desk.Desk, error)](maxEarlierDesks) // fails only for a size below 1
	caveats := strings.Fields(r.Caveat)
	if turns := slices.Sorted(maps.Keys(found)); len(turns) > 0 && turns[len(turns)-1] > r.Turn {
		last := turns[len(turns)-1]
		caveats = append(caveats, fmt.Sprintf("This is the report of turn %d, and %s is that of turn %d.", r.Turn, filepath.Base(found[last]), last))
	}
	maps.DeleteFunc(o.paths, func(turn int, _ string) bool { return turn >= r.Turn })
	o.standing = client.Standing{
		Mode: client.Offline, Key: digest(fmt.Sprintf("%q %q %d", r.Game, r.Address, r.Faction.ID)), Edition: digest(string(r.JSON) + r.Rules.Hash()),
		Turns: append(slices.Sorted(maps.Keys(o.paths)), r.Turn), Caveat: strings.Join(caveats, " "),
	}
	o.standing.Deadline, _ = time.Parse(time.RFC3339, r.Deadline) // zero if it names none
	return o, nil
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:12])
}

// Standing implements client.Seat.
func (o *Offline) Standing(context.Context) (client.Standing, error) { return o.standing, nil }

// Desk implements client.Seat.
func (o *Offline) Desk(_ context.Context, turn int) (*desk.Desk, error) {
	if turn == o.latest.Report.Turn {
		return o.latest, nil
	}
	path, found := o.paths[turn]
	if !found {
		return nil, shelf.NoReport(turn)
	}
	open, found := o.earlier.Get(turn)
	if !found {
		open = sync.OnceValues(func() (*desk.Desk, error) { return o.open(path) })
		o.earlier.Add(turn, open)
	}
	return open()
}

// open looks for other rules only if the game had others then.
func (o *Offline) open(path string) (*desk.Desk, error) {
	r, err := saved.Read(path)
	if err != nil {
		return nil, err
	}
	if r.RulesHash == o.latest.Report.RulesHash {
		return desk.New(r, o.latest.Rules), nil
	}
	then, err := saved.Open(path, "")
	if err != nil {
		return nil, err
	}
	return desk.New(r, then.Rules), nil
}

// File implements client.Seat.
func (o *Offline) File(context.Context, int, string) (ack.Answer, error) {
	return ack.Answer{}, &client.Failure{Status: http.StatusForbidden, Text: "There is no game here to file orders with. Copy them, or download them, and mail them."}
}
