package orders

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/hex"
)

// args reads the arguments of one order. It keeps the first mismatch and its
// position, so a form can be written as a plain list of reads. It also builds
// the order's canonical text.
type args struct {
	rules     *rules.Ruleset
	tokens    []token
	pos       int
	miss      mismatch
	canonical []byte
	factions  []int
	caution   string
}

// mismatch is where a form stopped fitting.
type mismatch struct {
	pos      int
	expected string
	// candidates gives the words that would have fitted, for a suggestion.
	candidates func() []string
	// listed is set if the candidates are few enough to name when none is close.
	listed bool
	// advice replaces the whole message.
	advice string
}

func (m mismatch) occurred() bool { return m.expected != "" || m.advice != "" }

func (a *args) fail(expected string, candidates func() []string) {
	if !a.miss.occurred() {
		a.miss = mismatch{pos: a.pos, expected: expected, candidates: candidates}
	}
}

// failListing is fail where other games have other names, so that the fault must give ours.
func (a *args) failListing(expected string, candidates func() []string) {
	if !a.miss.occurred() {
		a.miss = mismatch{pos: a.pos, expected: expected, candidates: candidates, listed: true}
	}
}

func (a *args) advise(advice string) {
	if !a.miss.occurred() {
		a.miss = mismatch{pos: a.pos, advice: advice}
	}
}

func (a *args) more() bool { return !a.miss.occurred() && a.pos < len(a.tokens) }

func (a *args) peek() string {
	if !a.more() {
		return ""
	}
	return a.tokens[a.pos].text
}

// take consumes n tokens, which were understood as the given text.
func (a *args) take(n int, understood string) {
	a.pos += n
	a.canonical = append(append(a.canonical, ' '), understood...)
}

// skip consumes the next word if it is one of the given spellings, the first
// of which is canonical.
func (a *args) skip(spellings ...string) bool {
	next := a.peek()
	for _, word := range spellings {
		if strings.EqualFold(next, word) {
			a.take(1, strings.ToLower(spellings[0]))
			return true
		}
	}
	return false
}

// word requires one of the given spellings.
func (a *args) word(spellings ...string) {
	first := spellings[0]
	if !a.skip(spellings...) {
		a.fail(first, func() []string { return []string{first} })
	}
}

var groupedDigits = regexp.MustCompile(`^\d{1,3}(,\d{3})+$`)

func (a *args) integer(what string, low int) int {
	word := a.peek()
	if strings.Contains(word, ",") && groupedDigits.MatchString(word) {
		word = strings.ReplaceAll(word, ",", "")
	}
	if word == "" || strings.ContainsFunc(word, func(r rune) bool { return (r < '0' || r > '9') && r != '+' && r != '-' }) {
		a.fail(what, nil)
		return 0
	}
	n, err := strconv.Atoi(word)
	if err != nil || n < low || n > MaxNumber {
		a.fail(fmt.Sprintf("%s from %d to %d", what, low, MaxNumber), nil)
		return 0
	}
	a.take(1, "")
	a.canonical = strconv.AppendInt(a.canonical, int64(n), 10)
	return n
}

func (a *args) atNumber() bool {
	next := a.peek()
	return next != "" && next[0] >= '0' && next[0] <= '9'
}

func (a *args) number() int        { return a.integer("a number", 0) }
func (a *args) id(what string) int { return a.integer(what, 1) }

func (a *args) faction() int {
	id := a.id("a faction number")
	a.factions = append(a.factions, id)
	return id
}

func (a *args) flag() bool {
	switch {
	case !a.more():
		a.take(0, "0")
		a.caution = "With no 1 after it, this means 0, which is off."
		return false
	case a.skip("0", "off", "no", "false", "none"):
		return false
	case a.skip("1", "on", "yes", "true"):
		return true
	}
	return a.integer("1 or 0", 0) != 0
}

func (a *args) direction() hex.Direction {
	d, ok := hex.ParseDirection(a.peek())
	if !ok {
		a.fail("a direction (N, NE, SE, S, SW or NW)", hex.DirectionNames)
		return 0
	}
	a.take(1, d.String())
	return d
}

// text reads the rest of the line. Outside quotes, _ stands for a space.
func (a *args) text(limit int) string {
	var words []string
	for ; a.more(); a.pos++ {
		word := a.peek()
		if !a.tokens[a.pos].quoted {
			word = strings.ReplaceAll(word, "_", " ")
		}
		words = append(words, word)
	}
	text := CleanText(strings.Join(words, " "), limit)
	a.take(0, `"`+text+`"`)
	return text
}

func (a *args) name() string {
	name := a.text(MaxName)
	if err := CheckName(name); err != nil {
		a.advise(err.Error())
	}
	return name
}

// CheckName says why text can't be the name of a faction, unit or place.
func CheckName(name string) error {
	switch {
	case name == "":
		return fmt.Errorf("the name is empty")
	case strings.ContainsAny(name, "()"):
		return fmt.Errorf("a name can't have parentheses")
	case name != CleanText(name, MaxName):
		return fmt.Errorf("a name has at most %d characters, with single spaces between its words and no double quotes or control characters", MaxName)
	}
	return nil
}

// maxNameWords is the most words that an unquoted name of a rule may have.
const maxNameWords = 5

// entry reads the name of something in a catalog, taking as many words as fit.
func entry[T rules.Named](a *args, catalog *rules.Catalog[T], what string) T {
	var none T
	for n := min(maxNameWords, len(a.tokens)-a.pos); n > 0 && a.more(); n-- {
		words := a.peek()
		if n > 1 {
			words = joinTokens(a.tokens[a.pos : a.pos+n])
		}
		if found := catalog.Find(words); found != none {
			a.take(n, found.Base().Key)
			return found
		}
	}
	a.fail(what, catalog.Keys)
	return none
}

func (a *args) item() *rules.Item   { return entry(a, &a.rules.Items, "an item") }
func (a *args) spell() *rules.Spell { return entry(a, &a.rules.Spells, "a spell") }

func (a *args) skill() *rules.Skill {
	if a.miss.occurred() {
		return nil
	}
	skill := entry(a, &a.rules.Skills, "a skill")
	a.miss.listed = skill == nil
	return skill
}

// UnitRef names a unit: by its ID, or by the Alias it was formed under this
// turn, by Faction or else by the one that gives the order.
type UnitRef struct {
	ID      int
	Alias   int
	Faction int
}

func (r UnitRef) String() string {
	switch {
	case r.Faction != 0:
		return fmt.Sprintf("faction %d new %d", r.Faction, r.Alias)
	case r.Alias != 0:
		return "new " + strconv.Itoa(r.Alias)
	}
	return strconv.Itoa(r.ID)
}

func replaced(refs []UnitRef, replace func(UnitRef) UnitRef) []UnitRef {
	list := slices.Clone(refs)
	for i, ref := range list {
		list[i] = replace(ref)
	}
	return list
}

func (a *args) unit() UnitRef {
	const alias = "the new unit's FORM number"
	switch {
	case a.skip("NEW"):
		return UnitRef{Alias: a.id(alias)}
	case a.skip("FACTION"):
		faction := a.faction()
		a.word("NEW")
		return UnitRef{Faction: faction, Alias: a.id(alias)}
	}
	return UnitRef{ID: a.id("a unit number")}
}

// list reads one or more of something.
func list[T any](a *args, read func() T) []T {
	items := []T{read()}
	for a.more() {
		items = append(items, read())
		if len(items) > maxList {
			a.advise(fmt.Sprintf("the list is longer than the limit of %d", maxList))
		}
	}
	return items
}
