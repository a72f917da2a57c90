package rules

// TravelRules switch on gaits and speeds: a unit walks, rides, flies or swims as
// its load allows, and all who travel go in steps, side by side.
type TravelRules struct {
	// Steps is into how many parts a month's movement falls.
	Steps int `min:"1" max:"20"`
	// FlyCost is the points that any hex costs a flyer, and SailCost a fleet.
	FlyCost, SailCost int `min:"1"`
	// Riding is practised by riding or flying, and Sailing mans a fleet.
	Riding, Sailing *Skill `rule:"required"`
}

// RoadCost is what a step of some cost takes between two roads that face each other.
func (*TravelRules) RoadCost(cost int) int { return (cost + 1) / 2 }

// Gait is a way of going.
type Gait uint8

// The gaits.
const (
	Walk Gait = iota
	Ride
	Fly
	Swim
)

func (g Gait) String() string { return [...]string{"walk", "ride", "fly", "swim"}[g] }

// Capacity is the weight that something bears in each gait, its own included.
type Capacity struct{ Walk, Ride, Fly, Swim int }

// In is the capacity in one gait.
func (c Capacity) In(g Gait) int { return [...]int{c.Walk, c.Ride, c.Fly, c.Swim}[g] }

// Draught is how an item carries a load when it is pulled.
type Draught struct {
	// By is the beast, of which each needs one of its own.
	By   *Item `rule:"required"`
	Walk int   `min:"1"`
}

// TransportRules switch on quartermasters, who send goods from post to post.
type TransportRules struct {
	Skill *Skill `rule:"required"`
	// Within FreeRange steps goods go free. A post reaches Range steps, and
	// more with its quartermaster's level.
	FreeRange, Range int `max:"20"`
	// Each weight costs Price times FullFare.
	Price, FullFare int `max:"1000"`
	// The sender's level plus one gives a step more for each LevelsPerStep, and one off the fare for each LevelsPerRebate.
	LevelsPerStep, LevelsPerRebate int `min:"1"`
}
