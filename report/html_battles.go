package report

import (
	"fmt"
	"html/template"

	"github.com/turnpost/turnpost/report/internal/hexmap"
)

type battleView struct {
	*Battle
	Headline, Spoils string
	Link             link
	Sides            [2]sideView
}

type sideView struct {
	*Side
	Role     string
	Won      bool
	Fighters []fighterView
}

type fighterView struct {
	Icon         template.HTML
	Name, Detail string
	Party        hexmap.Party
	// Before and After are in hit points or people.
	Before, After int
	Measure       string
}

func (p *webPage) battleView(b *Battle) battleView {
	verb := "attacks"
	if b.Shot {
		verb = "shoots at"
	}
	return battleView{
		Battle: b, Spoils: p.goods(b.Money, b.Loot), Link: p.hexLink(b.Place),
		Headline: fmt.Sprintf("%s %s %s in %s", b.Attackers.leader().Name, verb, b.Defenders.leader().Name, b.Province),
		Sides:    [2]sideView{p.sideView(&b.Attackers, "Attackers", b.Winner == AttackersWon), p.sideView(&b.Defenders, "Defenders", b.Winner == DefendersWon)},
	}
}

func (p *webPage) sideView(s *Side, role string, won bool) sideView {
	side := sideView{Side: s, Role: role, Won: won}
	for _, f := range s.Units {
		view := fighterView{Name: f.Name, Party: p.party(f.Faction), Before: f.People, Measure: "men"}
		if f.HP > 0 {
			view.Before, view.Measure = f.HP, "hits"
		}
		view.After = max(0, view.Before-f.Losses)
		if f.City != 0 {
			view.Name = fmt.Sprintf("%s [%d]", f.Name, f.City)
		} else if view.Icon = p.icon(f.Faction, f.Type); f.ID != 0 {
			view.Name = fmt.Sprintf("%s (%d)", f.Name, f.ID)
		}
		view.Detail = commas(only(f.City != 0, "city"), words(f.Type), p.goods(0, f.Items), only(f.Behind, "behind"))
		side.Fighters = append(side.Fighters, view)
	}
	return side
}
