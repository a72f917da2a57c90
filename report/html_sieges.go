package report

import (
	"fmt"

	"github.com/turnpost/turnpost/internal/english"
)

// blowView is a row of a siege's table.
type blowView struct {
	*Battle
	Attacker, Defender fighterView
	// Again is whether the row above has the same defender.
	Again bool
}

func (p *webPage) siegeView(s siege) battleView {
	whole := s.whole()
	winner, standing := s.outcome(whole)
	whole.Winner = winner
	v := p.battleView(whole)
	switch all := len(whole.Defenders.Units); {
	case winner == Undecided && standing == 0:
		v.Verdict.Text = bothFell
	case winner == Undecided && standing < all:
		v.Verdict.Text = fmt.Sprintf("Undecided: %d of the %d defenders held out.", standing, all)
	}
	shots := 0
	for i, b := range s {
		blow := blowView{Battle: b, Attacker: p.fighterView(b.Attackers.leader()), Defender: p.fighterView(b.Defenders.leader())}
		blow.Again = i > 0 && v.Blows[i-1].Defender.Name == blow.Defender.Name
		v.Blows = append(v.Blows, blow)
		v.Notes = append(v.Notes, b.Rounds[0].Notes...)
		if b.Shot {
			shots++
		}
	}
	assaults, target := len(s)-shots, whole.Defenders.leader().Name
	blows := textIf(shots > 0, english.Count(shots, "shot")) + textIf(shots > 0 && assaults > 0, " and ") + textIf(assaults > 0, english.Count(assaults, "assault"))
	if others := len(whole.Defenders.Units) - 1; others > 0 {
		target += " and " + english.Count(others, "other")
	}
	v.Headline = fmt.Sprintf("%s against %s in %s", blows, target, whole.Province)
	return v
}

// outcome says who won a siege, and how many of its defenders are unbeaten. It
// is won when the city falls, or all who fought on the other side do.
func (s siege) outcome(whole *Battle) (winner Outcome, standing int) {
	beaten, fallen := map[subject]bool{}, 0
	for _, b := range s {
		if b.Winner == AttackersWon && b.Defenders.leader().City != 0 {
			return AttackersWon, 0
		}
		if b.Winner == AttackersWon || b.Defenders.fell() {
			for _, f := range b.Defenders.Units {
				beaten[subject{f.ID, f.City}] = true
			}
		}
		if b.Attackers.fell() {
			fallen++
		}
	}
	standing = len(whole.Defenders.Units) - len(beaten)
	switch spent := fallen == len(whole.Attackers.Units); {
	case standing == 0 && !spent:
		return AttackersWon, 0
	case standing > 0 && spent:
		return DefendersWon, standing
	}
	return Undecided, standing
}
