package desk

import (
	"fmt"
	"slices"

	"github.com/turnpost/turnpost/cmd/internal/rulebook"
	"github.com/turnpost/turnpost/cmd/internal/rulesjson"
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/report"
	"github.com/turnpost/turnpost/rules"
)

// Tree is the techs or the policies.
type Tree struct {
	Topic Topic  `json:"topic"`
	Title string `json:"title"`
	// Advice says how to choose.
	Advice string `json:"advice"`
	Nodes  []Node `json:"nodes"`
}

// Node is one of them.
type Node struct {
	Key    string `json:"key"`
	Name   string `json:"name"`
	Anchor string `json:"anchor"`
	Cost   string `json:"cost"`
	Does   string `json:"does,omitempty"`
	// Requires has keys, and Depth counts the longest chain of them.
	Requires []string  `json:"requires,omitempty"`
	Depth    int       `json:"depth"`
	State    NodeState `json:"state"`
	// Order chooses it, if that can be done now.
	Order string `json:"order,omitempty"`
}

// NodeState is how far a faction has come with a Node.
type NodeState string

// The states.
const (
	Had    NodeState = "had"
	Queued NodeState = "queued"
	Open   NodeState = "open"
	Later  NodeState = "later"
)

func (d *Desk) trees() []Tree {
	realm := d.Report.Faction.Realm
	if realm == nil || !d.Rules.HasTechs() {
		return nil
	}
	techs := Tree{OfTechs, "Techs", "Choose any tech; those that it requires are researched first.", nodes(d.Rules.Techs.All, d.book().Techs, realm.Techs, realm.CanResearch)}
	for i, tech := range d.Rules.Techs.All {
		n := &techs.Nodes[i]
		rate := realm.Yields.Science
		if n.State == Later {
			rate = 0 // others come first
		}
		n.Cost = costText(d.book().Techs[i].Cost, "science", rate)
		if has(realm.Research, n.Key) {
			n.State = Queued
		}
		if n.State != Had {
			n.Order = orders.Format(orders.ResearchTech{Tech: tech})
		}
	}
	advice := fmt.Sprintf("You have %d culture to pay with, and gain %d a turn.", realm.Culture, realm.Yields.Culture)
	policies := Tree{OfPolicies, "Policies", advice, nodes(d.Rules.Policies.All, d.book().Policies, realm.Policies, realm.CanAdopt)}
	for i, policy := range d.Rules.Policies.All {
		n, cost := &policies.Nodes[i], d.book().Policies[i].Cost
		n.Cost = costText(cost, "culture", 0)
		if n.State == Open && cost <= realm.Culture {
			n.Order = orders.Format(orders.Adopt{Policy: policy})
		}
	}
	return slices.DeleteFunc([]Tree{techs, policies}, func(t Tree) bool { return len(t.Nodes) == 0 })
}

func has(options []report.Option, key string) bool {
	return slices.ContainsFunc(options, func(o report.Option) bool { return o.Key == key })
}

func nodes[T rules.Named](all []T, described []rulesjson.Rule, had []string, open []report.Option) (list []Node) {
	depths := depthsOf(described)
	for i, rule := range described {
		n := Node{Key: rule.Key, Name: rule.Name, Anchor: rulebook.Anchor(all[i]), Does: rule.Does, Requires: rule.Requires, Depth: depths[rule.Key], State: Later}
		if slices.Contains(had, n.Key) {
			n.State = Had
		} else if has(open, n.Key) {
			n.State = Open
		}
		list = append(list, n)
	}
	return list
}

// depthsOf ends, as the loader refuses prerequisites that go round in a circle.
func depthsOf(described []rulesjson.Rule) map[string]int {
	depths := map[string]int{}
	for changed := true; changed; {
		changed = false
		for _, rule := range described {
			for _, key := range rule.Requires {
				if depths[rule.Key] <= depths[key] {
					depths[rule.Key], changed = depths[key]+1, true
				}
			}
		}
	}
	return depths
}
