package world

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/turnpost/turnpost/rules"
)

// The most that a file may give of a price and of a wage, which multiply amounts.
const maxPrice, maxWage = 1_000_000, 100_000

// EconomyEntry is an Economy in a File.
type EconomyEntry struct {
	Race          string     `json:"race,omitempty"`
	Town          *TownEntry `json:"town,omitempty"`
	Gate          int        `json:"gate,omitempty"`
	Wage          int        `json:"wage,omitempty"`
	FirstWage     int        `json:"first_wage,omitempty"`
	Ravaged       int        `json:"ravaged,omitempty"`
	MaxWages      int        `json:"max_wages,omitempty"`
	Entertainment int        `json:"entertainment,omitempty"`
	Products      Tally      `json:"products,omitempty"`
	Wanted        Stalls     `json:"wanted,omitempty"`
	ForSale       Stalls     `json:"for_sale,omitempty"`
}

// TownEntry is a Town in a File.
type TownEntry struct {
	Name string `json:"name"`
	Size string `json:"size"`
}

// Stalls is one side of a market: an object in JSON, by the keys of items and races.
type Stalls []StallEntry

// StallEntry is a Stall in a File.
type StallEntry struct {
	Key    string `json:"-"`
	Amount int    `json:"amount"`
	Price  int    `json:"price"`
	// FirstPrice is left out if it is the Price.
	FirstPrice int `json:"first_price,omitempty"`
}

// MarshalJSON writes the stalls as an object.
func (s Stalls) MarshalJSON() ([]byte, error) {
	out := []byte{'{'}
	for i, entry := range s {
		if i > 0 {
			out = append(out, ',')
		}
		figures, _ := json.Marshal(entry) // plain data always encodes
		out = append(append(strconv.AppendQuote(out, entry.Key), ':'), figures...)
	}
	return append(out, '}'), nil
}

// UnmarshalJSON reads the stalls from an object.
func (s *Stalls) UnmarshalJSON(data []byte) error {
	var byKey map[string]StallEntry
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&byKey); err != nil {
		return err
	}
	*s = nil
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		entry := byKey[key]
		entry.Key = key
		*s = append(*s, entry)
	}
	return nil
}

// unless is n, or 0 if that is what leaving it out gives.
func unless(n, usual int) int {
	if n == usual {
		return 0
	}
	return n
}

func (e *Economy) entry() EconomyEntry {
	out := EconomyEntry{
		Race: rules.KeyOf(e.Race), Gate: e.Gate, Wage: e.Wage, FirstWage: unless(e.FirstWage, e.Wage), Ravaged: e.Ravaged, MaxWages: e.MaxWages,
		Entertainment: e.Entertainment, Products: tally(e.Products), Wanted: stallEntries(e.Wanted), ForSale: stallEntries(e.ForSale),
	}
	if e.Town.Size != nil {
		out.Town = &TownEntry{Name: e.Town.Name, Size: e.Town.Size.Key}
	}
	return out
}

func stallEntries(stalls []Stall) Stalls {
	entries := slices.Grow(Stalls(nil), len(stalls))
	for _, s := range stalls {
		entries = append(entries, StallEntry{Key: s.Ware().Key, Amount: s.Amount, Price: s.Price, FirstPrice: unless(s.FirstPrice, s.Price)})
	}
	return entries
}

func (im *importer) economy(e *EconomyEntry) Economy {
	rs := im.Rules
	out := Economy{Race: lookup(im, &rs.Races, "race", e.Race), Gate: im.bounded("gate", e.Gate, 0, maxNumber)}
	if !rs.HasLocalEconomy() {
		if e.Town != nil || e.Wage|e.MaxWages|e.Entertainment != 0 || len(e.Products)+len(e.Wanted)+len(e.ForSale) > 0 {
			im.fault("the ruleset has no towns, and its hexes no wage, max_wages, entertainment, products or market of their own")
		}
		return out
	}
	out.Wage, out.FirstWage = im.bounded("wage", e.Wage, 0, 2*maxWage), im.bounded("first_wage", cmp.Or(e.FirstWage, e.Wage), 0, maxWage)
	out.Ravaged = im.bounded("ravaged", e.Ravaged, 0, 2*maxWage)
	out.MaxWages, out.Entertainment = im.amount("max_wages", e.MaxWages), im.amount("entertainment", e.Entertainment)
	out.Products = lookupCounts(im, &rs.Items, "item", e.Products)
	out.Wanted, out.ForSale = im.stalls(e.Wanted), im.stalls(e.ForSale)
	if slices.ContainsFunc(out.Wanted, func(s Stall) bool { return s.Race != nil }) {
		im.fault("wanted has a race, and people can't be sold")
	}
	if e.Town != nil {
		out.Town = Town{Name: cmp.Or(e.Town.Name, "Town"), Size: lookup(im, &rs.Towns, "size of town", cmp.Or(e.Town.Size, "?"))}
	}
	return out
}

func (im *importer) stalls(entries Stalls) []Stall {
	stalls := slices.Grow([]Stall(nil), len(entries))
	for _, e := range entries {
		s := Stall{
			Race: im.Rules.Races.Find(e.Key), Amount: im.bounded(e.Key+": amount", e.Amount, 0, im.maxPeople),
			Price: im.bounded(e.Key+": price", e.Price, 0, im.ceiling(maxPrice)),
		}
		s.FirstPrice = im.bounded(e.Key+": first_price", cmp.Or(e.FirstPrice, s.Price), 0, im.ceiling(maxPrice))
		if s.Race == nil {
			s.Item = lookup(im, &im.Rules.Items, "item", e.Key)
		}
		if s.Race != nil || s.Item != nil {
			stalls = append(stalls, s)
		}
	}
	SortStalls(stalls)
	return stalls
}

// SortStalls puts a market in the order of reports: goods, then recruits, then leaders.
//
// Deprecated: only the engine needs it.
func SortStalls(stalls []Stall) {
	group := func(s Stall) int {
		switch {
		case s.Race == nil:
			return 0
		case !s.Race.Leader:
			return 1
		}
		return 2
	}
	slices.SortFunc(stalls, func(a, b Stall) int { return cmp.Or(group(a)-group(b), a.Ware().Index-b.Ware().Index) })
}
