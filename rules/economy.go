package rules

// Sharing says how a pool that is too small is shared. Left out, the initiative decides.
type Sharing string

// ByProportion gives each unit its ask's part of what is left.
const ByProportion Sharing = "proportion"

func (Sharing) choices() []string { return names(ByProportion) }

// MonthRules change what a unit's month order is. All are off if left out.
type MonthRules struct {
	// Taxing makes TAX a month order.
	Taxing bool
	// NoHabits keeps a month order from becoming the unit's default.
	NoHabits bool
	// AtSea lets those aboard do their month's work, also on a voyage.
	AtSea bool
	// LinesAddUp joins a unit's MOVE, SAIL or TEACH lines into one.
	LinesAddUp bool
	// StudyFirst puts teaching and study ahead of the month's work.
	StudyFirst bool
}

// PillageRules switch on PILLAGE, which takes more than TAX and spoils the hex.
type PillageRules struct {
	// PerTaxer is the hex's money that each taxer can overawe; they must reach all of it.
	PerTaxer int `min:"1"`
	// Percent of the money is taken.
	Percent int `min:"1" max:"1000"`
}

// UnclaimedRules give each faction silver that any of its units can CLAIM, anywhere.
type UnclaimedRules struct {
	// A new faction has Start, and PerTurn more for each turn that has been played.
	Start, PerTurn int
	// Article is earned by writing for the newspaper, once a turn.
	Article int
	// WITHDRAW gives the items of WithdrawClass, for WithdrawPercent of their price.
	// Silver is of that class too.
	WithdrawClass   string
	WithdrawPercent int `max:"10000"`
}

// Price is what WITHDRAW takes for one of an item, or 0 if it does not give it.
func (u *UnclaimedRules) Price(item *Item) int {
	if u.WithdrawClass == "" || !item.Is(u.WithdrawClass) {
		return 0
	}
	return item.Price * u.WithdrawPercent / 100
}

// FoodRules let food pay upkeep, and hunger kill by chance.
type FoodRules struct {
	// Value is the upkeep that one food pays.
	Value int `min:"1"`
	// Foods are eaten in this order.
	Foods         []*Item `rule:"required"`
	StarvePercent int     `max:"100"`
}

// PointRules let a faction spread points between war and magic. Each list is
// what 0, 1, 2 and more points of its kind allow.
type PointRules struct {
	Total int `min:"1" max:"100"`
	// Start is what a new faction has.
	Start                   Points
	Regions, Quartermasters []int `rule:"required"`
	Mages, Apprentices      []int `rule:"required"`
}

// Points are a faction's.
type Points struct{ Martial, Magic int }

// Limits are what a faction's points allow.
type Limits struct{ Regions, Quartermasters, Mages, Apprentices int }

// Limits returns what some points allow.
func (p *PointRules) Limits(has Points) Limits {
	at := func(list []int, points int) int { return list[min(points, len(list)-1)] }
	return Limits{
		Regions: at(p.Regions, has.Martial), Quartermasters: at(p.Quartermasters, has.Martial),
		Mages: at(p.Mages, has.Magic), Apprentices: at(p.Apprentices, has.Magic),
	}
}

// Of is the limit on the units of a calling.
func (l Limits) Of(calling Calling) int {
	switch calling {
	case Mage:
		return l.Mages
	case Apprentice:
		return l.Apprentices
	}
	return l.Quartermasters
}

// Calling is what the study of a skill makes of a unit of one person.
type Calling string

// The callings.
const (
	Mage          Calling = "mage"
	Apprentice    Calling = "apprentice"
	Quartermaster Calling = "quartermaster"
)

func (Calling) choices() []string { return names(Mage, Apprentice, Quartermaster) }
