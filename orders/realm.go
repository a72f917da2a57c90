package orders

import "github.com/turnpost/turnpost/rules"

func hasRealm(*rules.Ruleset) bool { return false }
