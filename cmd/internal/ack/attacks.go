package ack

import (
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules/hex"
)

// Trial is one throw of a battle that has dice.
type Trial struct {
	Place   hex.Coord      `json:"place"`
	Terrain string         `json:"terrain"`
	Winner  report.Outcome `json:"winner"`
	// Losses are the attackers' dead, and Kills the defenders'.
	Losses int `json:"losses"`
	Kills  int `json:"kills"`
	// GuessedLevel is the skill that the enemy was taken to have with its weapons.
	// It is 0 against creatures and town guards, whose skill is in the rules.
	GuessedLevel int `json:"guessed_level"`
}

// Estimate is a fight of the strength model.
type Estimate struct {
	Place hex.Coord `json:"place"`
	// Shot is set if the defender can't strike back.
	Shot     bool     `json:"shot,omitempty"`
	Attacker Fighter  `json:"attacker"`
	Defender Fighter  `json:"defender"`
	Notes    []string `json:"notes,omitempty"`
}

// Fighter is one side of an Estimate.
type Fighter struct {
	Actor
	// HP are its hit points before the fight, and Damage those that it loses.
	HP     int `json:"hp"`
	Damage int `json:"damage"`
	// Base and Strength are in hundredths, before and after the Modifiers.
	Base      int               `json:"base_strength"`
	Strength  int               `json:"strength"`
	Modifiers []report.Modifier `json:"modifiers,omitempty"`
}

func (f forecast) attacks() (trials []Trial, estimates []Estimate) {
	for _, b := range f.Report.Battles {
		if f.rules.HasStrengthBattles() {
			estimates = append(estimates, Estimate{
				Place: b.Place, Shot: b.Shot, Attacker: f.fighter(b.Attackers), Defender: f.fighter(b.Defenders), Notes: b.Rounds[0].Notes,
			})
		} else {
			trials = append(trials, Trial{
				Place: b.Place, Terrain: b.Terrain, Winner: b.Winner, Losses: b.Attackers.Losses, Kills: b.Defenders.Losses, GuessedLevel: f.guessAt(b.Defenders),
			})
		}
	}
	return trials, estimates
}

// guessAt is the level that a side was taken to have, or 0 if the rules give that of all its soldiers.
func (f forecast) guessAt(side report.Side) int {
	for _, u := range side.Units {
		onlyCreatures := u.People == 0 && len(u.Creatures) > 0
		townGuard := u.Faction != 0 && u.Faction == f.Report.Guards
		if !onlyCreatures && !townGuard {
			return f.GuessedLevel
		}
	}
	return 0
}

func (f forecast) fighter(side report.Side) Fighter {
	first := side.Units[0]
	actor := f.unit(first.ID, first.Name)
	if first.City != 0 {
		actor = city(first.City, first.Name)
	}
	return Fighter{Actor: actor, HP: first.HP, Damage: side.Losses, Base: side.Base, Strength: side.Strength, Modifiers: side.Modifiers}
}
