package report

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// noticeView is a line of the attention list.
type noticeView struct {
	Alert bool
	// Words are its text, in which the names of units and cities are links.
	Words []link
	// Pins lead to what it is about but does not name.
	Pins []link
}

// topics are where the page tells more of the notices that are about the whole faction.
var topics = map[NoticeKind]link{
	NoticeErrors:     {Anchor: "errors", Label: "errors"},
	NoticeMessage:    {Anchor: "messages", Label: "messages"},
	NoticeWar:        {Anchor: "ties", Label: "promises"},
	NoticeOffer:      {Anchor: "offers", Label: "offers"},
	NoticeNoResearch: {Anchor: "techs", Label: "techs"},
	NoticePolicy:     {Anchor: "policies", Label: "policies"},
	NoticeTreasury:   {Anchor: "faction", Label: "treasury"},
	NoticeUnhappy:    {Anchor: "faction", Label: "happiness"},
	NoticeSummon:     {Anchor: "orders", Label: "orders"},
}

func (p *webPage) attention() (views []noticeView) {
	for _, n := range p.Notices(p.rules) {
		views = append(views, p.noticeView(&n))
	}
	return views
}

func (p *webPage) noticeView(n *Notice) noticeView {
	words, named := p.linkNames(n.Text)
	view := noticeView{Words: words, Alert: slices.Contains([]NoticeKind{NoticeEnding, NoticeLoss, NoticeAttack, NoticeEvent, NoticeWar, NoticeThreat, NoticeHunger, NoticeFamine}, n.Kind)}
	pin := func(l link) {
		if l.Anchor != "" {
			view.Pins = append(view.Pins, l)
		}
	}
	pin(topics[n.Kind])
	for _, who := range n.subjects() {
		if !named[who] && len(view.Pins) < maxAlerts {
			pin(p.pieceLink(who))
		}
	}
	pin(p.placeLink(n.Place, 0, 0))
	if n.Event != nil && len(named)+len(view.Pins) == 0 {
		pin(link{Anchor: "events", Label: "events"})
	}
	return view
}

func (n *Notice) subjects() (all []subject) {
	for _, id := range n.Cities {
		all = append(all, subject{city: id})
	}
	for _, id := range n.Units {
		all = append(all, subject{unit: id})
	}
	return all
}

var pieceNumber = regexp.MustCompile(` (?:\(\d+\)|\[\d+\])`)

// linkNames cuts a text at the units and cities that it names. A number alone
// would not do, as factions and ships have them too.
func (p *webPage) linkNames(text string) (words []link, named map[subject]bool) {
	named = map[subject]bool{}
	done := 0
	for _, at := range pieceNumber.FindAllStringIndex(text, -1) {
		before, number := text[done:at[0]], text[at[0]:at[1]]
		id, _ := strconv.Atoi(strings.Trim(number, " ()[]"))
		who := subject{unit: id}
		if strings.HasSuffix(number, "]") {
			who = subject{city: id}
		}
		piece, listed := p.pieces[who]
		name := piece.name
		if !strings.HasSuffix(before, name) {
			name = sanitize(name)
		}
		if lead, found := strings.CutSuffix(before, name); listed && found {
			l := p.pieceLink(who)
			l.Label = name + number
			words, named[who], done = append(words, link{Label: lead}, l), true, at[1]
		}
	}
	return append(words, link{Label: text[done:]}), named
}
