package orders_test

import (
	"strings"
	"testing"

	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

func TestFactionPointsAreNoEnvelope(t *testing.T) {
	rs := load(t, "frontier")
	for _, body := range []string{"FACTION MARTIAL 3 MAGIC 2\n", "unit 1\nfaction magic 2 martial 3\n", "unit 1\n@faction martial 3 magic 2\n"} {
		envelopes := orders.Split("#atlantis 1 magic\n" + body + "#end\n")
		if len(envelopes) != 1 {
			t.Fatalf("%q is split into %d envelopes", body, len(envelopes))
		}
		var got []orders.Order
		for c := range orders.Parse(orders.Seal(envelopes[0], rs, hash), rs).All() {
			got = append(got, c.Order)
		}
		if len(got) != 1 || got[0] != (orders.Spread{Points: rules.Points{Martial: 3, Magic: 2}}) {
			t.Errorf("%q reads as %v", body, got)
		}
	}
}

func TestAFaultyFactionLineIsExplainedAndShowsNoPassword(t *testing.T) {
	rs := load(t, "frontier")
	for line, want := range map[string]string{
		"faction":                   "expected MARTIAL or MAGIC",
		"faction martail 3":         `did you mean "martial"`,
		"factoin martial 3":         `did you mean "FACTION"`,
		"faction war 2 trade 1":     "one kind of points",
		"faction magic 1 magic 2":   "only once",
		"faction magic two":         "expected a number",
		"faction newsecret":         "********",
		"@faction 2 newsecret":      "********",
		"faction 2 a newsecret":     "********",
		"faction magic 2 oldsecret": "********",
	} {
		sealed := orders.Seal(orders.Envelope{Password: "oldsecret", Text: orders.Text{Body: line}}, rs, hash)
		faults := orders.Parse(sealed, rs).Faults
		masked := want == "********"
		if len(faults) != 1 || !strings.Contains(faults[0].Problem, want) || strings.Contains(sealed.Body, "secret") || !masked && sealed.Body != line {
			t.Errorf("%q is sealed as %q, with the faults %v; want %q", line, sealed.Body, faults, want)
		}
	}
}
