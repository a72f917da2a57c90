package report

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// The sizes are in bytes, with the two that end a line in a mail.
const (
	// digestLimit leaves a mail room for a note above the digest, within 30 kB.
	digestLimit = 28_000
	// roomyTemplate is the most for a template with its comments, and barestTemplate without.
	roomyTemplate, barestTemplate = 12_000, 18_000
)

// Digest renders what a player must know of the turn, and the template, in under
// 30 kB. What doesn't fit is said to be in the full text, and whereabouts says where
// that is, as in "attached as report.txt". The rules must be those of its turn.
func (r *Report) Digest(rs *rules.Ruleset, whereabouts string) []byte {
	t := newText(r, rs)
	opening := t.capture(func() {
		t.heading()
		t.addAll("This is a digest. The whole report, with the map and every hex and unit, is ", whereabouts, ".").wrap("", "")
		t.blank()
	})
	realm, notices := r.Faction.realm(), r.notices(t.plans)
	var research []choice
	if len(realm.Research) == 0 {
		research = techChoices(rs, realm.CanResearch)
	}
	parts := []part{
		t.part(4, func() { t.attention(notices) }),
		t.part(1, t.result),
		t.part(4, t.firstTurn),
		t.part(2, t.errors),
		t.part(2, t.messages),
		t.part(2, t.battleTables),
		t.part(2, func() { t.happenings(notices) }),
		t.part(1, t.news),
		t.part(1, t.newRules),
		t.part(2, t.status),
		t.part(1, func() { t.choices("You can RESEARCH TECH, or name any later one:", research) }),
		t.part(1, func() { t.choices("You can ADOPT:", policyChoices(rs, realm.affordable())) }),
		t.part(1, func() { t.list("Offers that stand:", t.offers()) }),
		t.part(3, t.cityLines),
		t.part(3, t.stackLines),
	}
	template := t.digestTemplate()
	share(parts, digestLimit-mailSize(opening)-mailSize(template))
	out := opening
	for _, p := range parts {
		out = append(out, p.text...)
	}
	return append(out, template...)
}

func (t *text) newRules() {
	var names []string
	for _, d := range t.Descriptions {
		names = append(names, spacedKey(d.Key))
	}
	if len(names) > 0 {
		t.addAll("The whole report describes: ", listFirstFew(names), ".").wrap("", "  ")
		t.blank()
	}
}

// capture returns what write writes, and leaves the page empty.
func (t *text) capture(write func()) []byte {
	t.out = nil
	write()
	written := t.out
	t.out = nil
	return written
}

// digestTemplate is a whole template or none, as one that is cut short could be mailed back.
func (t *text) digestTemplate() []byte {
	if template := t.capture(t.template); mailSize(template) <= roomyTemplate {
		return template
	}
	bare := *t.Report
	bare.Faction.Template = TemplateShort
	short := newText(&bare, t.rules)
	if template := short.capture(short.template); mailSize(template) <= barestTemplate {
		return template
	}
	return t.capture(func() {
		t.add("Your template is too long for this mail. Copy it from the end of the whole report.").wrap("", "")
	})
}

func mailSize(text []byte) int { return len(text) + bytes.Count(text, []byte{'\n'}) }

// part is a section of the digest: a heading, entries and a blank line.
type part struct {
	text []byte
	// weight is its claim on the room, if there is too little for all.
	weight int
}

func (t *text) part(weight int, write func()) part { return part{t.capture(write), weight} }

// share cuts the parts to fit some room. What the smaller don't need goes to the larger.
func share(parts []part, room int) {
	weights := 0
	modestFirst := make([]*part, len(parts))
	for i := range parts {
		weights += parts[i].weight
		modestFirst[i] = &parts[i]
	}
	slices.SortStableFunc(modestFirst, func(a, b *part) int { return len(a.text)*b.weight - len(b.text)*a.weight })
	for _, p := range modestFirst {
		p.cut(room * p.weight / weights)
		room, weights = room-mailSize(p.text), weights-p.weight
	}
}

// cut keeps the heading and the first entries that fit, and counts the others.
func (p *part) cut(room int) {
	if mailSize(p.text) <= room {
		return
	}
	const noteSize = 80
	heading, entries := splitEntries(p.text)
	kept, size := 0, mailSize(heading)+noteSize
	for kept < len(entries) && size+mailSize(entries[kept]) <= room {
		size += mailSize(entries[kept])
		kept++
	}
	note := fmt.Appendf(nil, "  ... and %d more, left out here: see the whole report.\n\n", len(entries)-kept)
	p.text = slices.Concat(heading, slices.Concat(entries[:kept]...), note)
}

// splitEntries parts a section. A line that is indented further than the first entry continues one.
func splitEntries(section []byte) (heading []byte, entries [][]byte) {
	margin := 0
	for line := range bytes.Lines(section) {
		indent := len(line) - len(skipSpaces(line))
		switch {
		case heading == nil:
			heading = line
		case len(line) == 1:
		case len(entries) == 0:
			margin, entries = indent, [][]byte{slices.Clone(line)}
		case indent > margin:
			entries[len(entries)-1] = append(entries[len(entries)-1], line...)
		default:
			entries = append(entries, slices.Clone(line))
		}
	}
	return heading, entries
}
