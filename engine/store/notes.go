package store

import (
	"math"
	"sort"
)

var notesBucket = path{"notes"} // sequence: Change

// PutNote logs something that happened to the host, not to the world, and so
// outlasts a rollback.
func (tx *Tx) PutNote(note Change) {
	// They are numbered without a gap, and may be too many to list for each new one.
	next := sort.Search(math.MaxInt32, func(n int) bool { return tx.get(notesBucket, key(n)) == nil })
	write(tx, notesBucket, key(next), note)
}

// Notes returns all that PutNote has logged, oldest first.
func (tx *Tx) Notes() []Change { return readAll[Change](tx, notesBucket) }
