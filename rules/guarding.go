package rules

// GuardingRules have guards bar the way, hostile units attack unasked, and units in the
// hexes around join a battle. They bring the flags that say who takes part.
type GuardingRules struct {
	// The most escape or pursuit that flying gives, and riding.
	Flying, Riding int `max:"100"`
}

// IntrigueRules switch on STEAL and ASSASSINATE.
type IntrigueRules struct {
	// A thief takes SilverPercent of the silver, but at most MostSilver.
	SilverPercent int `max:"100"`
	MostSilver    int
}
