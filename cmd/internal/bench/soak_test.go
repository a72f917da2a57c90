package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/turnpost/turnpost/cmd/internal/host"
	"github.com/turnpost/turnpost/engine/store"
)

// endless extends a ruleset so that no victory cuts a soak short.
func endless(b *testing.B, ruleset string) string {
	dir, text := b.TempDir(), fmt.Sprintf("extends = %q\n", ruleset)
	if ruleset == "empires" {
		text += "[realm.atlantis]\nhold_turns = 1000\n"
	}
	must(b, os.WriteFile(filepath.Join(dir, "ruleset.toml"), []byte(text), 0o600))
	return dir
}

// BenchmarkSoak lets bots play 500 turns, each of which checks the invariants,
// and replays them all. It prints what a turn costs as the game ages.
func BenchmarkSoak(b *testing.B) {
	const stages, turnsEach = 5, 100
	for _, ruleset := range []string{"classic", "empires"} {
		b.Run(ruleset, func(b *testing.B) {
			dir := b.TempDir()
			g, err := host.Create(dir, host.Plan{Ruleset: endless(b, ruleset), Players: 8, Seed: new(uint64(1))})
			must(b, err)
			fmt.Println("\nturn  units  known hexes  ms a turn  kB a turn")
			for range stages {
				began, size := time.Now(), bytesInUse(b, dir)
				standings, err := g.Simulate(b.Context(), turnsEach, func() {})
				if must(b, err); standings.Over {
					b.Fatal("the game ended early")
				}
				spent, grown := time.Since(began), bytesInUse(b, dir)-size
				turn, units, known := sizeOf(b, dir)
				fmt.Printf("%4d %6d %12d %10d %10d\n", turn, units, known, spent.Milliseconds()/turnsEach, grown/1000/turnsEach)
			}
			_, err = g.Replay(host.Latest, true)
			must(b, err)
		})
	}
}

func sizeOf(b *testing.B, dir string) (turn, units, known int) {
	must(b, storeIn(dir).View(func(tx *store.Tx) error {
		file, err := tx.File(tx.State().Turn, store.Played)
		must(b, err)
		for _, f := range file.Factions {
			known += len(f.Memory)
		}
		turn, units = file.Turn, len(file.Units)
		return nil
	}))
	return turn, units, known
}
