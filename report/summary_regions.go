package report

import (
	"cmp"
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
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

// peasantRace is the key of the peasants' race, or "" under rules without races.
func (r *Region) peasantRace(rs *rules.Ruleset) string {
	return cmp.Or(r.Race, rules.KeyOf(rs.Company.Race))
}

// recruits is how many people can be hired in a month.
func (r *Region) recruits(rs *rules.Ruleset) (n int) {
	if !rs.HasListedMarkets() {
		return r.Peasants / max(1, rs.Company.RecruitShare)
	}
	for _, s := range r.ForSale {
		if s.Race != "" {
			n += s.Amount
		}
	}
	return n
}

// recruitWords count the recruits, race by race where a market lists them.
func (r *Region) recruitWords(rs *rules.Ruleset) string {
	var hired Unit
	for _, s := range r.ForSale {
		if s.Race != "" {
			hired.Races = append(hired.Races, Count{Key: s.Race, Amount: s.Amount})
		}
	}
	if len(hired.Races) == 0 {
		return strconv.Itoa(r.recruits(rs))
	}
	return hired.label(rs)
}

func (r *Region) entertainment(rs *rules.Ruleset) int {
	if rs.HasLocalEconomy() {
		return r.Entertainment
	}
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

// kind words what a structure is: "Building, size 10", "Fort, needs 5" or "Fleet, 1 Cog, 2 Longships".
func (s *Structure) kind(rs *rules.Ruleset) string {
	switch {
	case s.Fleet != nil:
		return s.Fleet.kind(rs)
	case s.Type == "":
		return "Building, size " + strconv.Itoa(s.Size)
	}
	name := find(&rs.Structures, s.Type).Name
	if ship := rs.Ships.Find(s.Type); ship != nil && (!rs.HasWorks() || rs.Structures.Find(s.Type) == nil) {
		name = ship.Name
	}
	if s.WorkLeft > 0 {
		return rules.Title(name) + ", needs " + strconv.Itoa(s.WorkLeft)
	}
	return rules.Title(name)
}

func (f *Fleet) kind(rs *rules.Ruleset) string {
	if len(f.Hulls) == 1 && f.Hulls[0].Amount == 1 {
		return rules.Title(find(&rs.Ships, f.Hulls[0].Key).Name)
	}
	words := "Fleet"
	for _, hulls := range f.Hulls {
		ship := find(&rs.Ships, hulls.Key)
		words += ", " + english.CountAs(hulls.Amount, rules.Title(ship.Name), rules.Title(ship.Plural))
	}
	return words
}

// hulls leaves out the types that the rules no longer have.
func (f *Fleet) hulls(rs *rules.Ruleset) (known rules.Counts[*rules.ShipType]) {
	for _, hulls := range f.Hulls {
		if ship := rs.Ships.Find(hulls.Key); ship != nil {
			known.Add(ship, hulls.Amount)
		}
	}
	return known
}

// unitsByStructure yields each structure with the units in it, and last nil with those
// outside, if there are any.
func (r *Region) unitsByStructure() iter.Seq2[*Structure, []Unit] {
	return func(yield func(*Structure, []Unit) bool) {
		rest := r.Units
		walk := func(structures []Structure, placeOf func(*Unit) int) bool {
			for i := range structures {
				n := 0
				for n < len(rest) && placeOf(&rest[n]) == structures[i].ID {
					n++
				}
				if !yield(&structures[i], rest[:n]) {
					return false
				}
				rest = rest[n:]
			}
			return true
		}
		if !walk(r.Buildings, func(u *Unit) int { return u.Building }) || !walk(r.Ships, func(u *Unit) int { return u.Ship }) {
			return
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
