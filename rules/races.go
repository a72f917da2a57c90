package rules

import (
	"slices"

	"github.com/turnpost/turnpost/internal/english"
)

// Race is a kind of person. With any in a ruleset, every person is of one.
type Race struct {
	Entry
	Weight int `min:"1"`
	// Capacity includes the person's own weight.
	Capacity Capacity
	Speed    int `max:"20"`
	// Price is what a recruit is worth in a listed market.
	Price  int
	Upkeep int
	// Leader races mix with no others, and alone can teach and become mages.
	Leader bool
	// MaxLevel is the cap on each skill but the SpecialSkills, which have SpecialMaxLevel.
	MaxLevel        int `min:"1" max:"100"`
	SpecialMaxLevel int `max:"100"`
	SpecialSkills   []*Skill
	// Mount is set for a race that is its own.
	Mount *Mount
}

// Amount words a number of the race, such as "5 orcs".
func (r *Race) Amount(n int) string { return english.CountAs(n, r.Name, r.Plural) }

// Cap is the highest level that the race can reach in a skill.
func (r *Race) Cap(skill *Skill) int {
	if slices.Contains(r.SpecialSkills, skill) {
		return max(r.MaxLevel, r.SpecialMaxLevel)
	}
	return r.MaxLevel
}
