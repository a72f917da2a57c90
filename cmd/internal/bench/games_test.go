package bench

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/turnpost/turnpost/cmd/internal/bot"
	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/cmd/internal/password"
	"github.com/turnpost/turnpost/engine/store"
	"github.com/turnpost/turnpost/report"
)

const secret = "bench"

// scratch holds the binary and the prepared games, which are slow to make.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "turnpost-bench-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func storeIn(dir string) store.Store { return store.Store{Path: filepath.Join(dir, "game.db")} }

// prepared returns the folder of a game with everyone's orders on file. It
// must not be changed.
func (s shape) prepared(b *testing.B) string {
	dir := filepath.Join(scratch, s.name)
	if exists(dir) {
		return dir
	}
	k := s.sketch(password.Hash(secret, "", 1))
	data, err := json.Marshal(&k.File)
	must(b, err)
	must(b, os.WriteFile(dir+".json", data, 0o600))
	turnpost(b, dir, nil, "init", "--world", dir+".json")
	must(b, storeIn(dir).Update(func(tx *store.Tx) error {
		rs, err := tx.Rules(k.Turn, store.Amended)
		must(b, err)
		for _, f := range k.Factions {
			body := k.orders[f.ID].String()
			if body == "" {
				data, err := tx.Report(k.Turn, f.ID, store.JSON)
				must(b, err)
				r, err := report.Parse(data)
				must(b, err)
				body = bot.Orders(r, rs)
			}
			tx.PutOrders(k.Turn+1, store.Orders{Faction: f.ID, Line: 1, Body: body})
		}
		return nil
	}))
	return dir
}

// fresh returns a copy of the prepared game.
func (s shape) fresh(b *testing.B) string {
	dir := filepath.Join(b.TempDir(), "game")
	must(b, os.CopyFS(dir, os.DirFS(s.prepared(b))))
	// Or the turn's commit would pay for writing the copy out.
	must(b, storeIn(dir).Update(func(tx *store.Tx) error {
		tx.ChangeState(func(*store.State) {})
		return nil
	}))
	return dir
}

func open(b *testing.B, dir string) *host.Game {
	g, err := host.Open(dir)
	must(b, err)
	return g
}

// ordersOf returns what a faction has on file, in its envelope.
func ordersOf(b *testing.B, dir string, faction int) (text []byte) {
	must(b, storeIn(dir).View(func(tx *store.Tx) error {
		o, _ := tx.Orders(tx.State().Turn+1, faction)
		text = fmt.Appendf(nil, "#atlantis %d %q\n%s#end\n", faction, secret, o.Body)
		return nil
	}))
	return text
}

// turnpost runs the binary, which it builds the first time.
func turnpost(b *testing.B, dir string, input []byte, args ...string) *os.ProcessState {
	binary := filepath.Join(scratch, "turnpost.exe")
	if !exists(binary) {
		if out, err := exec.Command("go", "build", "-o", binary, "../../turnpost").CombinedOutput(); err != nil {
			b.Fatalf("%v: %s", err, out)
		}
	}
	cmd := exec.Command(binary, append([]string{"-C", dir}, args...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), io.Discard, os.Stderr
	must(b, cmd.Run())
	return cmd.ProcessState
}

// bytesInUse leaves out the room that bbolt keeps at the end of its file.
func bytesInUse(b *testing.B, dir string) (size int64) {
	db, err := bolt.Open(storeIn(dir).Path, 0, &bolt.Options{ReadOnly: true})
	must(b, err)
	defer db.Close()
	must(b, db.View(func(tx *bolt.Tx) error {
		size = tx.Size()
		return nil
	}))
	return size
}
