package mail

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestPacerKeepsToItsRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // on a simulated clock
		p, start := pacer{perMinute: 2}, time.Now()
		var got []time.Duration
		for range 5 {
			if err := p.wait(t.Context()); err != nil {
				t.Fatal(err)
			}
			got = append(got, time.Since(start))
		}
		if want := []time.Duration{0, 0, time.Minute, time.Minute, 2 * time.Minute}; !slices.Equal(got, want) {
			t.Errorf("admitted at %v, want %v", got, want)
		}
	})
}
