package orders_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func TestHelpSpeaksOfPillageAndLeadersOnlyWhereTheyExist(t *testing.T) {
	full, err := rules.Load("frontier")
	if err != nil {
		t.Fatal(err)
	}
	bare := *full
	bare.Pillage, bare.Races.All = nil, []*rules.Race{full.Races.Find("orc")}
	for keyword, word := range map[string]string{"GUARD": "pillage", "GIVE": "Leaders", "BUY": "Leaders"} {
		for _, rs := range []*rules.Ruleset{full, &bare} {
			speaks := false
			for _, spec := range orders.Specs(rs) {
				speaks = speaks || spec.Keyword() == keyword && strings.Contains(spec.Help, word)
			}
			if want := rs == full; speaks != want {
				t.Errorf("the help of %s has %q: got %v, want %v", keyword, word, speaks, want)
			}
		}
	}
}
