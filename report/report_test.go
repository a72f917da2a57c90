package report

import "testing"

func TestDate(t *testing.T) {
	for turn, want := range map[int]string{0: "January, Year 1", 11: "December, Year 1", 12: "January, Year 2"} {
		if got := gameDate(turn); got != want {
			t.Errorf("gameDate(%d) = %q, want %q", turn, got, want)
		}
	}
}

func TestParseRefusesWhatIsNoReportOfThisFormat(t *testing.T) {
	for _, data := range []string{"", "Atlantis Report For:", "{}", `{"format":2}`} {
		if _, err := Parse([]byte(data)); err == nil {
			t.Errorf("%q is taken for a report", data)
		}
	}
}
