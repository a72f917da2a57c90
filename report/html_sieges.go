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
	whole, last := s.whole(), s[len(s)-1]
	// One attacker's fall does not end a siege.
	if last.Winner == AttackersWon {
		whole.Winner = AttackersWon
	}
	v := p.battleView(whole)
	v.Verdict = v.verdict(last)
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
