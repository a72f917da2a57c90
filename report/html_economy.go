package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/rules"
)

// townWords are "Ford (village)", or "" for nil.
func townWords(rs *rules.Ruleset, t *Town) string {
	if t == nil {
		return ""
	}
	return t.Name + textIf(t.Size != "", " ("+find(&rs.Towns, t.Size).Name+")")
}

// peasantWords count a hex's peasants, with their race if they have one.
func (p *webPage) peasantWords(r *Region) string {
	if race := r.peasantRace(p.rules); race != "" {
		return fmt.Sprint(r.Peasants, " ", find(&p.rules.Races, race).Plural)
	}
	return fmt.Sprint(r.Peasants)
}

// localEconomy is a hex's own figures, as they were last seen.
func (p *webPage) localEconomy(r *Region) (l figureList) {
	l.add("Town", townWords(p.rules, r.Town))
	l.add("Peasants", textIf(r.Peasants > 0, p.peasantWords(r)))
	l.add("Tax", textIf(r.Money > 0, fmt.Sprintf("$%d", r.Money)))
	l.add("Wages", textIf(r.FoodLimit > 0, fmt.Sprintf("$%s, at most $%d in all", hundredths(10*r.WageTenths), r.FoodLimit)))
	l.add("Entertainment", textIf(r.Entertainment > 0, fmt.Sprintf("$%d", r.Entertainment)))
	l.add("For sale", p.stallWords(r.ForSale))
	l.add("Wanted", p.stallWords(r.Wanted))
	l.add("Gate", textIf(r.Gate > 0, fmt.Sprint("number ", r.Gate)))
	return l
}

func (p *webPage) stallWords(stalls []Stall) string {
	var parts []string
	for _, s := range stalls {
		ware := find(&p.rules.Items, s.Item)
		if s.Race != "" {
			ware = find(&p.rules.Races, s.Race)
		}
		parts = append(parts, fmt.Sprintf("%s at $%d", english.CountAs(s.Amount, ware.Name, ware.Plural), s.Price))
	}
	return strings.Join(parts, ", ")
}

// fleetWords are the figures of a fleet, with its load and crew if the reader owns it.
func (p *webPage) fleetWords(f *Fleet, aboard []Unit) string {
	fleet := rules.FleetOf(f.hulls(p.rules))
	speed := fmt.Sprint("speed ", fleet.Speed, textIf(fleet.Flies, ", flying"))
	if len(aboard) == 0 || aboard[0].Faction != p.Faction.ID {
		return speed
	}
	return fmt.Sprintf("load %d/%d, sailors %d/%d, %s", f.Load, fleet.Capacity, f.Sailors, fleet.Sailors, speed)
}

// gaitWords say what a unit weighs, and how it can go with that.
func (b Burden) gaitWords() string {
	var able []string
	for _, gait := range [...]struct {
		name     rules.Gait
		capacity int
	}{{rules.Fly, b.Fly}, {rules.Ride, b.Ride}, {rules.Walk, b.Walk}, {rules.Swim, b.Swim}} {
		if gait.capacity > 0 && gait.capacity >= b.Weight {
			able = append(able, fmt.Sprintf("%s with up to %d", gait.name, gait.capacity))
		}
	}
	if len(able) == 0 {
		return fmt.Sprintf("%d; too heavy to move, as it bears %d", b.Weight, max(b.Fly, b.Ride, b.Walk, b.Swim))
	}
	return fmt.Sprintf("%d; can %s", b.Weight, english.Or(able))
}

// choices adds what an own unit has been told to keep to, and what it has in hand.
func (p *webPage) choices(l *figureList, u *Unit) {
	var hulls []string
	for _, hull := range u.Unfinished {
		hulls = append(hulls, fmt.Sprintf("%s, which needs %d", find(&p.rules.Ships, hull.Key).Name, hull.Amount))
	}
	l.add("Unfinished", strings.Join(hulls, "; "))
	var skills []string
	for _, key := range u.CanStudy {
		skills = append(skills, find(&p.rules.Skills, key).Name)
	}
	l.addKeys("Can study", skills)
	l.addKeys("Takes first", slices.Concat(u.Weapons, u.Armor))
	l.add("Saved", textIf(u.SavedMoves > 0, english.Count(u.SavedMoves, "point")+" toward the "+u.SavedToward))
}

// structureType is that of a building, or an empty one.
func structureType(rs *rules.Ruleset, s *Structure) *rules.StructureType {
	return cmp.Or(rs.Structures.Find(s.Type), &rules.StructureType{})
}
