package orders

import "github.com/turnpost/turnpost/rules"

// Tax takes silver from the peasants.
type Tax struct{}

func (Tax) format() string { return "tax" }

// Pillage takes more silver than Tax, and spoils the hex.
type Pillage struct{}

func (Pillage) format() string { return "pillage" }

// Work earns wages.
type Work struct{}

func (Work) format() string { return "work" }

// Idle spends the month on nothing.
type Idle struct{}

func (Idle) format() string { return "idle" }

// Entertain earns silver by the entertainment skill.
type Entertain struct{}

func (Entertain) format() string { return "entertain" }

// Gather produces a raw good from the land.
type Gather struct {
	Item *rules.Item
	// Count is how many are wanted in all; 0 is no limit.
	Count int
}

func (o Gather) format() string { return words("produce", optional(o.Count), o.Item.Key) }
func (o Gather) hasGoal() bool  { return o.Count > 0 }

// Craft makes an item from its material.
type Craft struct {
	Item *rules.Item
	// Count is how many are wanted in all; 0 is no limit.
	Count int
}

func (o Craft) format() string { return words("produce", optional(o.Count), o.Item.Key) }
func (o Craft) hasGoal() bool  { return o.Count > 0 }

const countHelp = "With a number, go on month after month until there are just so many."

func init() {
	defineVaried(Spec{
		Syntax:   "TAX",
		Phase:    rules.PhaseTax,
		Help:     "Take silver from the peasants by force of arms. It leaves the month free. A foreign guard stops it, unless its faction admits yours.",
		Examples: []string{"TAX"},
	}, variant{(*rules.Ruleset).HasMonthlyTax, func(s *Spec) {
		s.Month, s.Default = true, true
		s.Help = "Spend the month taking silver from the peasants by force of arms. A foreign guard stops it, unless its faction is friendly to yours."
	}}, func(*args) Tax { return Tax{} })
	define(Spec{
		Syntax:   "PILLAGE",
		Phase:    rules.PhasePillage,
		Month:    true,
		needs:    (*rules.Ruleset).HasPillage,
		Help:     "Spend the month robbing the peasants. It brings more than TAX, but takes enough taxers to overawe the whole hex, and spoils its wage. Any foreign guard stops it.",
		Examples: []string{"PILLAGE"},
	}, func(*args) Pillage { return Pillage{} })
	defineVaried(Spec{
		Syntax:   "WORK",
		Phase:    rules.PhaseWork,
		Month:    true,
		Default:  true,
		bars:     barsTypedUnits,
		Help:     "Earn the region's wage for each person, up to its food limit.",
		Examples: []string{"WORK"},
	}, variant{(*rules.Ruleset).HasLocalEconomy, func(s *Spec) {
		s.Help = "Earn the hex's wage for each person, up to the most that it pays in a month."
	}}, func(*args) Work { return Work{} })
	define(Spec{
		Syntax:   "IDLE",
		Phase:    rules.PhaseUpkeep, // the phases of work leave out those at sea
		Month:    true,
		Help:     "Do nothing this month. With @, do nothing until further orders.",
		Examples: []string{"IDLE"},
	}, func(*args) Idle { return Idle{} })
	define(Spec{
		Syntax:   "ENTERTAIN",
		Phase:    rules.PhaseEntertain,
		Month:    true,
		Default:  true,
		bars:     barsTypedUnits,
		Help:     "Earn silver from the peasants for each level of each entertainer.",
		Examples: []string{"ENTERTAIN"},
	}, func(*args) Entertain { return Entertain{} })
	defineVaried(Spec{
		Syntax:   "PRODUCE [number] <raw good>",
		Phase:    rules.PhaseGather,
		Month:    true,
		Default:  true,
		bars:     barsTypedUnits,
		Help:     "Take one from the land for each level of each worker, up to the region's monthly limit. " + countHelp,
		Examples: []string{"PRODUCE wood", "PRODUCE 30 stone"},
	}, variant{(*rules.Ruleset).HasLocalEconomy, func(s *Spec) {
		s.Help = "Take one of the hex's products for each level of each worker, and more with tools, up to its monthly limit. " + countHelp
	}}, func(a *args) Gather { return Gather{Count: a.count(), Item: a.product(false)} })
	defineVaried(Spec{
		Syntax:   "PRODUCE [number] <made good>",
		Phase:    rules.PhaseCraft,
		Month:    true,
		Default:  true,
		bars:     barsTypedUnits,
		Help:     "Make one for each level of each worker, from material that the unit holds. " + countHelp,
		Examples: []string{"PRODUCE swords", "PRODUCE 3 crossbows"},
	}, variant{(*rules.Ruleset).HasWorks, func(s *Spec) {
		s.Phase = rules.PhaseBuild // as both use the same materials
		s.Help = "Make goods from the materials at hand. Each level of each worker does a month's work, and more with tools. " + countHelp
	}}, func(a *args) Craft { return Craft{Count: a.count(), Item: a.product(true)} })
}

// count reads the number that may stand before a name, or returns 0.
func (a *args) count() int {
	if !a.atNumber() {
		return 0
	}
	return a.id("a number")
}

// product reads an item that is made from a material, or one that is not.
func (a *args) product(made bool) *rules.Item {
	if a.miss.occurred() {
		return nil
	}
	start := a.pos
	item := a.item()
	if item == nil || item.IsMade() != made {
		a.pos, a.miss = start, mismatch{}
		a.failListing("an item", func() (keys []string) {
			for _, item := range a.rules.Items.All {
				if item.Skill != nil && item.IsMade() == made {
					keys = append(keys, item.Key)
				}
			}
			return keys
		})
	}
	return item
}
