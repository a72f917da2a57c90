package orders_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/turnpost/turnpost/orders"
)

func TestForClients(t *testing.T) {
	rs := load(t, "classic")
	for line, want := range map[string]string{
		"  recruit 5":                     "  buy 5 men",
		"@!PAY new 1 ALL EXCEPT 20 ; why": "@!give new 1 all silv except 20 ; why",
		"transfer 12 4":                   "give 12 4 men",
		"give 12 all horses except 2":     "give 12 all hors except 2",
		"produce 3 stone":                 "produce 3 ston",
		`@display unit "a; b_c"`:          `@describe unit "a; b_c"`,
		"pay peasants 5":                  "pay peasants 5",
		"give 12 all items":               "give 12 all items",
		"pay nonsense":                    "pay nonsense",
		"@;pay 12 5":                      "@;pay 12 5",
	} {
		if got := orders.ForClients(line, rs); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestForClientsUsesTheTagsOfRacesCreaturesAndShips(t *testing.T) {
	rs := load(t, "frontier")
	for line, want := range map[string]string{
		"recruit 5":                        "buy 5 peasants",
		"@buy all hill dwarves":            "@buy all hdwa",
		"give 12 2 leaders":                "give 12 2 lead",
		"give 12 all skeletons except 1":   "give 12 all skel except 1",
		"give 12 1 unfinished longship":    "give 12 1 unfinished long",
		"take from new 1 5 silver":         "take from new 1 5 silv",
		"take from 12 all weapons":         "take from 12 all weapons",
		"exchange 12 5 swords 400 silver":  "exchange 12 5 swor 400 silv",
		"distribute 12 all stone except 5": "transport 12 all ston except 5",
		"withdraw horse":                   "withdraw 1 hors",
	} {
		if got := orders.ForClients(line, rs); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func TestForClientsKeepsALineThatAModReadsOtherwise(t *testing.T) {
	dir := t.TempDir()
	mod := "extends = 'empires'\nitem.horse.tag = 'SILV'\nrealm.everyone.forbid.orders = ['TRANSFER']\n"
	if err := os.WriteFile(filepath.Join(dir, "ruleset.toml"), []byte(mod), 0o600); err != nil {
		t.Fatal(err)
	}
	rs := load(t, dir)
	for _, line := range []string{"pay 12 5", "transfer 12 5", "recruit 5"} {
		if got := orders.ForClients(line, rs); got != line {
			t.Errorf("%q: got %q", line, got)
		}
	}
}
