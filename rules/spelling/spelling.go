// Package spelling finds what a misspelt word was meant to be.
package spelling

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Closest returns the candidate that word most likely stands for, or "".
// Case does not matter.
func Closest(word string, candidates []string) string {
	word = strings.ToLower(word)
	allowed := 1
	if len(word) > 5 {
		allowed = 2
	}
	best, bestCost := "", 2*allowed+1
	for _, candidate := range candidates {
		if c := cost(word, strings.ToLower(candidate), allowed); c < bestCost {
			best, bestCost = candidate, c
		}
	}
	return best
}

// Hint returns `; did you mean "x"?`, or "" if no candidate is close.
func Hint(word string, candidates []string) string {
	if closest := Closest(word, candidates); closest != "" {
		return `; did you mean "` + closest + `"?`
	}
	return ""
}

// cost counts an edit as 2, so that swapped letters, the commonest slip, can
// rank ahead of it and an abbreviation behind.
func cost(word, candidate string, allowed int) int {
	const far = 1000
	if len(word) >= 3 && len(word) < len(candidate)-1 && strings.HasPrefix(candidate, word) {
		return 2 * allowed
	}
	if len(word) < 2 || max(len(word)-len(candidate), len(candidate)-len(word)) > allowed {
		return far
	}
	distance := levenshtein.ComputeDistance(word, candidate)
	if distance == 2 && sameLetters(word, candidate) {
		return 1
	}
	return 2 * distance
}

func sameLetters(a, b string) bool {
	x, y := []byte(a), []byte(b)
	slices.Sort(x)
	slices.Sort(y)
	return slices.Equal(x, y)
}
