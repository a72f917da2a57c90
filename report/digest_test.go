package report

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// crowded is the sample with n times its events, battles and errors, and n more
// units and cities, all with long names.
func crowded(t *testing.T, n int) *Report {
	r, _ := sample(t)
	name := strings.Repeat("Ж", 60)
	r.Events, r.Battles, r.Errors, r.News = slices.Repeat(r.Events, n), slices.Repeat(r.Battles, n), slices.Repeat(r.Errors, n), slices.Repeat(r.News, n)
	for i := range n {
		city := sampleCity()
		city.ID, city.Name = 100+i, name
		unit := Unit{ID: 1000 + i, Name: name, Faction: r.Faction.ID, People: 1, Default: "work", Orders: []string{fmt.Sprintf("@claim %d", 1000+i)}}
		r.Regions = append(r.Regions, Region{X: 20, Y: 20 + 2*i, Terrain: "plain", Name: "Far", Sight: Present, City: city, Units: []Unit{unit}})
	}
	return r
}

func TestADigestIsBoundedAndItsTemplateWhole(t *testing.T) {
	rs := loadRules(t, "empires")
	var whole, none int
	for _, n := range []int{1, 10, 40, 100, 200, 400, 3000} {
		digest := string(crowded(t, n).Digest(rs, "attached"))
		if size := mailSize([]byte(digest)); size > digestLimit {
			t.Errorf("with %d of everything, the digest has %d bytes", n, size)
		}
		if n >= 100 && !strings.Contains(digest, "more, left out here: see the whole report.") {
			t.Errorf("with %d of everything, the digest doesn't say what is cut", n)
		}
		for _, heading := range []string{"Needs your attention:", "Errors during turn:", "Messages:", "Battles:", "Your cities:", "Your stacks and units:"} {
			if !strings.Contains(digest, "\n"+heading+"\n") {
				t.Errorf("with %d of everything, %q is lost", n, heading)
			}
		}
		switch _, template, found := strings.Cut(digest, "\n#atlantis"); {
		case found && strings.Count(template, "\n@claim 1") == n && strings.HasSuffix(template, "\n#end\n"):
			whole++
		case !found && strings.Contains(digest, "Your template is too long"):
			none++
		default:
			t.Errorf("with %d of everything, the template is cut short", n)
		}
	}
	if whole < 3 || none == 0 {
		t.Errorf("%d templates were whole and %d left out, so not all cases were tried", whole, none)
	}
}

func TestACutCountsWhatItLeavesOut(t *testing.T) {
	p := part{text: []byte("Things:\n" + strings.Repeat("  One that\n    goes on.\n", 100) + "\n")}
	p.cut(150)
	want := "Things:\n" + strings.Repeat("  One that\n    goes on.\n", 2) + "  ... and 98 more, left out here: see the whole report.\n\n"
	if string(p.text) != want {
		t.Errorf("got %q, want %q", p.text, want)
	}
}

func TestNoticesNameAllTheirUnits(t *testing.T) {
	r := &Report{Faction: Faction{ID: 1, Status: Playing}}
	var lost []int
	for id := 1; id <= 40; id++ {
		lost = append(lost, id)
		r.Events = append(r.Events, Event{Kind: Killed, Subject: OfUnit, Unit: id, Name: "U", Alert: true})
	}
	var named []int
	notices := r.Notices(nil)
	for _, n := range notices {
		if n.Kind == NoticeLoss && !n.Kind.Decision() {
			named = append(named, n.Units...)
		}
	}
	if !slices.Equal(named, lost) || len(notices) != maxAlerts+1 {
		t.Errorf("%d notices name %v", len(notices), named)
	}
}
