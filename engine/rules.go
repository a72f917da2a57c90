package engine

import (
	"github.com/turnpost/turnpost/orders"
	"github.com/turnpost/turnpost/rules"
)

// LoadRules is rules.Load, and also checks the orders that effects name.
func LoadRules(nameOrPath string) (*rules.Ruleset, error) {
	source, err := rules.Read(nameOrPath)
	if err != nil {
		return nil, err
	}
	return source.Load(func(rs *rules.Ruleset) error {
		var keywords []string
		for _, spec := range orders.Specs(rs) {
			keywords = append(keywords, spec.Keyword())
		}
		return rs.CheckOrders(keywords)
	})
}
