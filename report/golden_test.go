package report

import (
	"flag"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestGoldenRenderings(t *testing.T) {
	r, rs := sample(t)
	for name, got := range map[string][]byte{"empires.txt": r.Text(rs), "empires-digest.txt": r.Digest(rs, "attached"), "empires.html": mustHTML(t, r, rs), "empires.svg": r.Map(rs)} {
		path := "testdata/golden/" + name
		if *update {
			if err := os.WriteFile(path, got, 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Errorf("%s, which -update rewrites (-want +got):\n%s", path, diff)
		}
	}
}
