package store

import "time"

var (
	likenessesBucket = path{"likenesses"} // hash: time of arrival
	datingsBucket    = path{"datings"}    // faction: Dating
)

// Message is all that is kept of a mail that came in.
type Message struct {
	From, MessageID string
	Arrived         time.Time
	// Outcome says in a few words what became of it.
	Outcome string
	// Likeness is a hash of what stays when a mail server rewrites it, or "".
	Likeness string `json:",omitempty"`
}

// HasMessage reports whether a message with this hash of its bytes was taken.
func (tx *Tx) HasMessage(hash string) bool { return tx.get(messagesBucket, hash) != nil }

// PutMessage records that a message was taken.
func (tx *Tx) PutMessage(hash string, m Message) {
	write(tx, messagesBucket, hash, m)
	if m.Likeness != "" {
		tx.PutLikeness(m.Likeness, m.Arrived)
	}
}

// HasLikeness reports whether a message with this likeness was taken.
func (tx *Tx) HasLikeness(likeness string) bool { return tx.get(likenessesBucket, likeness) != nil }

// PutLikeness adds a way to know a message that was taken.
func (tx *Tx) PutLikeness(likeness string, arrived time.Time) {
	write(tx, likenessesBucket, likeness, arrived)
}

// Messages returns the records of all mail that came in, in no useful order.
func (tx *Tx) Messages() []Message { return readAll[Message](tx, messagesBucket) }

// ForgetMessages removes the records of mail that arrived before a time, and
// returns how many. Their likenesses stay, as a server may date them anew.
func (tx *Tx) ForgetMessages(before time.Time) (n int) {
	for _, hash := range tx.keys(messagesBucket) {
		if m, _ := read[Message](tx, messagesBucket, hash); m.Arrived.Before(before) {
			tx.remove(messagesBucket, hash)
			n++
		}
	}
	return n
}

// Dating is when a faction's orders on file were written.
type Dating struct {
	Turn int
	// Written is the Date of their mail, or if Undated the time of filing.
	Written time.Time
	Undated bool `json:",omitempty"`
	// Exact is set if they came by no mail, so that Written is by the host's own clock.
	Exact bool `json:",omitempty"`
	// Passed is the last set that did not replace them, as it seemed older.
	Passed PassedOver `json:",omitzero"`
}

// PassedOver is a set of orders that was taken for held up on its way.
type PassedOver struct {
	At time.Time
	// Delay is from its Date to its arrival.
	Delay time.Duration
	// Mail and Text are hashes of what tells its mail from others, and of its orders.
	Mail, Text string
}

// Dating returns that of a faction's orders for a turn, or the zero Dating.
func (tx *Tx) Dating(turn, faction int) Dating {
	d, _ := read[Dating](tx, datingsBucket, key(faction))
	if d.Turn != turn || !tx.HasOrders(turn, faction) {
		return Dating{}
	}
	return d
}

// PutDating replaces a faction's Dating.
func (tx *Tx) PutDating(faction int, d Dating) { write(tx, datingsBucket, key(faction), d) }
