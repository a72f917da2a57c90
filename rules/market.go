package rules

// MarketRules give each city a market for the items that have a Price, or with
// Listed each hex one for what it lists.
type MarketRules struct {
	Listed *ListedMarkets

	// A market sells Volume of each item in a turn, and VolumePerCitizen more
	// for each citizen. It buys as many.
	Volume           int `rule:"optional" min:"1" max:"10000"`
	VolumePerCitizen int `max:"10000"`
	// SpreadPercent is how much less it pays than it asks.
	SpreadPercent int `max:"100"`
	// A city's usual price differs from the item's by up to LocalPercent, by lot,
	// and is PlentyPercent lower if its territory gives the item.
	LocalPercent, PlentyPercent int `max:"90"`
	// TradePercent is how far buying or selling a whole turn's volume moves a price,
	// or in a listed market the price that it tends to.
	TradePercent int `max:"90"`
	// Each turn a price goes RecoverPercent of the way back to the usual one, and
	// drifts by up to DriftPercent.
	RecoverPercent, DriftPercent int `max:"100"`
	// DutyPercent of what foreigners buy and sell is paid to the city's faction, at no cost to them.
	DutyPercent int `max:"100"`
}

// VolumeIn is how many of each item a city of some size sells in a turn, and buys.
func (m *MarketRules) VolumeIn(population int) int { return m.Volume + m.VolumePerCitizen*population }

// Bid is what a market pays for an item that it asks some price for.
func (m *MarketRules) Bid(price int) int { return price * (100 - m.SpreadPercent) / 100 }

// ListedMarkets have each hex list what it wants and sells, recruits too, with an amount and a price.
type ListedMarkets struct {
	// Every town wants FoodAmount of each of the Foods, at FoodPercent of its price, and has Amount of any other good.
	Foods                           []*Item
	FoodAmount, FoodPercent, Amount Span `rule:"required"`
	// Land sells one in PeasantsPerRecruit of its race, and one in PeasantsPerLeader
	// as Leaders. They cost their race's price at a wage of ParWage.
	PeasantsPerRecruit, PeasantsPerLeader, ParWage int `min:"1"`
	Leaders                                        *Race
}
