package report

import "github.com/turnpost/turnpost/rules"

// Count is a number of one race, creature or type of ship.
type Count struct {
	Key    string `json:"key" jsonschema:"Key of the rule."`
	Amount int    `json:"amount" jsonschema:"How many."`
}

// Flags are a unit's lasting choices, besides guard and behind. Of a foreign unit only
// avoid shows, and only if its faction does.
type Flags struct {
	Avoid   bool         `json:"avoid,omitempty" jsonschema:"It keeps out of battles that it can. A foreign unit shows this if it shows its faction, and no other flag."`
	Hold    bool         `json:"hold,omitempty" jsonschema:"It joins no battle in another hex."`
	NoAid   bool         `json:"noaid,omitempty" jsonschema:"It calls no help from other hexes or allies."`
	NoCross bool         `json:"nocross,omitempty" jsonschema:"It stays out of the water."`
	Share   bool         `json:"share,omitempty" jsonschema:"The faction's other units in the hex may use its silver and goods."`
	AutoTax bool         `json:"autotax,omitempty" jsonschema:"It taxes in a month without another order."`
	Reveal  rules.Extent `json:"reveal,omitempty" jsonschema:"unit or faction: what it shows to all."`
	Consume rules.Extent `json:"consume,omitempty" jsonschema:"unit or faction: whose food it eats before it pays silver."`
	Spoils  rules.Spoils `json:"spoils,omitempty" jsonschema:"none, walk, ride, fly, swim or sail: the spoils that it takes; absent for all."`
}

// Burden is what a unit weighs, and the weight that it can bear in each gait, its own included.
type Burden struct {
	Weight int `json:"weight" jsonschema:"Its weight, with all that it has."`
	Walk   int `json:"walk,omitempty" jsonschema:"Its capacity on foot."`
	Ride   int `json:"ride,omitempty" jsonschema:"Its capacity when riding."`
	Fly    int `json:"fly,omitempty" jsonschema:"Its capacity when flying."`
	Swim   int `json:"swim,omitempty" jsonschema:"Its capacity when swimming."`
}

// Points are the reader's faction points, and what they allow.
type Points struct {
	Martial        int   `json:"martial" jsonschema:"Points in war and trade."`
	Magic          int   `json:"magic" jsonschema:"Points in magic."`
	Regions        Quota `json:"regions" jsonschema:"The hexes in which it taxed, pillaged or produced in this turn."`
	Quartermasters Quota `json:"quartermasters" jsonschema:"Its quartermasters."`
	Mages          Quota `json:"mages" jsonschema:"Its mages."`
	Apprentices    Quota `json:"apprentices" jsonschema:"Its apprentices."`
}

// Quota is how much of a limit is used.
type Quota struct {
	Used  int `json:"used" jsonschema:"How many there are."`
	Limit int `json:"limit" jsonschema:"How many there may be."`
}
