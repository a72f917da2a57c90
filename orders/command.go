package orders

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/turnpost/turnpost/rules"
	"github.com/turnpost/turnpost/rules/spelling"
)

// Command is one order as it was given.
type Command struct {
	Spec  *Spec
	Order Order
	// Line is 0 for an order that was not in this turn's mail.
	Line int
	// Text is the line as written, and Understood its canonical form.
	Text       string
	Understood string
	// Caution says how a valid line may not mean what its writer thinks.
	Caution string
	// Factions are the numbers of the factions that the order names.
	Factions []int
	// Repeat is set by @ and Quiet, which silences warnings, by !.
	Repeat, Quiet bool
	// AfterJourney is set if it is written below a journey that takes the unit's month.
	AfterJourney bool
	// Fallback is set on a template's default order, which gives way to any other month order.
	Fallback bool

	// parts are the lines that add up to it, if there are several.
	parts []Command
}

// Keywords yields the words, in capitals, by which effects allow or forbid the command.
//
// Deprecated: only the engine needs it.
func (c *Command) Keywords() iter.Seq[string] {
	return func(yield func(string) bool) {
		o, several := c.Order.(multiKeyword)
		if !several {
			yield(c.Spec.Keyword())
			return
		}
		slices.Values(o.keywords())(yield)
	}
}

// Lasting is the command's text for later turns, in which replace has given
// the new units that it names their real numbers.
//
// Deprecated: only the engine needs it.
func (c *Command) Lasting(replace func(UnitRef) UnitRef) string {
	if o, namesUnits := c.Order.(unitNamer); namesUnits {
		return Format(o.withUnits(replace))
	}
	return c.Understood
}

// HasGoal reports whether the command is a month order that goes on until it
// has reached a level, made a number or finished a ship.
//
// Deprecated: only the engine needs it.
func (c *Command) HasGoal() bool {
	o, may := c.Order.(goalSeeker)
	return may && o.hasGoal()
}

// FaultCode classifies a faulty line.
type FaultCode string

// The kinds of faulty line.
const (
	UnknownOrder FaultCode = "unknown_order"
	BadArgument  FaultCode = "bad_argument"
	Misplaced    FaultCode = "misplaced"
	OverLimit    FaultCode = "limit"
)

// Fault is a line that could not be understood.
type Fault struct {
	Code FaultCode
	Line int
	// Unit or City is what the line stood under, if anything.
	Unit, City int
	Text       string
	Problem    string
}

// problem is a Fault before its place is known.
type problem struct {
	code FaultCode
	text string
	// month is set if the line was meant as a month order, and journey if as one of those.
	month, journey bool
	// ofFaction is set if it was meant for the whole faction, wherever it stands.
	ofFaction bool
}

// ParseLine reads a single order of a unit, such as its default order.
func ParseLine(text string, rs *rules.Ruleset) (Command, error) {
	var l line
	l.lex(text)
	command, problem := (&args{rules: rs}).command(&l, ForUnit)
	if problem != nil {
		return command, fmt.Errorf("%q: %s", text, problem.text)
	}
	return command, nil
}

// command tries each form of the line's keyword that exists in this scope.
func (a *args) command(l *line, scope Scope) (Command, *problem) {
	if l.open {
		specs := byWord[l.keyword]
		ofFaction := len(specs) > 0 && !slices.ContainsFunc(specs, func(s *Spec) bool { return s.Scope != ForFaction })
		return Command{}, &problem{code: BadArgument, text: "the closing quote is missing", ofFaction: ofFaction}
	}
	var misses []failedForm
	keyword := l.keyword
	for _, spec := range byWord[keyword] {
		if !spec.availableIn(a.rules) || spec.Scope != scope && spec.Scope != ForFaction {
			continue
		}
		a.tokens, a.pos, a.miss, a.factions, a.caution = l.tokens, 1, mismatch{}, nil, ""
		a.canonical = appendLower(a.canonical[:0], spec.Keyword())
		order := spec.parse(a)
		if a.more() {
			a.fail("the end of the line", nil)
		}
		if !a.miss.occurred() {
			return withoutIdleAll(Command{
				Spec: spec, Order: order, Line: l.number, Text: printable(l.text), Understood: string(a.canonical),
				Caution: a.caution, Factions: a.factions, Repeat: l.repeat, Quiet: l.quiet,
			}), nil
		}
		misses = append(misses, failedForm{spec, a.miss})
	}
	if misses == nil {
		return Command{}, unusable(keyword, a.rules)
	}
	return Command{}, explain(misses, l.tokens)
}

func appendLower(b []byte, keyword string) []byte {
	for _, c := range []byte(keyword) {
		b = append(b, c|0x20)
	}
	return b
}

type failedForm struct {
	spec *Spec
	mismatch
}

// explain words the mismatch of the forms that got furthest.
func explain(forms []failedForm, tokens []token) *problem {
	furthest := slices.MaxFunc(forms, func(a, b failedForm) int { return a.pos - b.pos })
	p := &problem{code: BadArgument}
	p.ofFaction = !slices.ContainsFunc(forms, func(f failedForm) bool { return f.pos == furthest.pos && f.spec.Scope != ForFaction })
	var expected, candidates []string
	for _, form := range forms {
		if form.pos < furthest.pos {
			continue
		}
		p.month = p.month || form.spec.Month
		p.journey = p.journey || form.spec.IsJourney()
		if form.advice != "" {
			p.text = form.advice
			return p
		}
		if !slices.Contains(expected, form.expected) {
			expected = append(expected, form.expected)
		}
		if form.candidates != nil {
			candidates = append(candidates, form.candidates()...)
		}
	}
	found, hint := "nothing", ""
	if furthest.pos < len(tokens) {
		word := tokens[furthest.pos].text
		found = `"` + CleanText(word, MaxName) + `"`
		hint = spelling.Hint(word, candidates)
		if hint == "" {
			hint = spelling.Hint(strings.TrimSuffix(word, "s"), candidates)
		}
	}
	if hint == "" && furthest.listed && len(candidates) > 0 && len(candidates) <= maxListed {
		hint = ". Choose from " + strings.Join(candidates, ", ")
	}
	if hint == "" {
		hint = ". Write " + furthest.spec.Syntax
	}
	p.text = fmt.Sprintf("expected %s, found %s%s", strings.Join(expected, " or "), found, hint)
	return p
}

// unusable says why no form of a keyword can be used here.
func unusable(keyword string, rs *rules.Ruleset) *problem {
	name := strings.ToUpper(CleanText(keyword, MaxName))
	for _, spec := range byWord[keyword] {
		if spec.availableIn(rs) {
			heading := map[Scope]string{ForUnit: "UNIT", ForCity: "CITY"}[spec.Scope]
			return &problem{code: Misplaced, text: fmt.Sprintf("%s must stand under a %s line", name, heading)}
		}
	}
	if advice, ok := foreignOrders[keyword]; ok {
		return &problem{code: UnknownOrder, text: fmt.Sprintf("this game has no %s; %s", name, advice)}
	}
	if len(byWord[keyword]) > 0 {
		return &problem{code: UnknownOrder, text: name + " is switched off in this game"}
	}
	return &problem{code: UnknownOrder, text: fmt.Sprintf(`expected an order, found "%s"%s`, name, spelling.Hint(keyword, keywords(rs)))}
}

// keywords lists every word that can begin a line, in capitals.
func keywords(rs *rules.Ruleset) []string {
	words := []string{"UNIT", "END", "TURN", "ENDTURN", "FACTION"}
	if rs.HasCities() {
		words = append(words, "CITY")
	}
	for _, word := range slices.Sorted(maps.Keys(byWord)) {
		if slices.ContainsFunc(byWord[word], func(s *Spec) bool { return s.availableIn(rs) }) {
			words = append(words, strings.ToUpper(word))
		}
	}
	return words
}
