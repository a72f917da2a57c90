package dice

import "testing"

func TestDealIsEvenButForTheRest(t *testing.T) {
	d, members := New(1, "test"), []int{3, 0, 10, 1}
	for n := range 100 {
		shares := d.Deal(n, members)
		if sum(shares) != n {
			t.Fatalf("%d things are dealt as %v", n, shares)
		}
		for i, share := range shares {
			if each := n / 14; share < each*members[i] || share > (each+1)*members[i] {
				t.Fatalf("%d things are dealt unevenly, as %v", n, shares)
			}
		}
	}
}

func TestRoundKeepsTheMean(t *testing.T) {
	d, counts := New(1, "test"), map[int]int{}
	for range 10_000 {
		counts[d.Round(23, 10)]++
	}
	if len(counts) != 2 || counts[3] < 2800 || counts[3] > 3200 {
		t.Errorf("2.3 is rounded to %v", counts)
	}
}
