package rules

// WorksRules switch on typed buildings in place of those that only have a size,
// and fleets of finished hulls in place of single ships.
type WorksRules struct {
	// The first building that increases something adds one in FirstShare of it,
	// and each further one half as much.
	FirstShare int `min:"1"`
	// DESTROY undoes at most DestroyWork in a month, or DestroyPercent of the type's work if that is more.
	DestroyWork    int
	DestroyPercent int `max:"100"`
	// Wrecking is the skill that speeds that.
	Wrecking *Skill
}

// StructureType is a kind of building that stands in a hex, or a lair.
type StructureType struct {
	Entry
	// Skill builds it, from Level on. Each of its Work takes one of the Materials, the first if there is any.
	Skill     *Skill
	Level     int
	Work      int
	Materials []*Item
	// Increases is the product that it adds to; Entertains is set if that is the entertainment.
	Increases  *Item
	Entertains bool
	// Road is the direction in which it leads, if it is one.
	Road RoadSide
	// Post is whether a quartermaster who owns it can TRANSPORT.
	Post    bool
	Shelter Shelter
	Lair    *Lair
}

// RoadSide is the name of a direction.
type RoadSide string

func (RoadSide) choices() []string {
	return []string{"north", "northeast", "southeast", "south", "southwest", "northwest"}
}

// Shelter is what a finished building or a hull does for those inside.
type Shelter struct {
	// Places is how many soldiers get the Defence.
	Places  int
	Defence Defences
	// MagePlaces is how many mages can study there at full speed.
	MagePlaces int
}
