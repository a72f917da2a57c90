package world

import (
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// people reads who is in a unit. Either the number or the races may be left out.
func (im *importer) people(u *Unit, e *UnitEntry) {
	rs := im.Rules
	u.Races, u.Creatures = lookupCounts(im, &rs.Races, "race", e.Races), lookupCounts(im, &rs.Creatures, "creature", e.Creatures)
	im.bounded("creatures", u.Soldiers(), 0, im.maxPeople)
	for _, folk := range u.Races {
		u.People += folk.N
		if folk.Of.Leader != u.OfLeaders() {
			im.fault("has leaders and other people, who don't mix")
		}
	}
	switch {
	case len(u.Races) == 0:
		u.AddPeople(rs.Company.Race, e.People)
	case e.People != 0 && e.People != u.People:
		im.fault("people is %d, but its races add up to %d", e.People, u.People)
	}
	im.bounded("people", u.People, 0, im.maxPeople)
}

// choices reads what a unit has been told to keep to, and what it has in hand.
func (im *importer) choices(u *Unit, e *UnitEntry) {
	rs := im.Rules
	u.Flags = e.Flags
	u.Reveal, u.Consume = im.extent("reveal", e.Reveal), im.extent("consume", e.Consume)
	if e.Spoils == "all" {
		u.Spoils = rules.SpoilsAll
	} else if e.Spoils != rules.SpoilsAll && !slices.Contains(rules.SpoilsChoices(), string(e.Spoils)) {
		im.fault("spoils is %q, expected one of %s", e.Spoils, strings.Join(rules.SpoilsChoices(), ", "))
	}
	u.Weapons, u.Armor = im.items(e.Weapons), im.items(e.Armor)
	u.Unfinished = lookupCounts(im, &rs.Ships, "ship", e.Unfinished)
	if e.SavedMoves != 0 {
		toward, ok := hex.ParseDirection(e.SavedToward)
		if !ok {
			im.fault("saved_toward is %q, expected a direction", e.SavedToward)
		}
		u.Saved = SavedMoves{Points: im.counter("saved_moves", e.SavedMoves, 0), Toward: toward}
	}

	if rs.HasLore() {
		u.CombatSkill = lookup(im, &rs.Skills, "skill", e.CombatSpell)
	} else {
		u.CombatSpell = lookup(im, &rs.Spells, "spell", e.CombatSpell)
	}
	if u.CombatSpell != nil && !u.CombatSpell.Combat() || u.CombatSkill != nil && u.CombatSkill.Special == nil {
		im.fault("%s is not a combat spell", e.CombatSpell)
	}
}

func (im *importer) extent(field string, e rules.Extent) rules.Extent {
	if e != rules.OfNone && e != rules.OfUnit && e != rules.OfFaction {
		im.fault("%s is %q, expected unit or faction", field, e)
	}
	return e
}

// items looks up a list, and keeps its order.
func (im *importer) items(keys []string) (items []*rules.Item) {
	for _, key := range keys {
		if item := lookup(im, &im.Rules.Items, "item", key); item != nil {
			items = append(items, item)
		}
	}
	return items
}

// PointsEntry is a faction's points in a File.
type PointsEntry struct {
	Martial int `json:"martial"`
	Magic   int `json:"magic"`
}

func (im *importer) points(e *PointsEntry) rules.Points {
	switch {
	case !im.Rules.HasPoints() && e != nil && !im.saved:
		im.fault("the ruleset has no faction points")
	case !im.Rules.HasPoints():
	case e == nil:
		return im.Rules.Points.Start
	default:
		most := im.ceiling(im.Rules.Points.Total)
		martial := im.bounded("points: martial", e.Martial, 0, most)
		return rules.Points{Martial: martial, Magic: im.bounded("points: magic", e.Magic, 0, most-martial)}
	}
	return rules.Points{}
}
