package soldiers_test

import (
	"encoding/json"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/engine"
	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/engine/world"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
)

// match is a battle with its results in Atlantis 5.
type match struct {
	Name     string
	World    world.File
	Orders   []string
	Observed struct {
		Wins           float64 `json:"attacker_wins"`
		Draws          float64
		AttackerLosses float64 `json:"attacker_losses"`
		AttackerSpread float64 `json:"attacker_losses_sd"`
		DefenderLosses float64 `json:"defender_losses"`
		DefenderSpread float64 `json:"defender_losses_sd"`
	}
}

func TestMatchesHaveTheObservedOdds(t *testing.T) {
	t.Parallel()
	var odds struct {
		Seeds   int
		Matches []match
	}
	data, err := os.ReadFile("testdata/odds.json")
	Must(t, err)
	Must(t, json.Unmarshal(data, &odds))
	Want(t, "matches", len(odds.Matches), 10)
	for _, m := range odds.Matches {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			for i := range m.World.Factions {
				m.World.Factions[i].Password = ""
			}
			outcomes, lost := map[report.Outcome]int{}, map[Side]int{}
			for seed := range odds.Seeds {
				outcomes[m.play(t, uint64(seed+1), lost)]++
			}
			near := func(what string, total int, want, tolerance float64) {
				mean := float64(total) / float64(odds.Seeds)
				t.Logf("%s: %.3f for %.3f, off by %.0f%% of the tolerance", what, mean, want, 100*math.Abs(mean-want)/tolerance)
				if math.Abs(mean-want) > tolerance {
					t.Fail()
				}
			}
			seen := m.Observed
			near("wins", outcomes[report.AttackersWon], seen.Wins, 0.09)
			near("draws", outcomes[report.Undecided], seen.Draws, 0.09)
			near("the attackers' losses", lost[Red], seen.AttackerLosses, 0.2*seen.AttackerSpread)
			near("the defenders' losses", lost[Blue], seen.DefenderLosses, 0.2*seen.DefenderSpread)
		})
	}
}

// play runs the match's turn, and adds to what each side has lost.
func (m match) play(t *testing.T, seed uint64, lost map[Side]int) report.Outcome {
	m.World.Seed = seed
	w, err := m.World.Build(Frontier.Rules(t))
	Must(t, err)
	count := func(sign int) {
		for u := range w.Units() {
			lost[Side(u.Faction.ID)] += sign * u.Soldiers()
		}
	}
	count(1)
	red := w.Faction(1)
	_, body, _ := strings.Cut(strings.TrimSuffix(m.Orders[0], "#end\n"), "\n")
	played, err := engine.Run(w, map[int]orders.Text{1: {Body: body}})
	Must(t, err)
	count(-1)
	battles := played.Report(red).Battles
	Want(t, "battles", len(battles), 1)
	return battles[0].Winner
}
