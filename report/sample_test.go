package report

import (
	"testing"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

func loadRules(t *testing.T, name string) *rules.Ruleset {
	t.Helper()
	rs, err := rules.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return rs
}

// sample is a report that has a little of everything, under testdata/mod.
func sample(t *testing.T) (*Report, *rules.Ruleset) {
	t.Helper()
	r := &Report{
		Format: Format, Game: "Atlas", Turn: 14, LastTurn: 60, Ruleset: "mod", Address: "game@example.org", Deadline: "2024-01-13T20:00:00Z",
		Faction: Faction{
			ID: 1, Name: "Herons", Status: Playing, DefaultAttitude: "neutral", Attitudes: []Attitude{{2, "hostile"}}, Realm: sampleRealm(),
			Score: &Score{Points: 31, Parts: []ScorePart{{"cities", 10}, {"land", 21}}}, Initiative: 2,
		},
		Factions: []FactionName{{2, "Embers"}, {4, "Gulls"}, {NeutralFaction, "Free Cities"}, {BarbarianFaction, "Barbarians"}},
		Errors:   []Error{{Code: NotLeader, Unit: 12, Name: "Porters", Line: 7, Order: "move n", Text: "The unit follows Wardens (11)."}},
		Events: []Event{
			{Kind: GotMessage, Faction: 2, Message: "Yield.", Text: `A message from Embers (2): "Yield."`},
			{Kind: Fought, Unit: 11, Amount: 26, Place: &hex.Coord{X: 3, Y: 3}, Alert: true, Subject: OfUnit, Name: "Wardens", Deed: "Is attacked by Raiders (21) of Embers (2), and loses 26 hit points, leaving 74.", Text: "Wardens (11): Is attacked by Raiders (21) of Embers (2), and loses 26 hit points, leaving 74."},
			{Kind: Moved, Unit: 11, Origin: &hex.Coord{X: 2, Y: 4}, Place: &hex.Coord{X: 3, Y: 3}, Subject: OfUnit, Name: "Wardens", Deed: "Walks from grassland (2,4) in Fenmark to plain (3,3) in Fenmark.", Text: "Wardens (11): Walks from grassland (2,4) in Fenmark to plain (3,3) in Fenmark."},
			{Kind: Grew, City: 7, Amount: 2, Subject: OfCity, Name: "Ys", Deed: "Grows to 2 citizens.", Text: "Ys [7]: Grows to 2 citizens."},
		},
		Battles:      sampleBattles(),
		News:         []Article{{Text: "Travellers say that the pyramids have been finished."}, {Author: 2, Text: "The fens are ours."}},
		Descriptions: []Description{{Kind: "item", Key: "wood", Text: "Produced from the land."}},
		Regions:      sampleRegions(),
	}
	for i := range r.Regions {
		from := &r.Regions[i]
		for _, side := range hex.Directions {
			for _, to := range r.Regions {
				if from.Coord().Step(side) == to.Coord() {
					from.Exits = append(from.Exits, Exit{side.String(), to.X, to.Y, to.Terrain, to.Name, nil})
				}
			}
		}
	}
	return r, loadRules(t, "testdata/mod")
}

func sampleRealm() *Realm {
	return &Realm{
		Treasury: 320, Income: 70, Upkeep: 90, Yields: Yields{Science: 5, Culture: 2}, Happiness: -1, Luxuries: []string{"wine"}, AtWar: []int{2},
		Techs: []string{"agriculture", "mining"}, Science: 4, CanResearch: []Option{{Key: "astrology", Cost: 10}},
		Culture: 12, CanAdopt: []Option{{Key: "festivals", Cost: 10}}, Joy: 40, JoyNeeded: 500,
		Effects:     []Effect{{Source: "everyone", Text: "gives a free settler"}, {Source: "event", Key: "unrest", Text: "-20% production", TurnsLeft: 2}},
		GreatPeople: []Stockpile{{"great_general", 9, 50}}, Arrears: 310, Summons: 1,
		Offers: []Offer{
			{From: 4, To: 1, Gives: "peace 10 and unit 40", Wants: "200 silver", Notes: []string{"unit 40 is a company of 2 people"}, Turns: 2, Agree: "agree 4"},
			{From: 1, To: 2, Gives: "peace 5", Wants: "nothing", Turns: 3},
		},
		Ties: []Tie{{Faction: 4, Yours: Promises{Passage: 4, Friendship: 2}, Theirs: Promises{Notice: 1, Luxuries: []Loan{{"wine", 1}}}}},
	}
}

func sampleBattles() []Battle {
	raiders := Fighter{ID: 21, Name: "Raiders", Faction: 2, Type: "horseman", HP: 100, Losses: 35}
	return []Battle{{
		Place: hex.Coord{X: 3, Y: 3}, Terrain: "plain", Province: "Fenmark", Winner: Undecided,
		Attackers: Side{Leader: 21, Units: []Fighter{raiders}, Losses: 35, Base: 1200, Strength: 1200},
		Defenders: Side{
			Leader: 11, Units: []Fighter{{ID: 11, Name: "Wardens", Faction: 1, Type: "spearman", HP: 100, Losses: 26}}, Losses: 26,
			Base: 1100, Strength: 1353, Modifiers: []Modifier{{25, "hills"}, {-2, "unhappiness"}},
		},
		Rounds: []Round{{Number: 1, AttackerLosses: 35, DefenderLosses: 26}},
	}, {
		Place: hex.Coord{X: 1, Y: 5}, Terrain: "swamp", Province: "Fenmark", Shot: true, Winner: AttackersWon,
		Attackers: Side{Units: []Fighter{{City: 7, Name: "Ys", Faction: 1, HP: 220}}, Base: 1000, Strength: 1000},
		Defenders: Side{Leader: 31, Units: []Fighter{{ID: 31, Name: "Warrior", Faction: BarbarianFaction, Type: "warrior", HP: 20, Losses: 20}}, Losses: 20, Base: 800, Strength: 800},
		Rounds:    []Round{{Number: 1, DefenderLosses: 20, Notes: []string{"Warrior (31) is destroyed."}}},
	}}
}

func sampleMarket() *Market {
	return &Market{Volume: 14, Quotes: []Quote{{"iron", 60, 48}, {"horse", 45, 36}}}
}

func sampleCity() *City {
	return &City{ID: 7, Name: "Ys", Faction: 1, Population: 2, HP: 220, MaxHP: 220, Strength: 10, Market: sampleMarket(), Own: &Ledger{
		Rally: &hex.Coord{X: 3, Y: 3}, Capital: true, Buildings: []string{"palace"}, Worked: []hex.Coord{{X: 2, Y: 2}, {X: 3, Y: 3}},
		Yields: Yields{Food: 6, Production: 4, Gold: 7, Science: 5, Culture: 2},
		Food:   1, FoodNeeded: 7, Surplus: 2, Production: 3, Culture: 2, CultureNeeded: 5,
		Queue:   []Option{{"worker", 23, true}, {"monument", 13, false}},
		CanMake: []Option{{"worker", 23, true}, {"slinger", 10, true}, {"monument", 13, false}},
		Plan: Plan{Width: 14, Height: 2, Lots: []Lot{
			{"palace", 0, 0, 4, 2, true}, {"house", 5, 0, 1, 1, true}, {"granary", 7, 0, 2, 2, false}, {"house", 10, 0, 1, 1, true}, {"house", 12, 0, 1, 1, false},
		}},
	}}
}

func sampleRegions() []Region {
	wardens := Unit{
		ID: 11, Name: "Wardens", Description: "They keep the ford.", Faction: 1, Type: "spearman", HP: 74, Ongoing: "move to 5 3", Path: []hex.Coord{{X: 4, Y: 4}, {X: 5, Y: 3}},
		OnArrival: []string{"fortify"},
		Training:  &Training{Moves: 2, Level: 2, XP: 1, XPNeeded: 20, Picks: 1, CanChoose: []string{"shock_1", "drill_1"}},
	}
	porters := Unit{
		ID: 12, Name: "Porters", Faction: 1, Stack: 11, People: 4, Money: 90, Items: []Holding{{"wood", 10}}, Load: 10, Capacity: 20,
		Skills: []Skill{{"lumberjack", 1, 120}}, Default: "work", Orders: []string{"@claim 40"},
	}
	return []Region{
		{X: 2, Y: 2, Terrain: "plain", Name: "Fenmark", Sight: Seen, SeenTurn: 14, Resource: "wheat", Improvement: "farm", Pillaged: true, Owner: 1, Yields: Yields{Food: 2, Production: 1}},
		{X: 4, Y: 2, Terrain: "lava", Name: "Ashvale", Sight: Seen, SeenTurn: 14, Resource: "amber", Improvement: "shrine", Owner: 2, Units: []Unit{
			{ID: 21, Name: "Raiders", Faction: 2, Type: "horseman", HP: 65}, {ID: 22, Name: "Slinger", Faction: 2, Type: "slinger", HP: 100}, {ID: 23, Name: "Pedlars", People: 2},
		}},
		{X: 1, Y: 3, Terrain: "lagoon", Name: "Still Sea", Sight: Seen, SeenTurn: 14, Feature: "reeds", Owner: 1},
		{
			X: 3, Y: 3, Terrain: "plain", Name: "Fenmark", Sight: Present, SeenTurn: 14, Hills: true, Road: true, Rivers: []string{"northeast", "southeast"}, Owner: 1,
			Yields: Yields{Production: 2}, Peasants: 25, Money: 60, Wage: 12, FoodLimit: 300, Products: []Holding{{"stone", 20}}, Units: []Unit{wardens, porters},
		},
		{X: 5, Y: 3, Terrain: "desert", Name: "Ashvale", Sight: Seen, SeenTurn: 14, Owner: NeutralFaction, City: &City{
			ID: 9, Name: "Atlantis", Faction: NeutralFaction, Population: 10, HP: 300, MaxHP: 375, Strength: 30, Atlantis: true, Besieger: 2, Market: sampleMarket(),
			Plan: &Plan{Width: 4, Height: 1, Lots: []Lot{{"house", 0, 0, 1, 1, true}, {"granary", 2, 0, 2, 1, false}}},
		}},
		{
			X: 2, Y: 4, Terrain: "grassland", Name: "Fenmark", Sight: Present, SeenTurn: 14, Road: true, Owner: 1, City: sampleCity(), Peasants: 30, Money: 45, Wage: 12, FoodLimit: 300,
			Buildings: []Structure{{ID: 3, Name: "Keep", Description: "Damp.", Size: 10, Owner: 13}}, Ships: []Structure{{ID: 4, Name: "Eel", Type: "longboat", WorkLeft: 30}},
			Units: []Unit{
				{ID: 13, Name: "Slinger", Faction: 1, Building: 3, Type: "slinger", HP: 100, Training: &Training{Moves: 2, Level: 1, XPNeeded: 10, Fortified: 2}},
				{ID: 14, Name: "Worker", Faction: 1, Type: "worker", HP: 100, Ongoing: "improve farm", Training: &Training{Moves: 2, Level: 1, CanBuild: []string{"farm", "road"}, Task: "farm", Progress: 1}},
			},
		},
		{X: 4, Y: 4, Terrain: "tundra", Name: "Fenmark", Sight: Remembered, SeenTurn: 11, Feature: "forest", Camp: true, Yields: Yields{Food: 1, Production: 1}, Products: []Holding{{"wood", 20}}},
		{X: 1, Y: 5, Terrain: "swamp", Name: "Fenmark", Sight: Seen, SeenTurn: 14, Owner: 1, Yields: Yields{Food: 1}},
		{X: 5, Y: 5, Terrain: "desert", Name: "Ashvale", Sight: Remembered, SeenTurn: 9, Owner: 4, City: &City{
			ID: 8, Name: "Skerry", Faction: 4, Population: 3, HP: 230, MaxHP: 230, Strength: 11,
		}},
	}
}

// companySample is a report under rules without a realm.
func companySample(t *testing.T) (*Report, *rules.Ruleset) {
	t.Helper()
	bows := []Holding{{"longbow", 9}}
	return &Report{
		Format: Format, Game: "Atlas", Turn: 1, Faction: Faction{ID: 1, Name: "Herons", Status: Playing, New: true, DefaultAttitude: "neutral"},
		Battles: []Battle{{
			Terrain: "plain", Province: "Home", Winner: AttackersWon, Money: 40, Loot: []Holding{{"longbow", 1}},
			Attackers: Side{Leader: 1, Units: []Fighter{{ID: 1, Name: "Guard", Faction: 1, People: 12, Losses: 2}}, Losses: 2, Healed: 1},
			Defenders: Side{Units: []Fighter{{Name: "Peasants", People: 9, Items: bows, Losses: 9}}, Losses: 9},
			Rounds:    []Round{{Number: 1, AttackerLosses: 3, DefenderLosses: 5}, {Number: 2, DefenderLosses: 4, Notes: []string{"The attackers get a free round."}}},
		}},
		Regions: []Region{{
			Terrain: "plain", Name: "Home", Sight: Present, Peasants: 400, Money: 900, Wage: 15, FoodLimit: 1000,
			Exits: []Exit{{"northwest", -1, -1, "ocean", "Still Sea", nil}},
			Units: []Unit{{ID: 1, Name: "Guard", Faction: 1, People: 10, Spells: []string{"fireball"}, Suggested: []string{"study sword"}}},
		}},
	}, loadRules(t, "classic")
}
