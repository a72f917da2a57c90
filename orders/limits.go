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
	maxSecrets = 5   // PASSWORD and QUIT orders, as each costs a hash
)
