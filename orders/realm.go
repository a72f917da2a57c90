package orders

import (
	"slices"

	"github.com/turnpost/turnpost/rules"
)

// ResearchTech queues a tech and what it needs.
type ResearchTech struct {
	Tech *rules.Tech
}

func (o ResearchTech) format() string { return words("research tech", o.Tech.Key) }

// Adopt takes a policy or founder.
type Adopt struct {
	Policy *rules.Policy
}

func (o Adopt) format() string { return words("adopt", o.Policy.Key) }

// Claim moves silver from the treasury, or unclaimed silver, to a unit.
type Claim struct {
	Amount Amount
}

func (o Claim) format() string { return words("claim", o.Amount.words("")) }

// Deposit moves silver from a unit to the treasury.
type Deposit struct {
	Amount Amount
}

func (o Deposit) format() string { return words("deposit", o.Amount.words("")) }

// Choose spends a pick on a promotion.
type Choose struct {
	Promotion *rules.Promotion
}

func (o Choose) format() string { return words("choose", o.Promotion.Key) }

// Summon calls a great person that the faction is owed.
type Summon struct {
	UnitType *rules.UnitType
}

func (o Summon) format() string { return words("summon", o.UnitType.Key) }

// Disband dismisses a typed unit.
type Disband struct{}

func (Disband) format() string { return "disband" }

func init() {
	define(Spec{
		Syntax:   "RESEARCH TECH <tech>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		needs:    (*rules.Ruleset).HasTechs,
		Help:     "Queue a tech and all that it needs, ahead of what was queued in earlier turns. Stored science is never lost.",
		Examples: []string{"RESEARCH TECH bronze_working"},
	}, func(a *args) ResearchTech {
		a.skip("TECH")
		return ResearchTech{Tech: entry(a, &a.rules.Techs, "a tech")}
	})
	define(Spec{
		Syntax:   "ADOPT <policy|founder>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		needs:    (*rules.Ruleset).HasTechs,
		Help:     "Pay stored culture for a policy, or for a founder that nobody else has.",
		Examples: []string{"ADOPT tradition"},
	}, func(a *args) Adopt { return Adopt{Policy: entry(a, &a.rules.Policies, "a policy or founder")} })
	defineVaried(Spec{
		Syntax:   "CLAIM <number|ALL>",
		Phase:    rules.PhaseGive,
		needs:    func(rs *rules.Ruleset) bool { return rs.HasTreasury() || rs.HasUnclaimed() },
		Help:     "In own territory, take silver from the treasury.",
		Examples: []string{"CLAIM 200"},
	}, variant{(*rules.Ruleset).HasUnclaimed, func(s *Spec) {
		s.Phase, s.Help = rules.PhaseInstant, "Take some of your faction's unclaimed silver, wherever the unit is. It can't be put back."
	}}, func(a *args) Claim { return Claim{Amount: a.quantity(silverWords)} })
	define(Spec{
		Syntax:   "DEPOSIT <number|ALL> [EXCEPT <number>]",
		Phase:    rules.PhaseGive,
		needs:    (*rules.Ruleset).HasTreasury,
		Help:     "In own territory, put silver into the treasury.",
		Examples: []string{"DEPOSIT 200", "DEPOSIT ALL EXCEPT 50"},
	}, func(a *args) Deposit { return Deposit{Amount: a.quantity(silverWords)} })
	define(Spec{
		Syntax:   "CHOOSE <promotion>",
		Phase:    rules.PhaseInstant,
		needs:    (*rules.Ruleset).HasTypedUnits,
		bars:     barsCompanies,
		Help:     "Spend a pick, which each new level gives, on a promotion of the unit's tree.",
		Examples: []string{"CHOOSE shock_1"},
	}, func(a *args) Choose { return Choose{Promotion: entry(a, &a.rules.Promotions, "a promotion")} })
	define(Spec{
		Syntax:   "SUMMON <great person>",
		Phase:    rules.PhaseInstant,
		Scope:    ForFaction,
		needs:    givesGreatPeople,
		Help:     "Choose the great person that an effect has given you. It appears at your capital, and makes no later one dearer.",
		Examples: []string{"SUMMON great_engineer"},
	}, func(a *args) Summon { return Summon{UnitType: a.unitType()} })

	define(Spec{
		Syntax:   "DISBAND",
		Phase:    rules.PhaseQuit,
		needs:    (*rules.Ruleset).HasTypedUnits,
		bars:     barsCompanies,
		Help:     "Dismiss a typed unit, to save its upkeep. What it carries is lost.",
		Examples: []string{"DISBAND"},
	}, func(*args) Disband { return Disband{} })
}

func givesGreatPeople(rs *rules.Ruleset) bool {
	return slices.ContainsFunc(rs.AllEffects(), func(e *rules.Effect) bool { return e.FreeGreatPeople > 0 })
}
