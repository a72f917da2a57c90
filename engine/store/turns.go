package store

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/turnpost/turnpost/engine/store/internal/quickgob"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/rules"
)

// A turn's bucket holds its record, its reports, and its world at each Stage.
func turnBucket(turn int) path    { return turnsBucket.in(key(turn)) }
func reportsBucket(turn int) path { return turnBucket(turn).in(reportsKey) }

const (
	recordKey  = "record"
	reportsKey = "reports"
)

// Stage tells the two worlds of a turn apart.
type Stage string

// The stages. A turn that nobody has amended has the same world at both.
const (
	// Played is the world as the turn left it.
	Played Stage = "played"
	// Amended is the world with what joined or was changed before the next.
	Amended Stage = "amended"
)

// BeforeEdit is the stage of the world that a turn's nth edit replaced, from 1.
func BeforeEdit(n int) Stage { return Stage(fmt.Sprint("before edit ", n)) }

// AfterEdit is the stage of the world that the edit made.
func AfterEdit(n int) Stage { return Stage(fmt.Sprint("after edit ", n)) }

// Turn is the record of one turn. With the Amended world of the turn before
// and the orders, it is all that a replay needs.
type Turn struct {
	Number int
	RanAt  time.Time
	// Release names the program that played the turn, and AddedFields the fields
	// that its world.File had beyond the first release's, which recorded neither.
	Release     string   `json:",omitempty"`
	AddedFields []string `json:",omitempty"`
	// Rules is what the turn was played under, and AmendedRules what the game
	// master has put in their place since, if anything.
	Rules, AmendedRules RulesID
	// These went into the reports.
	Game, Address, Deadline string
	Editorial               string `json:",omitempty"`
	// Edits counts those that can be undone; see BeforeEdit.
	Edits int `json:",omitempty"`
	// Changes logs the amendments.
	Changes []Change
}

// Change is one amendment between turns.
type Change struct {
	At   time.Time
	Text string
}

// Turns lists the numbers of the turns that are kept.
func (tx *Tx) Turns() []int { return tx.numbers(turnsBucket) }

// Turn returns the record of a turn.
func (tx *Tx) Turn(number int) (Turn, error) {
	record, found := read[Turn](tx, turnBucket(number), recordKey)
	if found {
		return record, nil
	}
	if kept := tx.Turns(); len(kept) > 0 {
		return record, fmt.Errorf("there is no turn %d; the game has turns %d to %d", number, kept[0], kept[len(kept)-1])
	}
	return record, fmt.Errorf("there is no turn %d", number)
}

// PutTurn stores the record of a turn.
func (tx *Tx) PutTurn(record Turn) { write(tx, turnBucket(record.Number), recordKey, record) }

// DeleteTurn removes a turn's record, worlds and reports, but not its orders.
func (tx *Tx) DeleteTurn(number int) { tx.remove(turnsBucket, key(number)) }

// PutWorld stores the world of a turn.
func (tx *Tx) PutWorld(turn int, stage Stage, w Packed) {
	tx.put(turnBucket(turn), string(stage), w.data)
}

// File returns the world of a turn as plain data.
func (tx *Tx) File(turn int, stage Stage) (*world.File, error) {
	in, err := tx.readWorld(turn, stage)
	if err != nil {
		return nil, err
	}
	file := decodeOutline(in)
	file.Units = decodeList[world.UnitEntry](in)
	if in.Err() != nil {
		return nil, tx.unreadableWorld(turn, in.Err())
	}
	return file, nil
}

// Factions returns the players' factions of a turn's world, at less cost than File.
func (tx *Tx) Factions(turn int, stage Stage) ([]world.FactionEntry, error) {
	in, err := tx.readWorld(turn, stage)
	if err != nil {
		return nil, err
	}
	file := decodeOutline(in)
	if in.Err() != nil {
		return nil, tx.unreadableWorld(turn, in.Err())
	}
	return slices.DeleteFunc(file.Factions, func(f world.FactionEntry) bool { return f.Controller != "" }), nil
}

// DeleteWorld removes a stage of a turn, which then reads as Played.
func (tx *Tx) DeleteWorld(turn int, stage Stage) { tx.remove(turnBucket(turn), string(stage)) }

func (tx *Tx) readWorld(turn int, stage Stage) (*quickgob.Decoder, error) {
	if _, err := tx.Turn(turn); err != nil {
		return nil, err
	}
	packed := tx.get(turnBucket(turn), string(stage))
	if packed == nil {
		packed = tx.get(turnBucket(turn), string(Played))
	}
	return quickgob.NewDecoder(unpacker(packed)), nil
}

func (tx *Tx) unreadableWorld(turn int, cause error) error {
	if errors.Is(cause, quickgob.ErrLater) {
		return fmt.Errorf("the world of turn %d can't be read: %w", turn, cause)
	}
	return tx.damaged("the world of turn %d is damaged (%w)", turn, cause)
}

// World returns the world of a turn, under its rules.
func (tx *Tx) World(turn int, stage Stage) (*world.World, error) {
	rs, err := tx.Rules(turn, stage)
	if err != nil {
		return nil, err
	}
	in, err := tx.readWorld(turn, stage)
	if err != nil {
		return nil, err
	}
	outline := decodeOutline(in)
	count, units := decodeUnits(in)
	//lint:ignore SA1019 it is there for the store alone
	w, err := outline.RestoreOutline(rs, count, units)
	if in.Err() != nil {
		return nil, tx.unreadableWorld(turn, in.Err())
	}
	return w, err
}

// RulesID names a stored ruleset by its content.
type RulesID string

// PutRules stores a ruleset, once however many turns use it.
func (tx *Tx) PutRules(rs *rules.Ruleset) RulesID {
	data, err := json.Marshal(rs.Source)
	tx.fail(err)
	sum := sha256.Sum256(data)
	id := hex.EncodeToString(sum[:])
	if tx.get(rulesBucket, id) == nil {
		tx.put(rulesBucket, id, Pack(data).data)
	}
	return RulesID(id)
}

// Rules returns the rules of a turn.
func (tx *Tx) Rules(turn int, stage Stage) (*rules.Ruleset, error) {
	record, err := tx.Turn(turn)
	if err != nil {
		return nil, err
	}
	id := record.Rules
	if stage == Amended && record.AmendedRules != "" {
		id = record.AmendedRules
	}
	var source rules.Source
	data, err := unpack(tx.get(rulesBucket, string(id)))
	if err == nil {
		err = json.Unmarshal(data, &source)
	}
	if err != nil {
		return nil, tx.damaged("the rules of turn %d do not decode: %w", turn, err)
	}
	return source.Load()
}

// Rendering is a form in which reports are kept.
type Rendering string

// The renderings.
const (
	Text Rendering = "text"
	JSON Rendering = "json"
)

// PutReport stores a report. Storing in order of faction is much the fastest.
func (tx *Tx) PutReport(turn, faction int, form Rendering, report Packed) {
	tx.put(reportsBucket(turn), key(faction)+string(form), report.data)
}

// HasReport reports whether a faction has a report of a turn.
func (tx *Tx) HasReport(turn, faction int) bool {
	return tx.get(reportsBucket(turn), key(faction)+string(JSON)) != nil
}

// ReportStamp returns a text that changes with a faction's report of a turn, or ""
// if there is none. It costs far less than to read the report.
func (tx *Tx) ReportStamp(turn, faction int) string {
	return hex.EncodeToString(tx.sumOf(reportsBucket(turn), key(faction)+string(JSON)))
}

// Report returns a faction's report of a turn.
func (tx *Tx) Report(turn, faction int, form Rendering) ([]byte, error) {
	packed := tx.get(reportsBucket(turn), key(faction)+string(form))
	if packed != nil {
		data, err := unpack(packed)
		if err != nil {
			return nil, tx.damaged("faction %d's report of turn %d does not unpack: %w", faction, turn, err)
		}
		return data, nil
	}
	if _, err := tx.Turn(turn); err != nil {
		return nil, err
	}
	return nil, fmt.Errorf("faction %d has no report of turn %d", faction, turn)
}

// Orders is a faction's accepted orders for a turn, with passwords sealed.
type Orders struct {
	Faction int
	// Line is the number of the line before Body's first.
	Line int
	Body string
	// Arrived is when the mail server got them; zero if they came another way.
	Arrived time.Time `json:",omitzero"`
	// Filed is when the host took them, and From the address that sent them, if any.
	Filed time.Time `json:",omitzero"`
	From  string    `json:",omitempty"`
	By    Filer     `json:",omitempty"`
	// Ready is set if the player has called them final.
	Ready bool `json:",omitempty"`
	// Minded is a bot's orders for what Body leaves without, in a holiday.
	Minded string `json:",omitempty"`
}

// Came is when the orders reached the game, or zero if that was not recorded.
func (o Orders) Came() time.Time {
	if o.Arrived.IsZero() {
		return o.Filed
	}
	return o.Arrived
}

// Filer is who put orders on file.
type Filer string

// The filers.
const (
	ByPlayer Filer = ""
	ByGM     Filer = "game master"
	ByBot    Filer = "bot"
)

// OrderedTurns lists the turns that have had orders on file.
func (tx *Tx) OrderedTurns() []int { return tx.numbers(ordersBucket) }

// Orders returns what a faction has on file for a turn.
func (tx *Tx) Orders(turn, faction int) (Orders, bool) {
	return read[Orders](tx, ordersBucket.in(key(turn)), key(faction))
}

// AllOrders returns the orders for a turn, by faction number.
func (tx *Tx) AllOrders(turn int) []Orders { return readAll[Orders](tx, ordersBucket.in(key(turn))) }

// HasOrders reports whether a faction has orders on file for a turn.
func (tx *Tx) HasOrders(turn, faction int) bool {
	return tx.get(ordersBucket.in(key(turn)), key(faction)) != nil
}

// PutOrders replaces a faction's orders for a turn.
func (tx *Tx) PutOrders(turn int, o Orders) { write(tx, ordersBucket.in(key(turn)), key(o.Faction), o) }

// DeleteOrders removes everyone's orders for a turn.
func (tx *Tx) DeleteOrders(turn int) { tx.remove(ordersBucket, key(turn)) }

// WithdrawOrders removes one faction's orders for a turn.
func (tx *Tx) WithdrawOrders(turn, faction int) { tx.remove(ordersBucket.in(key(turn)), key(faction)) }
