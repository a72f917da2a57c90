package shelf

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/turnpost/turnpost/cmd/internal/client"
	"github.com/turnpost/turnpost/cmd/internal/desk"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// maxReportBytes counts the JSON of the reports that are kept.
const maxReportBytes = 64 << 20

var (
	errNoReports = &client.Failure{Status: http.StatusNotFound, Text: "The game no longer keeps any report of your faction."}
	// ErrReplaced is for a report that a Place has, and the game no longer.
	ErrReplaced = &client.Failure{Status: http.StatusConflict, Text: "That report has just been replaced. Ask for it again."}
)

// NoReport is the error for a turn that a faction has no report of.
func NoReport(turn int) error {
	return &client.Failure{Status: http.StatusNotFound, Text: fmt.Sprintf("You have no report of turn %d.", turn)}
}

// Rules is a loaded ruleset.
type Rules struct {
	*rules.Ruleset
	// JSON returns its rulebook for programs.
	JSON func() ([]byte, error)
}

// Volume is a stored report.
type Volume struct {
	JSON []byte
	// Onward are the rules of the turn after it.
	Onward *Rules
	// Desk parses the report, the first time.
	Desk func() (*desk.Desk, error)
}

// Volume returns a report that a place has.
func (s *Shelf) Volume(ctx context.Context, p *Place, turn int) (*Volume, error) {
	i := slices.IndexFunc(p.reports, func(e edition) bool { return e.turn == turn })
	switch {
	case len(p.reports) == 0:
		return nil, errNoReports
	case i < 0:
		return nil, NoReport(turn)
	}
	e := p.reports[i]
	v, found := s.volumes.get(e)
	if found {
		return v, nil
	}
	err := s.View(ctx, func(tx *store.Tx) (err error) {
		if v, found = s.volumes.get(e); found {
			return nil
		}
		if now, _ := editionOf(tx, e.faction, turn, p.State.Turn); now != e {
			return ErrReplaced
		}
		if v, err = s.readVolume(tx, e); err == nil {
			s.volumes.add(e, v)
		}
		return err
	})
	return v, err
}

func (s *Shelf) readVolume(tx *store.Tx, e edition) (*Volume, error) {
	played, err := s.readRules(tx, e.played, e.turn, store.Played)
	if err != nil {
		return nil, err
	}
	amended, err := s.readRules(tx, e.amended, e.turn, store.Amended)
	if err != nil {
		return nil, err
	}
	data, err := tx.Report(e.turn, e.faction, store.JSON)
	return &Volume{JSON: data, Onward: amended, Desk: sync.OnceValues(func() (*desk.Desk, error) {
		r, err := report.Parse(data)
		switch {
		case err != nil:
			return nil, err
		case e.onward || r.Faction.New: // a faction joins between turns
			return desk.New(r, amended.Ruleset), nil
		}
		return desk.New(r, played.Ruleset), nil
	})}, err
}

func (s *Shelf) readRules(tx *store.Tx, id store.RulesID, turn int, stage store.Stage) (*Rules, error) {
	if kept, found := s.rulesets.Get(id); found {
		return kept, nil
	}
	rs, err := tx.Rules(turn, stage)
	if err != nil {
		return nil, err
	}
	loaded := &Rules{rs, sync.OnceValues(func() ([]byte, error) { return rulesjson.JSON(rs) })}
	s.rulesets.Add(id, loaded)
	return loaded, nil
}

// volumes keeps the reports that were last used, up to a number of bytes, and always one.
type volumes struct {
	mu   sync.Mutex
	kept *simplelru.LRU[edition, *Volume]
	room int
}

func newVolumes(room int) *volumes {
	c := &volumes{room: room}
	c.kept, _ = simplelru.NewLRU(math.MaxInt, func(_ edition, v *Volume) { c.room += len(v.JSON) }) // fails only for a size below 1
	return c
}

func (c *volumes) get(e edition) (*Volume, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.kept.Get(e)
}

// add takes one that is not kept yet.
func (c *volumes) add(e edition, v *Volume) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.kept.Add(e, v)
	c.room -= len(v.JSON)
	for c.room < 0 && c.kept.Len() > 1 {
		c.kept.RemoveOldest()
	}
}
