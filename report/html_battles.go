package report

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/internal/english"
	"github.com/turnpost/turnpost/report/internal/hexmap"
)

// battleView is one battle, or a siege summed up as one.
type battleView struct {
	*Battle
	Anchor, Headline, Spoils string
	Link                     link
	Sides                    [2]sideView
	Verdict                  verdict
	// Toll says what each side lost.
	Toll string
	// Notes tell who fell or was taken, unless the rounds do.
	Notes []string
	// Blows are those of a siege.
	Blows []blowView
}

// verdict is how a battle ended. Its Tone is good or bad for the reader, or else empty.
type verdict struct{ Text, Tone string }

const bothFell = "Both sides fell."

type sideView struct {
	*Side
	Role    string
	Parties []hexmap.Party
	// Yours is whether the reader fought on it.
	Yours    bool
	Fighters []fighterView
}

type fighterView struct {
	Icon         template.HTML
	Name, Detail string
	// Before, After and Full are in hit points if Hits is set, and else in people.
	Before, After, Full int
	Hits                bool
}

// Was is how much of its bar the fighter had at first, in percent.
func (f fighterView) Was() int { return percent(f.Before, f.Full) }

func (p *webPage) fights() (views []battleView) {
	for i, s := range p.sieges() {
		var view battleView
		if len(s) == 1 {
			view = p.battleView(s[0])
		} else {
			view = p.siegeView(s)
		}
		view.Anchor = "b" + strconv.Itoa(i+1)
		p.listFallen(&view.Attackers, view.Anchor)
		p.listFallen(&view.Defenders, view.Anchor)
		views = append(views, view)
	}
	return views
}

func (p *webPage) battleView(b *Battle) battleView {
	verb := "attacks"
	if b.Shot {
		verb = "shoots at"
	}
	v := battleView{
		Battle: b, Spoils: goods(p.rules, b.Money, b.Loot), Link: p.hexLink(b.Place),
		Headline: fmt.Sprintf("%s %s %s in %s", b.Attackers.leader().Name, verb, b.Defenders.leader().Name, b.Province),
		Sides:    [2]sideView{p.sideView(&b.Attackers, "Attackers"), p.sideView(&b.Defenders, "Defenders")},
	}
	v.Verdict = v.verdict()
	v.Toll = strings.TrimSpace(v.Sides[0].toll() + " " + v.Sides[1].toll())
	if len(b.Rounds) == 1 {
		v.Notes = b.Rounds[0].Notes
	}
	return v
}

func (v *battleView) verdict() verdict {
	winners, losers := &v.Sides[0], &v.Sides[1]
	switch {
	case v.Winner == DefendersWon:
		winners, losers = losers, winners
	case v.Winner == AttackersWon:
	case v.Attackers.fell() && v.Defenders.fell():
		return verdict{Text: bothFell}
	default:
		return verdict{Text: "Undecided: the defenders still stand."}
	}
	switch {
	case winners.Yours:
		return verdict{"You won.", "good"}
	case losers.Yours:
		return verdict{"You were beaten.", "bad"}
	}
	return verdict{Text: winners.who() + " won."}
}

func (s *Side) fell() bool {
	return !slices.ContainsFunc(s.Units, func(f Fighter) bool { return f.Losses < f.HP+f.People })
}

// who names a side as the subject of a sentence.
func (s *sideView) who() string {
	switch {
	case s.Yours && len(s.Parties) == 1:
		return "You"
	case s.Yours:
		return "Your side"
	case len(s.Parties) == 1:
		return s.Parties[0].Name
	}
	return "The " + strings.ToLower(s.Role)
}

// toll is a sentence on what a side lost, or "".
func (s *sideView) toll() string {
	hits, men := 0, 0
	for _, f := range s.Units {
		hits, men = hits+f.HP, men+f.People
	}
	loss := english.Count(s.Losses, "man")
	if hits > 0 {
		loss = english.Count(s.Losses, "hit point") + textIf(men > 0, " and men")
	}
	return textIf(s.Losses > 0, s.who()+" lost "+loss+".")
}

func (p *webPage) sideView(s *Side, role string) sideView {
	side := sideView{Side: s, Role: role}
	listed := map[int]bool{0: true}
	for _, f := range s.Units {
		if !listed[f.Faction] {
			listed[f.Faction] = true
			side.Parties = append(side.Parties, p.party(f.Faction))
		}
	}
	side.Yours = p.Faction.ID != 0 && listed[p.Faction.ID]
	for i := range s.Units {
		f := &s.Units[i]
		view := p.fighterView(f)
		if len(side.Parties) > 1 && f.Faction != 0 {
			view.Detail = joinNonEmpty(view.Detail, p.party(f.Faction).Name)
		}
		side.Fighters = append(side.Fighters, view)
	}
	return side
}

func (p *webPage) fighterView(f *Fighter) fighterView {
	view := fighterView{Name: f.Name + f.number(), Icon: p.icon(f.Faction, f.Type), Before: cmp.Or(f.HP, f.People), Hits: f.HP > 0}
	if view.Hits {
		view.Full = fullHealth(p.rules)
	}
	if f.City != 0 {
		view.Icon, view.Full = template.HTML(p.Drawing.CityIcon(p.party(f.Faction))), 0
		if region := p.pieces[subject{city: f.City}].region; region != nil {
			view.Full = region.City.MaxHP
		}
	}
	view.After, view.Full = max(0, view.Before-f.Losses), max(view.Full, view.Before)
	view.Detail = joinNonEmpty(textIf(!strings.EqualFold(f.Name, spacedKey(f.Type)), spacedKey(f.Type)), goods(p.rules, 0, f.Items), textIf(f.Behind, "behind"))
	return view
}
