package rulesjson

import (
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// Phase is one step of a turn.
type Phase struct {
	Key  string `json:"key" jsonschema:"Its lasting name."`
	Name string `json:"name" jsonschema:"What the rulebook calls it."`
	Text string `json:"text" jsonschema:"What happens in it."`
}

// Order is one form of an order.
type Order struct {
	Keyword  string   `json:"keyword" jsonschema:"Its first word."`
	Aliases  []string `json:"aliases,omitempty" jsonschema:"Other first words."`
	Syntax   string   `json:"syntax" jsonschema:"Capitals are written as they are, <a> is a value, <A|B> a choice, [a] optional, and ... more of the same."`
	Giver    Giver    `json:"giver" jsonschema:"Who gives it. A faction's orders may stand anywhere."`
	Phase    string   `json:"phase" jsonschema:"Key of the phase in which it is done."`
	Month    bool     `json:"month,omitempty" jsonschema:"It takes the unit's whole turn, so only one such counts."`
	Default  bool     `json:"default,omitempty" jsonschema:"A company does it again in each month that it has no other."`
	Resumes  bool     `json:"resumes,omitempty" jsonschema:"What is left of it goes on in later turns."`
	Help     string   `json:"help" jsonschema:"What it does."`
	Examples []string `json:"examples" jsonschema:"Lines that are valid under these rules."`
}

// Giver is who gives an order.
type Giver string

var givers = [...]Giver{orders.ForUnit: "unit", orders.ForCity: "city", orders.ForFaction: "faction"}

func phasesOf(rs *rules.Ruleset) (phases []Phase) {
	for _, p := range rs.Phases() {
		phases = append(phases, Phase{p.Key, p.Name, p.Text})
	}
	return phases
}

// ordersOf leaves out a form that nothing in the ruleset fits, as the rulebook does.
func ordersOf(rs *rules.Ruleset) (forms []Order) {
	for _, s := range orders.Specs(rs) {
		if examples := s.ExamplesIn(rs); len(examples) > 0 {
			forms = append(forms, Order{
				Keyword: s.Keyword(), Aliases: s.Aliases, Syntax: s.Syntax, Giver: givers[s.Scope], Phase: s.Phase.Info().Key,
				Month: s.Month, Default: s.Default, Resumes: s.Resumes, Help: s.Help, Examples: examples,
			})
		}
	}
	return forms
}
