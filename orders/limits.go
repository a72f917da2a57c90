package orders

// The limits on one faction's orders for one turn.
const (
	MaxLines      = 100_000
	MaxOrders     = 50_000
	MaxLineLength = 2_000
	MaxNewUnits   = 1_000
	MaxMessages   = 50
	MaxArticles   = 3
	// MaxFaults is how many errors are listed; one more counts the rest.
	MaxFaults = 200
	// MaxNumber is the largest number in an order.
	MaxNumber = 1_000_000_000
	// MaxName and MaxDescription are in characters; longer text is cut.
	MaxName        = 80
	MaxDescription = 160

	maxList    = 100 // steps of a move, pupils, units to teleport
	maxListed  = 25  // names that a fault offers
	maxTerms   = 20  // on one side of a deal
	maxSecrets = 5   // PASSWORD and QUIT orders, as each costs a hash
)

// The limits on what a faction keeps for later turns, under all its units and cities.
const (
	MaxKeptLines = 100_000
	MaxKeptBytes = 5_000_000
)

// The limit on the work of a faction's orders, in points of effort. A follower
// that goes along, a hex that is searched for a route, and a building or ship in
// the hex that a ship leaves count one each.
const (
	// MaxEffort is what a faction has in a turn.
	MaxEffort = 5_000_000
	// FreeEffort is the most that an order may take without being counted.
	FreeEffort = 100
	// EntryEffort is for each pupil of a TEACH, each target of an ATTACK, each kind
	// of item in a GIVE ALL, and each follower that an ALL is put to.
	EntryEffort = 50
	// MusterEffort is for each of the attacker's units in a battle of soldiers.
	MusterEffort = 20
)
