package report

// Economy is a hex's own figures, under rules that give it any. They are known only from being there.
type Economy struct {
	Race          string  `json:"race,omitempty" jsonschema:"Key of its peasants' race."`
	Town          *Town   `json:"town,omitempty" jsonschema:"The town in it."`
	Gate          int     `json:"gate,omitempty" jsonschema:"The number of its gate, once the reader has found it."`
	WageTenths    int     `json:"wage_tenths,omitempty" jsonschema:"Its exact wage, in tenths of a silver."`
	Entertainment int     `json:"entertainment,omitempty" jsonschema:"What entertainers can earn in a month."`
	Wanted        []Stall `json:"wanted,omitempty" jsonschema:"What can be sold here each month."`
	ForSale       []Stall `json:"for_sale,omitempty" jsonschema:"What can be bought here each month. Recruits are not remembered."`

	NaturalProducts      []Holding `json:"natural_products,omitempty" jsonschema:"The products that buildings increase, as they would be without."`
	NaturalEntertainment int       `json:"natural_entertainment,omitempty" jsonschema:"Likewise for the entertainment."`
}

// Town is a village, town or city that belongs to nobody.
type Town struct {
	Name string `json:"name" jsonschema:"Its name."`
	Size string `json:"size,omitempty" jsonschema:"Key of its size; absent in a remembered hex's exit to a town that the reader has never been in."`
}

// Stall is an item or a race that a hex's market deals in.
type Stall struct {
	Item   string `json:"item,omitempty" jsonschema:"Key of the item."`
	Race   string `json:"race,omitempty" jsonschema:"Key of the race, for recruits."`
	Amount int    `json:"amount" jsonschema:"How many, in a month."`
	Price  int    `json:"price" jsonschema:"Silver for each."`
}

// Fleet is ships that sail as one.
type Fleet struct {
	Hulls   []Count `json:"hulls" jsonschema:"Its ships, by type."`
	Load    int     `json:"load,omitempty" jsonschema:"If the reader owns it: the weight aboard."`
	Sailors int     `json:"sailors,omitempty" jsonschema:"If the reader owns it: people times sailing level, over the reader's units aboard."`
}
