package spelling

import "testing"

func TestClosest(t *testing.T) {
	candidates := []string{"FORM", "FROG", "WORK", "ENTERTAIN"}
	for word, want := range map[string]string{
		"work": "WORK", "wrok": "WORK", "from": "FORM", "entretian": "", "entertian": "ENTERTAIN", "entert": "ENTERTAIN", "w": "", "": "", "dance": "",
	} {
		if got := Closest(word, candidates); got != want {
			t.Errorf("Closest(%q) = %q, want %q", word, got, want)
		}
	}
}

func TestHint(t *testing.T) {
	if got := Hint("wrok", []string{"work"}) + Hint("x", []string{"work"}); got != `; did you mean "work"?` {
		t.Errorf("got %q", got)
	}
}
