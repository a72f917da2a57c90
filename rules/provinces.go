package rules

// LocalRules give each hex figures of its own for wages, tax, entertainment and
// products, which refill each month, in place of peasants who earn, eat and migrate.
// Wages here are in tenths of a silver.
type LocalRules struct {
	// The figures of a hex with some peasants and a wage.
	Money, MaxWages, Entertainment Formula `rule:"required"`

	// A new hex has between so many percent of its terrain's peasants, and of each
	// product's amount, and up to WageSpread more than its terrain's wage.
	PeasantPercent, ProductPercent Span `rule:"required"`
	WageSpread                     int
	// Crops are the foods of which new land has one.
	Crops []*Item
	// One land hex in TownOneIn has a town.
	TownOneIn int `min:"1"`
	// Each faction starts in a StartTown, with a source of each of the StartGoods beside it.
	StartTown  *TownSize
	StartGoods []*Item

	Growth GrowthRules
}

// Formula gives (peasants + Peasants) × (wage − Wage) / Per, and never less than 0.
type Formula struct {
	Peasants, Wage int
	Per            int `min:"1"`
}

// Of works the formula out.
func (f Formula) Of(peasants, wage int) int {
	return (peasants + f.Peasants) * max(0, wage-f.Wage) / f.Per
}

// Span is the numbers from Min to Max.
type Span struct{ Min, Max int }

// GrowthRules say how the hexes of a campaign develop.
type GrowthRules struct {
	// A town that was sold FedPercent of the food it wants grows by TownPercent, up to MostPeasants.
	FedPercent, TownPercent int `max:"100"`
	MostPeasants            int
	// So much Work on buildings and made goods in a month raises the wage by 1, up to MostRise.
	Work, MostRise int
	// Pillage takes PillagePercent off the wage, which returns by Recovery a month.
	PillagePercent int `max:"100"`
	Recovery       int
}

// Countryside is what a terrain's new hexes are made from, under LocalRules.
type Countryside struct {
	Peasants int
	// Wage is in tenths of a silver.
	Wage int
	// Food is the amount of its crop.
	Food     int
	Products []Deposit
}

// Deposit is a product that Percent of a terrain's hexes have.
type Deposit struct {
	Item    *Item `rule:"required"`
	Percent int   `min:"1" max:"100"`
	Amount  int   `min:"1"`
}

// TownSize is a size of town. They are written from the smallest to the largest.
type TownSize struct {
	Entry
	// A new one has Peasants; a smaller one grows into it at their Min.
	Peasants Span `rule:"required"`
	// Wage is added to that of the hex.
	Wage int
	// Wants and Sells are the goods in its market, besides the food that every town wants.
	Wants, Sells []Assortment
	Guard        Garrison
}

// Assortment is a number of goods of one class.
type Assortment struct {
	Class string `rule:"required"`
	Kinds int    `min:"1"`
	// OneIn makes it rare: only one town in so many has it.
	OneIn int
	// PricePercent is the first price, of the item's own.
	PricePercent Span `rule:"required"`
}
