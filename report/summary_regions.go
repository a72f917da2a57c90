package report

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
)

// features words what is on a hex, or returns "".
func (r *Region) features(rs *rules.Ruleset) string {
	var parts []string
	add := func(when bool, lead, text string) {
		if when {
			parts = append(parts, lead+text)
		}
	}
	add(r.Hills, "", "hills")
	add(r.Feature != "", "", spacedKey(r.Feature))
	if r.Resource != "" {
		parts = append(parts, find(&rs.Resources, r.Resource).Name)
	}
	add(r.Improvement != "", textIf(r.Pillaged, "pillaged "), spacedKey(r.Improvement))
	add(r.Road, textIf(r.Pillaged && r.Improvement == "", "pillaged "), "road")
	add(r.Camp, "", "a barbarian camp")
	add(len(r.Rivers) > 0, "a river to the ", strings.Join(r.Rivers, " and "))
	if len(parts) == 0 {
		return ""
	}
	return "Has " + strings.Join(parts, ", ") + "."
}

func (r *Region) recruits(rs *rules.Ruleset) int { return r.Peasants / rs.Company.RecruitShare }

func (r *Region) entertainment(rs *rules.Ruleset) int {
	silver := r.Money / rs.Entertainment.Share
	if r.City != nil {
		silver += r.City.Population * rs.Entertainment.PerCitizen
	}
	return silver
}

// describe words a market: "sells up to 12 each of iron at $50; buys as many of iron at $37".
func (m *Market) describe(rs *rules.Ruleset) string {
	var prices, bids []string
	for _, q := range m.Quotes {
		name := find(&rs.Items, q.Item).Plural
		prices = append(prices, fmt.Sprintf("%s at $%d", name, q.Price))
		bids = append(bids, fmt.Sprintf("%s at $%d", name, q.Bid))
	}
	return fmt.Sprintf("sells up to %d each of %s; buys as many of %s", m.Volume, strings.Join(prices, ", "), strings.Join(bids, ", "))
}

// kind words what a structure is: "Building, size 10" or "Longboat, needs 5".
func (s *Structure) kind(rs *rules.Ruleset) string {
	switch {
	case s.Type == "":
		return "Building, size " + strconv.Itoa(s.Size)
	case s.WorkLeft > 0:
		return rules.Title(find(&rs.Ships, s.Type).Name) + ", needs " + strconv.Itoa(s.WorkLeft)
	}
	return rules.Title(find(&rs.Ships, s.Type).Name)
}

// unitsByStructure yields each structure with the units in it, and last nil with those
// outside, if there are any.
func (r *Region) unitsByStructure() iter.Seq2[*Structure, []Unit] {
	return func(yield func(*Structure, []Unit) bool) {
		rest := r.Units
		for _, s := range slices.Concat(r.Buildings, r.Ships) {
			n := 0
			for n < len(rest) && s.holds(&rest[n]) {
				n++
			}
			if !yield(&s, rest[:n]) {
				return
			}
			rest = rest[n:]
		}
		if len(rest) > 0 {
			yield(nil, rest)
		}
	}
}

// stacks yields each stack in the hex, its leader first. A unit alone is one too.
func (r *Region) stacks() iter.Seq[[]Unit] {
	return func(yield func([]Unit) bool) {
		for rest := r.Units; len(rest) > 0; {
			n := stackSize(rest)
			if !yield(rest[:n]) {
				return
			}
			rest = rest[n:]
		}
	}
}

func (s *Structure) holds(u *Unit) bool {
	if s.Type != "" {
		return u.Ship == s.ID
	}
	return u.Building == s.ID
}
