package report

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"
	"sync"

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
	Yours bool
	// hidden is whether the faction of some unit is.
	hidden   bool
	Fighters []fighterView
}

type fighterView struct {
	Icon         template.HTML
	Name, Detail string
	// Before, After and Full are in hit points if Hits is set, and else in people.
	Before, After, Full int
	Hits                bool
	// Named is whether Detail says what its soldiers are.
	Named bool
}

// Was is how much of its bar the fighter had at first, in percent.
func (f fighterView) Was() int { return percent(f.Before, f.Full) }

func (p *webPage) fights() (views []battleView) {
	own := sync.OnceValue(p.ownFighters)
	for i, s := range p.sieges() {
		var view battleView
		if len(s) == 1 {
			b := *s[0]
			p.claim(&b.Attackers, own)
			p.claim(&b.Defenders, own)
			view = p.battleView(&b)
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
	if b.onlyHeadline() {
		return battleView{
			Battle: b, Link: p.hexLink(b.Place), Verdict: verdict{Text: "The assassin was not seen."},
			Headline: fmt.Sprintf("%s is assassinated in %s", b.Defenders.leader().Name, b.Province),
		}
	}
	v := battleView{
		Battle: b, Spoils: goods(p.rules, b.Money, b.Loot), Link: p.hexLink(b.Place),
		Headline: fmt.Sprintf("%s %s %s in %s", b.Attackers.leader().Name, verb, b.Defenders.leader().Name, b.Province),
		Sides:    [2]sideView{p.sideView(&b.Attackers, "Attackers"), p.sideView(&b.Defenders, "Defenders")},
	}
	v.Verdict = v.verdict()
	if b.Winner == Undecided && p.rules.HasRouts() {
		v.Verdict.Text = "A draw: neither side fights or moves again this month."
	}
	v.Toll = strings.TrimSpace(v.Sides[0].toll() + " " + v.Sides[1].toll())
	if len(b.Rounds) == 1 {
		v.Notes = b.Rounds[0].Notes
	}
	if b.routed() {
		v.Notes = []string{"The losers were routed."}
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
	return !slices.ContainsFunc(s.Units, func(f Fighter) bool { return f.Losses < f.HP+f.soldiers() })
}

// who names a side as the subject of a sentence.
func (s *sideView) who() string {
	switch {
	case s.Yours && len(s.Parties) == 1 && !s.hidden:
		return "You"
	case s.Yours:
		return "Your side"
	case len(s.Parties) == 1 && !s.hidden:
		return s.Parties[0].Name
	}
	return "The " + strings.ToLower(s.Role)
}

// toll is a sentence on what a side lost, or "".
func (s *sideView) toll() string {
	hits, men, noun := 0, 0, "man"
	for _, f := range s.Units {
		hits, men = hits+f.HP, men+f.People
		if len(f.Races)+len(f.Creatures) > 0 {
			noun = "soldier"
		}
	}
	loss := english.Count(s.Losses, noun)
	if hits > 0 {
		loss = english.Count(s.Losses, "hit point") + textIf(men > 0, " and men")
	}
	return textIf(s.Losses > 0, s.who()+" lost "+loss+".")
}

func (p *webPage) sideView(s *Side, role string) sideView {
	side := sideView{Side: s, Role: role}
	listed := map[int]bool{}
	for _, f := range s.Units {
		if !listed[f.Faction] && (f.Faction != 0 || f.ID != 0) {
			listed[f.Faction] = true
			side.Parties = append(side.Parties, p.party(f.Faction))
		}
	}
	side.Yours = s.Own || p.Faction.ID != 0 && listed[p.Faction.ID]
	side.hidden = listed[0]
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

// ownFighters has the units that the reader has, or that have lost soldiers of its.
func (r *Report) ownFighters() map[int]bool {
	own := map[int]bool{}
	for _, u := range r.OwnUnits() {
		own[u.ID] = true
	}
	for i := range r.Events {
		if e := &r.Events[i]; e.Kind == Fell {
			own[e.Unit] = true
		}
	}
	return own
}

// claim gives the reader's faction to those of its units that the enemy could not place.
func (r *Report) claim(s *Side, own func() map[int]bool) {
	if !s.Own {
		return
	}
	s.Units = slices.Clone(s.Units)
	for i := range s.Units {
		if own()[s.Units[i].ID] {
			s.Units[i].Faction = r.Faction.ID
		}
	}
}

// fighterIcon is the one that the unit has on the map.
func (p *webPage) fighterIcon(f *Fighter) template.HTML {
	u := f.company()
	u.Faction, u.Type = f.Faction, f.Type
	return template.HTML(p.Drawing.Icon(p.party(f.Faction), p.look(u)))
}

func (p *webPage) fighterView(f *Fighter) fighterView {
	view := fighterView{Name: f.Name + f.number(), Icon: p.fighterIcon(f), Before: cmp.Or(f.HP, f.soldiers()), Hits: f.HP > 0}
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
	kind := textIf(!strings.EqualFold(f.Name, spacedKey(f.Type)), spacedKey(f.Type))
	if len(f.Races)+len(f.Creatures) > 0 {
		kind, view.Named = f.company().label(p.rules), true
	}
	details := []string{kind, goods(p.rules, 0, f.Items)}
	for _, level := range f.Levels {
		details = append(details, levelOf(p.rules, level))
	}
	view.Detail = joinNonEmpty(append(details, textIf(f.Behind, "behind"))...)
	return view
}
