package store

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// sumsBucket has an entry for every other value and bucket in the file. Kept
// apart, a checksum also tells of a key that has changed or gone, and needs no
// copy of its value.
const sumsBucket = "sums"

// Processors have an instruction for this CRC.
var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// A checksum's key has each bucket after stepMark and its length, and then its
// own key after keyMark. So a bucket's keys lie together, as does all below it.
const (
	keyMark  = 0
	stepMark = 1
)

func (p path) sumPrefix() (prefix []byte) {
	for _, name := range p {
		prefix = append(prefix, stepMark)
		prefix = binary.AppendUvarint(prefix, uint64(len(name)))
		prefix = append(prefix, name...)
	}
	return prefix
}

func (p path) sumKey(key string) []byte { return append(append(p.sumPrefix(), keyMark), key...) }

// checksum is nil for an entry that is not there. For a bucket it is the number
// last drawn from it: a lower one would have a new record replace an old one.
func (e entry) checksum(sumKey []byte) []byte {
	switch {
	case e.bucket != nil:
		return binary.BigEndian.AppendUint64(nil, e.bucket.Sequence())
	case e.value == nil:
		return nil
	}
	return binary.BigEndian.AppendUint32(nil, crc32.Update(crc32.Checksum(sumKey, castagnoli), castagnoli, e.value))
}

// sumOf returns the checksum that a value was written with. Its bytes die with the transaction.
func (tx *Tx) sumOf(p path, key string) (sum []byte) {
	sumKey := p.sumKey(key)
	if tx.sums == nil {
		return tx.lookUp(p, key).checksum(sumKey)
	}
	tx.guard(func() { sum = tx.sums.Get(sumKey) })
	return sum
}

// verify fails unless an entry, or the lack of it, is as it was written.
func (tx *Tx) verify(p path, key string, e entry) error {
	if tx.sums == nil {
		return nil
	}
	sumKey := p.sumKey(key)
	got := e.checksum(sumKey)
	switch {
	case bytes.Equal(got, tx.sums.Get(sumKey)):
		return nil
	case got == nil:
		return tx.damaged("%s is missing", p.in(key))
	}
	return tx.damaged("%s fails its checksum", p.in(key))
}

// writtenBuckets are those that a transaction has written in. A map in Tx
// itself would make that type incomparable, which breaks the API.
type writtenBuckets struct{ bySumKey map[string]path }

// verifyFirstUse is verify for a bucket that is to be written in. From then
// until sumSequences, its checksum may lag behind the numbers drawn from it.
func (tx *Tx) verifyFirstUse(parent *bolt.Bucket, p path, name string) error {
	sumKey := string(p.sumKey(name))
	if tx.written.bySumKey[sumKey] != nil {
		return nil
	}
	tx.written.bySumKey[sumKey] = p.in(name)
	return tx.verify(p, name, entryIn(parent, name))
}

func (tx *Tx) sumSequences() {
	for _, p := range tx.written.bySumKey {
		if b := tx.bucket(p); b != nil && b.Sequence() > 0 {
			tx.putSum(p[:len(p)-1], p[len(p)-1], entry{bucket: b})
		}
	}
}

// verifyKeys fails unless a bucket has just the keys that were put in it.
func (tx *Tx) verifyKeys(p path, keys []string) error {
	if tx.sums == nil || slices.Equal(keys, tx.sumKeysAfter(p.sumKey(""))) {
		return nil
	}
	return tx.damaged("a key in %s has changed or gone", p)
}

// sumKeysAfter returns the rest of each checksum's key that has a prefix.
func (tx *Tx) sumKeysAfter(prefix []byte) (rests []string) {
	cursor := tx.sums.Cursor()
	for k, _ := cursor.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix); k, _ = cursor.Next() {
		rests = append(rests, string(k[len(prefix):]))
	}
	return rests
}

func (tx *Tx) putSum(p path, key string, e entry) {
	if tx.sums != nil {
		sumKey := p.sumKey(key)
		tx.fail(tx.sums.Put(sumKey, e.checksum(sumKey)))
	}
}

// removeSums removes a key's checksum, and those of all below it.
func (tx *Tx) removeSums(p path, key string) {
	if tx.sums == nil {
		return
	}
	tx.fail(tx.sums.Delete(p.sumKey(key)))
	prefix := p.in(key).sumPrefix()
	for _, rest := range tx.sumKeysAfter(prefix) {
		tx.fail(tx.sums.Delete(slices.Concat(prefix, []byte(rest))))
	}
}

// sumAll makes the checksums of a file that has none.
func (tx *Tx) sumAll() {
	type sum struct{ key, value []byte }
	var all []sum
	tx.walk(nil, func(p path, key string, e entry) {
		sumKey := p.sumKey(key)
		all = append(all, sum{sumKey, e.checksum(sumKey)})
	})
	// In any other order, bbolt takes quadratic time.
	slices.SortFunc(all, func(a, b sum) int { return bytes.Compare(a.key, b.key) })
	sums, err := tx.bolt.CreateBucket([]byte(sumsBucket))
	for i := 0; err == nil && i < len(all); i++ {
		err = sums.Put(all[i].key, all[i].value)
	}
	tx.fail(err)
	tx.sums = sums
}
