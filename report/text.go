package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnpost/turnpost/internal/factionid"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// text renders a report in the layout that Atlantis clients read.
type text struct {
	page
	*Report
	rules *rules.Ruleset
	glossary
	// reader is the reader's name and number.
	reader string
	// cities is for the exits, which name them.
	cities map[hex.Coord]*City
	// headlines counts the battles of each pair of names.
	headlines map[[2]int]int
	plans     planner
	// reworded remembers how order lines are written for clients.
	reworded map[string]string
}

func newText(r *Report, rs *rules.Ruleset) *text {
	t := &text{Report: r, rules: rs, glossary: newGlossary(rs), plans: newPlanner(rs), reworded: map[string]string{}}
	t.paragraph = make([]byte, 0, 4*pageWidth)
	t.reader = string(t.factionByName(r.Faction.ID).paragraph)
	t.paragraph = t.paragraph[:0]
	return t
}

// Text renders the report for people and for their Atlantis clients, with an
// order template at its end. The rules must be those of its turn.
func (r *Report) Text(rs *rules.Ruleset) []byte { return r.AppendText(nil, rs) }

// AppendText is Text for a caller that has a buffer to spare.
func (r *Report) AppendText(buffer []byte, rs *rules.Ruleset) []byte {
	t := newText(r, rs)
	t.out = buffer
	t.heading()
	t.attention(r.notices(t.plans))
	t.result()
	t.firstTurn()
	// Clients take all from here to the next section that they know for the status.
	t.status()
	t.errors()
	t.battles()
	t.events()
	t.endEvents()
	t.describedRules()
	t.attitudes()
	t.realm()
	t.news()
	t.drawMap()
	t.sightings()
	t.regions()
	t.template()
	return t.out
}

// gameDate is the month and year of a turn's report. The first, of turn 0, is
// January, Year 1.
func gameDate(turn int) string {
	return time.Month(turn%12+1).String() + ", Year " + strconv.Itoa(turn/12+1)
}

// NameOf returns the name of the reader or of a faction that it knows.
func (r *Report) NameOf(faction int) string {
	if faction == r.Faction.ID {
		return r.Faction.Name
	}
	if i, ok := slices.BinarySearchFunc(r.Factions, faction, func(f FactionName, id int) int { return cmp.Compare(f.ID, id) }); ok {
		return r.Factions[i].Name
	}
	return "Faction " + strconv.Itoa(faction)
}

// faction adds a faction's name and number.
func (t *text) faction(id int) *page {
	if id == t.Faction.ID {
		return t.add(t.reader)
	}
	return t.factionByName(id)
}

// factionByName leaves out the number of a faction that nobody plays, which no
// order takes. To clients its units are then of a hidden faction.
func (t *text) factionByName(id int) *page {
	if factionid.NobodyPlays(id) {
		return t.add(field(t.NameOf(id)))
	}
	return t.named(t.NameOf(id), id)
}

func (t *text) heading() {
	t.line("Atlantis Report For:")
	t.faction(t.Faction.ID)
	if p := t.Faction.Points; p != nil {
		t.add(" (Martial ").number(p.Martial).add(", Magic ").number(p.Magic).add(")")
	}
	t.unwrappedName()
	t.line(gameDate(t.Turn))
	t.blank()
	t.addAll("Game: ", sanitize(t.Game), ", turn ").number(t.Turn).addAll(". ", t.nextOrders()).wrap("", "  ")
	t.blank()
}

// nextOrders says where and by when to send orders.
func (r *Report) nextOrders() string {
	if r.Revealed {
		return "THE GAME MASTER'S VIEW, WITHOUT FOG OF WAR: NOT FOR PLAYERS."
	}
	if r.Faction.Status != Playing {
		return "This is your last report."
	}
	text := "Send orders for turn " + strconv.Itoa(r.Turn+1)
	if r.Address != "" {
		text += " to " + r.Address
	}
	if deadline, err := time.Parse(time.RFC3339, r.Deadline); err == nil {
		return text + " by " + deadline.Format("Monday 2 January 2006, 15:04 (UTC-07:00)") + "."
	}
	return text + "."
}

func (t *text) attention(items []Notice) {
	if len(items) == 0 {
		return
	}
	t.line("Needs your attention:")
	for _, item := range items {
		t.add(withoutRules(item.Text)).wrap("  ! ", "    ")
	}
	t.blank()
}

func (t *text) status() {
	t.line("Faction Status:")
	for _, figure := range t.figures(t.rules) {
		t.addAll(figure.Label, ": ", figure.Value).wrap("", "  ")
	}
	t.blank()
}

func (t *text) firstTurn() {
	if !t.Faction.New {
		return
	}
	t.line("Your first turn:")
	for i, step := range t.firstSteps(t.rules) {
		t.add(step).wrap("  "+strconv.Itoa(i+1)+". ", "     ")
	}
	t.blank()
}

func (t *text) errors() {
	if len(t.Errors) == 0 {
		return
	}
	t.line("Errors during turn:")
	for _, e := range t.Errors {
		t.add(e.String()).wrap("", "  ")
	}
	t.blank()
}

// String words the error with its unit, line and order.
func (e Error) String() string {
	var p page
	switch {
	case e.Unit != 0:
		p.named(cmp.Or(e.Name, "Unit"), e.Unit).add(": ")
	case e.City != 0:
		p.addAll(sanitize(cmp.Or(e.Name, "City")), " [").number(e.City).add("]: ")
	}
	return string(p.add(e.Detail()).paragraph)
}

// Detail is String without the unit or city.
func (e Error) Detail() string {
	var p page
	if e.Line != 0 {
		p.add("Line ").number(e.Line).add(", ")
	}
	if e.Order != "" {
		p.addAll(`"`, sanitize(e.Order), `": `)
	}
	return string(p.add(withoutRules(e.Text)).paragraph)
}

func (t *text) events() {
	if len(t.Events) == 0 {
		return
	}
	t.line("Events during turn:")
	for i := range t.Events {
		t.event(&t.Events[i]).wrap("", "  ")
	}
	t.blank()
}

// endEvents comes before descriptions that are all of objects, whose heading some clients would take for an event.
func (t *text) endEvents() {
	objects := describedSections[len(describedSections)-1].kinds
	isOther := func(d Description) bool { return !slices.Contains(objects, d.Kind) }
	if len(t.Events) > 0 && len(t.Descriptions) > 0 && !slices.ContainsFunc(t.Descriptions, isOther) {
		t.line("Item reports:")
		t.blank()
	}
}

func (t *text) event(e *Event) *page {
	// A message ends its event, in quotes, and is a player's words.
	if e.Kind == GotMessage {
		if before, ok := strings.CutSuffix(e.Text, e.Message+`"`); ok {
			return t.addAll(withoutRules(before), sanitize(e.Message), `"`)
		}
	}
	t.hasPlaces = e.Kind == Moved
	return t.add(withoutRules(e.Text))
}

// find returns a rule by key, or a stand-in if the rules have changed since.
func find[T rules.Named](catalog *rules.Catalog[T], key string) *rules.Entry {
	var none T
	if entry := catalog.Find(key); entry != none {
		return entry.Base()
	}
	return &rules.Entry{Key: key, Name: key, Plural: key}
}

// tag is a word that orders accept for the rule.
func tag(e *rules.Entry) string {
	if e.Tag != "" {
		return e.Tag
	}
	return strings.ToUpper(e.Key)
}

func (t *text) attitudes() {
	t.addAll("Declared Attitudes (default ", rules.Title(t.Faction.DefaultAttitude), "):").unwrapped()
	for _, name := range rules.AttitudeNames() {
		t.addAll(rules.Title(name), " : ")
		separator := ""
		for _, a := range t.Faction.Attitudes {
			if a.Attitude == name {
				t.add(separator)
				t.faction(a.Faction)
				separator = ", "
			}
		}
		if separator == "" {
			t.add("none")
		}
		t.add(".").wrap("", "  ")
	}
	t.blank()
	t.add("Unclaimed silver: ").number(cmp.Or(t.Faction.Unclaimed, t.Faction.realm().Treasury)).add(".").unwrapped()
	t.blank()
}
