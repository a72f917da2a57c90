package orders

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/turnpost/turnpost/rules"
)

func TestAdviceUnderTheNewerSystemsNamesOnlyOrdersThatExist(t *testing.T) {
	rs, err := rules.Load("frontier")
	if err != nil {
		t.Fatal(err)
	}
	known := keywords(rs)
	var advised []string
	for keyword, advice := range foreignOrders {
		if slices.Contains(known, strings.ToUpper(keyword)) {
			continue
		}
		advised = append(advised, keyword)
		for _, named := range regexp.MustCompile(`write ([A-Z]+)`).FindAllStringSubmatch(advice, -1) {
			if !slices.Contains(known, named[1]) {
				t.Errorf("%s: %s", keyword, advice)
			}
		}
	}
	// The advice for any other is about what these rules have.
	slices.Sort(advised)
	if want := []string{"annihilate", "holiday", "restart", "sacrifice", "vacation"}; !slices.Equal(advised, want) {
		t.Errorf("there is advice for %v, want it for %v", advised, want)
	}
}
