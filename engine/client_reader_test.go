package engine_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	. "github.com/turnpost/turnpost/engine/internal/gametest"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// reading is what a player's client takes from a text report. Like a client,
// the reader goes by how lines begin, and skips those that it does not know.
type reading struct {
	Turn, Faction, Errors, Events, Battles int
	Regions                                map[hex.Coord]*readRegion
	// Orders are the template's lines by unit, without those that it adds or carries.
	Orders map[int][]string
	// Faults are what would break a client.
	Faults []string
}

type readRegion struct {
	Exits      []hex.Coord
	Structures []int
	Units      []readUnit
	Gate       int
	// Town, Wanted and ForSale are read only where hexes list their markets.
	Town            string
	Wanted, ForSale []readStall
}

type readStall struct {
	Tag           string
	Amount, Price int
}

type readUnit struct {
	ID, Faction, Structure, Stack, People, Money int
	Own, Guard                                   bool
	// Spare is how much more an own unit could carry on foot, or if it only swims then so.
	Spare int
}

const (
	lineWidth      = 70
	statusHeader   = "Faction Status:"
	templateHeader = "Orders Template (Long Format):"
	regionsHeader  = "Unclaimed silver:"
)

var (
	sectionHeaders = []string{
		"Atlantis Report For:", statusHeader, "Errors during turn:", "Battles during turn:", "Events during turn:",
		"Skill reports:", "Item reports:", "Object reports:", "Declared Attitudes (", regionsHeader, templateHeader,
	}
	placeLine     = regexp.MustCompile(`^[^(]*\((-?\d+),(-?\d+)\) in\b`)
	statusLine    = regexp.MustCompile(`^[A-Z][\w ]*: \S`)
	unitStart     = regexp.MustCompile(`^[*-] +[^,:(]*\(\d+\)`)
	weights       = regexp.MustCompile(`\. Weight: (\d+)\. Capacity: \d+/\d+/(\d+)/(\d+)\. (?:Combat spell|Skills): `)
	exitLine      = regexp.MustCompile(`^(?:North|South)(?:east|west)? : [^()]+ \((-?\d+),(-?\d+)\) in \S`)
	ruleLine      = regexp.MustCompile(`^-{60}$`)
	structureLine = regexp.MustCompile(`^\+ [^:[]*\[(\d+)\] : `)
	battleLine    = regexp.MustCompile(`^[^()]+\(\d+\) attacks [^()]+ in [^()]+\(-?\d+,-?\d+\) in .*!$|^[^()]+\(\d+\) attacks [^()]+\(\d+\) in .*!$`)
	numbered      = regexp.MustCompile(`\((\d+)\)`)
	cityHeading   = regexp.MustCompile(`^city \d+$`)
	notTheUnits   = regexp.MustCompile(`^$|^[;#]|^@; Orders for turn|^city | ; default$| ; for the faction$`)
	stackedUnder  = regexp.MustCompile(`, stacked under (\d+)`)
	holding       = regexp.MustCompile(`, (?:(\d+) )?[a-z][\w' -]* \[(\w+)\]`)
	stall         = regexp.MustCompile(`(?:(\d+) )?[a-z][\w' -]* \[(\w+)\] at \$(\d+)[,.]`)
	containsTown  = regexp.MustCompile(`, contains ([^,[]+) \[\w+\]`)
	gateLine      = regexp.MustCompile(`^There is a Gate here \(Gate (\d+)\)\.$`)
	silver        = regexp.MustCompile(`, (?:(\d+) )?silver \[SILV\]`)
)

type textReader struct {
	reading
	rules     *rules.Ruleset
	lines     []string
	section   int
	region    *readRegion
	structure int
}

func readText(text string, rs *rules.Ruleset) reading {
	r := &textReader{rules: rs, lines: strings.Split(text, "\n"), section: -1}
	r.Regions, r.Orders = map[hex.Coord]*readRegion{}, map[int][]string{}
	for len(r.lines) > 0 {
		line := strings.TrimSpace(r.lines[0])
		if i := slices.IndexFunc(sectionHeaders, func(h string) bool { return strings.HasPrefix(line, h) }); i >= 0 {
			r.beginSection(i)
		} else if r.section >= 0 && sectionHeaders[r.section] == regionsHeader {
			r.regionLine(line)
		} else {
			r.freeLine(line)
		}
	}
	for _, region := range r.Regions {
		sortByID(region.Units)
	}
	return r.reading
}

func (r *textReader) fault(what, line string) { r.Faults = append(r.Faults, what+": "+line) }

func sortByID(units []readUnit) {
	slices.SortFunc(units, func(a, b readUnit) int { return a.ID - b.ID })
}

// isMarked takes what is not ASCII for spaces, as ALH does.
func isMarked(line string) bool {
	line = strings.TrimLeftFunc(line, func(r rune) bool { return r == ' ' || r > unicode.MaxASCII })
	return strings.HasPrefix(line, "- ") || strings.HasPrefix(line, "* ") || strings.HasPrefix(line, "+ ")
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// paragraph takes a line with those that are indented deeper, up to a marker, as
// long as each begins with a word that the one above had no room for.
func (r *textReader) paragraph() string {
	first, words := r.lines[0], []string{strings.TrimSpace(r.lines[0])}
	above := first
	for r.lines = r.lines[1:]; len(r.lines) > 0 && indentOf(r.lines[0]) > indentOf(first); r.lines = r.lines[1:] {
		line := strings.TrimSpace(r.lines[0])
		if word, _, _ := strings.Cut(line, " "); len(above)+1+len(word) <= lineWidth {
			break
		}
		if placeLine.MatchString(line) {
			r.fault("a wrapped line like a header", line)
		}
		above = r.lines[0]
		if isMarked(line) || slices.ContainsFunc(sectionHeaders, func(h string) bool { return strings.HasPrefix(line, h) }) {
			break
		}
		words = append(words, line)
	}
	return strings.Join(words, " ")
}

func (r *textReader) beginSection(i int) {
	if i <= r.section {
		r.fault("a section out of order", r.lines[0])
	}
	r.section, r.lines = i, r.lines[1:]
	switch sectionHeaders[i] {
	case "Atlantis Report For:":
		r.Faction = captured(numbered, r.paragraph(), 0)
		r.date(r.paragraph())
	case "Errors during turn:":
		r.Errors = r.entries()
	case "Events during turn:":
		r.Events = r.entries()
	case templateHeader:
		r.template()
	}
}

// date counts turns from January, Year 1, which is turn 0.
func (r *textReader) date(line string) {
	name, year, _ := strings.Cut(line, ", Year ")
	month, badMonth := time.Parse("January", name)
	years, badYear := strconv.Atoi(year)
	if badMonth != nil || badYear != nil || years < 1 {
		r.fault("no date", line)
	}
	r.Turn = 12*(years-1) + int(month.Month()) - 1
}

func (r *textReader) entries() (n int) {
	for ; len(r.lines) > 0 && r.lines[0] != ""; n++ {
		if entry := r.paragraph(); placeLine.MatchString(entry) {
			r.fault("an entry like a header", entry)
		}
	}
	return n
}

func (r *textReader) freeLine(line string) {
	if isMarked(line) {
		r.fault("a marker outside the regions", line)
	}
	if placeLine.MatchString(line) {
		r.fault("a free line that opens a region", line)
	}
	switch section := sectionHeaders[max(0, r.section)]; {
	case section == "Battles during turn:" && line != "":
		if battleLine.MatchString(r.paragraph()) {
			r.Battles++
		}
	case section == statusHeader && line != "":
		if !statusLine.MatchString(r.paragraph()) {
			r.fault("no figure, but in the status", line)
		}
	default:
		r.lines = r.lines[1:]
	}
}

func (r *textReader) regionLine(line string) {
	switch {
	case r.region != nil && exitLine.MatchString(line):
		r.region.Exits = append(r.region.Exits, coordIn(exitLine, r.paragraph()))
	case r.region != nil && strings.HasPrefix(line, "+ "):
		r.structure = captured(structureLine, r.paragraph(), 0)
		r.region.Structures = append(r.region.Structures, r.structure)
	case r.region != nil && isMarked(line):
		r.unit(r.paragraph())
	case r.region != nil && gateLine.MatchString(line):
		r.region.Gate = captured(gateLine, r.paragraph(), 0)
	case r.rules.HasListedMarkets() && strings.HasPrefix(line, "Wanted: "):
		r.region.Wanted = readStalls(r.paragraph())
	case r.rules.HasListedMarkets() && strings.HasPrefix(line, "For Sale: "):
		r.region.ForSale = readStalls(r.paragraph())
	case indentOf(r.lines[0]) == 0 && placeLine.MatchString(line):
		header := r.paragraph()
		r.region, r.structure = &readRegion{}, 0
		r.Regions[coordIn(placeLine, header)] = r.region
		if town := containsTown.FindStringSubmatch(header); town != nil && r.rules.HasListedMarkets() {
			r.region.Town = town[1]
		}
		if !ruleLine.MatchString(r.lines[0]) {
			r.fault("a region without dashes", line)
		}
		r.lines = r.lines[1:]
	default:
		r.checkDashes(line)
		r.freeLine(line)
	}
}

func readStalls(text string) (stalls []readStall) {
	for _, found := range stall.FindAllStringSubmatch(text, -1) {
		stalls = append(stalls, readStall{found[2], atoi(cmp.Or(found[1], "1")), atoi(found[3])})
	}
	return stalls
}

// people counts by the tags of the races, ahead of the sentences on an own unit.
func (r *textReader) people(facts string) (n int) {
	facts, _, _ = strings.Cut(facts, ". Weight: ")
	for _, found := range holding.FindAllStringSubmatch(facts, -1) {
		if found[2] == "MAN" || r.rules.Races.Find(found[2]) != nil {
			n += atoi(cmp.Or(found[1], "1"))
		}
	}
	return n
}

func (r *textReader) checkDashes(text string) {
	if strings.Contains(text, strings.Repeat("-", 13)) {
		r.fault("a rule of dashes", text)
	}
}

func (r *textReader) unit(text string) {
	r.checkDashes(text)
	numbers := numbered.FindAllStringSubmatchIndex(text, 2)
	if !unitStart.MatchString(text) {
		r.fault("a unit without a number", text)
		return
	}
	rest := text[numbers[0][1]:]
	facts, _, _ := strings.Cut(rest, ";")
	u := readUnit{
		ID: captured(numbered, text, 0), Faction: captured(numbered, rest, 0), Structure: r.structure,
		Own: text[0] == '*', Guard: strings.HasPrefix(rest, ", on guard,"),
	}
	if u.Faction != 0 {
		_, facts, _ = strings.Cut(facts, fmt.Sprintf("(%d)", u.Faction))
	}
	u.Stack, u.People, u.Money = captured(stackedUnder, facts, 0), r.people(facts), captured(silver, facts, 1)
	if found := weights.FindStringSubmatch(text); u.Own && found == nil {
		r.fault("an own unit without a weight", text)
	} else if u.Own {
		u.Spare = cmp.Or(atoi(found[2]), atoi(found[3])) - atoi(found[1])
	}
	r.region.Units = append(r.region.Units, u)
}

func (r *textReader) template() {
	id := 0
	for _, line := range r.lines {
		number, isHeading := strings.CutPrefix(line, "unit ")
		switch {
		case isHeading:
			id = atoi(number)
			r.Orders[id] = nil
		case cityHeading.MatchString(line) && id != 0:
			r.fault("a city's block in a unit's", line)
		case placeLine.MatchString(line) && line[0] >= 'a':
			r.fault("an order that opens a region", line)
		case id != 0 && !notTheUnits.MatchString(line):
			r.Orders[id] = append(r.Orders[id], strings.TrimSpace(line))
		}
	}
	r.lines = nil
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// captured is a pattern's number: 0 without a match, implied if left out.
func captured(pattern *regexp.Regexp, text string, implied int) int {
	match := pattern.FindStringSubmatch(text)
	if match == nil {
		return 0
	}
	if n, err := strconv.Atoi(match[1]); err == nil {
		return n
	}
	return implied
}

func coordIn(pattern *regexp.Regexp, text string) hex.Coord {
	found := pattern.FindStringSubmatch(text)
	return hex.Coord{X: atoi(found[1]), Y: atoi(found[2])}
}

// headlines counts a report's battles, but one faction's blows in one hex as one.
func headlines(r *report.Report) (n int) {
	fronts := map[[3]int]bool{}
	for _, b := range r.Battles {
		if len(b.Attackers.Units) == 0 {
			continue // an assassination has only its headline, which names no attacker
		}
		if attacker := b.Attackers.Units[0]; attacker.HP > 0 {
			fronts[[3]int{b.Place.X, b.Place.Y, attacker.Faction}] = true
		} else {
			n++
		}
	}
	return n + len(fronts)
}

// readJSON is what the reader should find, going by the JSON report.
func readJSON(r *report.Report, rs *rules.Ruleset) reading {
	found := reading{
		Turn: r.Turn, Faction: r.Faction.ID, Errors: len(r.Errors), Events: len(r.Events), Battles: headlines(r),
		Regions: map[hex.Coord]*readRegion{}, Orders: map[int][]string{},
	}
	for _, region := range r.Regions {
		if region.Sight == report.Remembered {
			continue
		}
		read := &readRegion{Gate: region.Gate, Wanted: stallsOf(region.Wanted, rs), ForSale: stallsOf(region.ForSale, rs)}
		if region.Town != nil {
			read.Town = region.Town.Name
		}
		found.Regions[region.Coord()] = read
		for _, exit := range region.Exits {
			read.Exits = append(read.Exits, exit.Coord())
		}
		for _, s := range slices.Concat(region.Buildings, region.Ships) {
			read.Structures = append(read.Structures, s.ID)
		}
		for _, u := range region.Units {
			if u.Faction == report.BarbarianFaction || u.Faction == report.NeutralFaction {
				u.Faction = 0
			}
			spare := u.Capacity - u.Load
			if rs.HasGaits() {
				spare = cmp.Or(u.Burden.Walk, u.Burden.Swim) - u.Burden.Weight
			}
			read.Units = append(read.Units, readUnit{
				ID: u.ID, Faction: u.Faction, Structure: u.Building + u.Ship, Stack: u.Stack, Spare: spare,
				People: u.People + min(1, len(u.Type)), Money: u.Money, Own: u.Faction == r.Faction.ID, Guard: u.Guard,
			})
		}
		sortByID(read.Units)
	}
	if r.Faction.Status != report.Playing {
		return found
	}
	for _, u := range r.OwnUnits() {
		found.Orders[u.ID] = nil
		for _, line := range slices.Concat(u.Orders, u.Suggested, []string{u.Ongoing}, u.OnArrival) {
			if line != "" {
				found.Orders[u.ID] = append(found.Orders[u.ID], strings.TrimSpace(line))
			}
		}
	}
	return found
}

func stallsOf(stalls []report.Stall, rs *rules.Ruleset) (read []readStall) {
	for _, s := range stalls {
		if s.Race != "" {
			read = append(read, readStall{rs.Races.Find(s.Race).Tag, s.Amount, s.Price})
		} else {
			read = append(read, readStall{rs.Items.Find(s.Item).Tag, s.Amount, s.Price})
		}
	}
	return read
}

// reworded has its orders in the clients' words, as the text may have them where the JSON has not.
func (r reading) reworded(rs *rules.Ruleset) reading {
	for _, lines := range r.Orders {
		for i, line := range lines {
			lines[i] = orders.ForClients(line, rs)
		}
	}
	return r
}

// wantReadable checks that clients find in the text what the JSON holds, and
// that the text, sent back, is the template's envelope and no other.
func wantReadable(t T, r *report.Report, rs *rules.Ruleset) {
	t.Helper()
	decoded, err := report.Parse(r.JSON())
	Must(t, err)
	text := string(r.Text(rs))
	Want(t, text+"\nas a client reads it", readText(text, rs).reworded(rs), readJSON(decoded, rs).reworded(rs))
	var got, template []string
	for _, e := range orders.Split(text) {
		got = append(got, fmt.Sprint(e.Faction, " ", e.Password))
	}
	if r.Faction.Status == report.Playing {
		template = []string{fmt.Sprint(r.Faction.ID, " ", report.PasswordPlaceholder)}
	}
	Want(t, text+"\nenvelopes", got, template)
}
