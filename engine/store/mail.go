package store

import "time"

// Message is all that is kept of a mail that came in.
type Message struct {
	From, MessageID string
	Arrived         time.Time
	// Outcome says in a few words what became of it.
	Outcome string
}

// HasMessage reports whether a message with this hash of its bytes was taken.
func (tx *Tx) HasMessage(hash string) bool { return tx.get(messagesBucket, hash) != nil }

// PutMessage records that a message was taken.
func (tx *Tx) PutMessage(hash string, m Message) { write(tx, messagesBucket, hash, m) }

// Messages returns the records of all mail that came in, in no useful order.
func (tx *Tx) Messages() []Message { return readAll[Message](tx, messagesBucket) }

// ForgetMessages removes the records of mail that arrived before a time, and
// returns how many.
func (tx *Tx) ForgetMessages(before time.Time) (n int) {
	for _, hash := range tx.keys(messagesBucket) {
		if m, _ := read[Message](tx, messagesBucket, hash); m.Arrived.Before(before) {
			tx.remove(messagesBucket, hash)
			n++
		}
	}
	return n
}

// Letter is a mail in the outbox. Its MIME form is built when it is sent.
type Letter struct {
	ID int
	// Faction is the recipient, if that is a faction's registered address.
	Faction                           int
	To, Subject, MessageID, InReplyTo string
	Date                              time.Time
	Reply                             bool
	Text                              string
	// Report is set if the letter carries Faction's report of Turn.
	Report bool
	Turn   int
	// Rulebook is set if the rulebook goes with it.
	Rulebook bool
	// Secret is an encrypted password, to be written at the end of Text.
	Secret []byte

	Retry Retry
	// Stuck is set once no more tries will be made unasked.
	Stuck bool
}

// Queue adds a letter to the end of the outbox.
func (tx *Tx) Queue(l Letter) {
	if b := tx.makeBucket(outboxBucket); b != nil {
		id, err := b.NextSequence()
		tx.fail(err)
		l.ID = int(id)
		tx.PutLetter(l)
	}
}

// Outbox returns the letters that have not been sent, oldest first.
func (tx *Tx) Outbox() []Letter { return readAll[Letter](tx, outboxBucket) }

// PutLetter stores a changed letter.
func (tx *Tx) PutLetter(l Letter) { write(tx, outboxBucket, key(l.ID), l) }

// DeleteLetter takes a letter out of the outbox.
func (tx *Tx) DeleteLetter(id int) { tx.remove(outboxBucket, key(id)) }
