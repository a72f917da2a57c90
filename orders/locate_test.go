package orders

import (
	"testing"

	"github.com/turnpost/turnpost/rules"
)

func TestLocateFindsTheWordAtFault(t *testing.T) {
	rs, err := rules.Load("empires")
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line  string
		code  FaultCode
		start int
		word  string
	}{
		{"  @wrok hard", UnknownOrder, 4, "wrok"},
		{"\tstudy minig ; no", BadArgument, 8, "minig"},
		{"move n n x n", BadArgument, 10, "x"},
		{`message 7 "Søren går`, BadArgument, 11, `"Søren går`},
		{`give 5 "süß  ü" 3`, BadArgument, 8, `"süß  ü"`},
		{`study "" x`, BadArgument, 7, `""`},
		{"study ; what", BadArgument, 6, ""},
		{" unit one", BadArgument, 2, "unit one"},
		{"  work ; refused", "at_sea", 3, "work"},
	} {
		span := Locate(c.line, c.code, rs)
		if word := string([]rune(c.line)[span.Start-1 : span.End-1]); span.Start != c.start || word != c.word {
			t.Errorf("%q: found %q at %d, want %q at %d", c.line, word, span.Start, c.word, c.start)
		}
	}
}
