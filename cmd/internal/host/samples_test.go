package host

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/turnpost/turnpost/report"
)

func sample(t *testing.T, name string) []byte {
	t.Helper()
	raw, err := os.ReadFile(filepath.Join("../../../mail/testdata", name))
	must(t, err)
	return raw
}

func TestSampleMailsThroughATurn(t *testing.T) {
	var expected map[string]struct {
		Accepted, Reply bool
		Name            string
	}
	must(t, json.Unmarshal(sample(t, "expected.json"), &expected))
	if files, _ := filepath.Glob("../../../mail/testdata/*.eml"); len(files) != len(expected) || len(files) == 0 {
		t.Fatalf("there are %d samples and %d expectations", len(files), len(expected))
	}
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			tb := newTable(t, "")
			tb.ask(red, "#atlantis 1 red\nunit 1\nname unit Earlier\n")
			tb.drop(sample(t, name))
			var answers mails
			for _, m := range tb.run() {
				if m.to != gm {
					answers = append(answers, m)
				}
			}
			if want.Reply {
				answers.count(t, 1).one(t, red, "")
			} else {
				answers.count(t, 0)
			}

			_, err := tb.Turn()
			must(t, err)
			wantName, wantSwords := "Earlier", 0
			if want.Accepted {
				wantName, wantSwords = want.Name, 5
			}
			if name, swords := tb.unit(1).Name, tb.unit(2).Items["sword"]; name != wantName || swords != wantSwords {
				t.Errorf("unit 1 is %q and unit 2 has %d swords, want %q and %d", name, swords, wantName, wantSwords)
			}
			data, err := tb.Report(1, Latest, JSON)
			must(t, err)
			r, err := report.Parse(data)
			must(t, err)
			if len(r.Errors) > 0 {
				t.Errorf("the report has errors: %v", r.Errors)
			}
		})
	}
}
