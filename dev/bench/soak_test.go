package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/turnpost/turnpost/engine/store"
)

// endless extends a ruleset so that no victory cuts a soak short.
func endless(b *testing.B, ruleset string) string {
	dir, text := b.TempDir(), fmt.Sprintf("extends = %q\n", ruleset)
	if ruleset == "empires" {
		text += "[realm.atlantis]\nhold_turns = 1000\n[building.great_beacon]\nwins_after = 1000\n"
	}
	must(b, os.WriteFile(filepath.Join(dir, "ruleset.toml"), []byte(text), 0o600))
	return dir
}

// BenchmarkSoak lets bots play 500 turns, each of which checks the invariants,
// and replays them all. It prints what a turn costs as the game ages.
func BenchmarkSoak(b *testing.B) {
	const stages, turnsEach = 5, 100
	for _, ruleset := range []string{"classic", "empires", "frontier"} {
		b.Run(ruleset, func(b *testing.B) {
			dir := b.TempDir()
			games.turnpost(b, dir, nil, "init", "--ruleset", endless(b, ruleset), "--players", "8", "--seed", "1")
			fmt.Println("\nturn  units  known hexes  ms a turn  kB a turn")
			for range stages {
				began, size := time.Now(), bytesInUse(b, dir)
				games.turnpost(b, dir, nil, "simulate", "--turns", fmt.Sprint(turnsEach))
				spent, grown := time.Since(began), bytesInUse(b, dir)-size
				turn, units, known := sizeOf(b, dir)
				fmt.Printf("%4d %6d %12d %10d %10d\n", turn, units, known, spent.Milliseconds()/turnsEach, grown/1000/turnsEach)
			}
			games.turnpost(b, dir, nil, "replay", "--all")
		})
	}
}

func sizeOf(b *testing.B, dir string) (turn, units, known int) {
	must(b, storeIn(dir).View(func(tx *store.Tx) error {
		file, err := tx.File(tx.State().Turn, store.Played)
		must(b, err)
		if file.Ending != nil {
			b.Fatal("the game ended early")
		}
		for _, f := range file.Factions {
			known += len(f.Memory)
		}
		turn, units = file.Turn, len(file.Units)
		return nil
	}))
	return turn, units, known
}
