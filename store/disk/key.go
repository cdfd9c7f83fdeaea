package disk

import (
	"bytes"
	"encoding/binary"
	"iter"
	"time"

	bolt "go.etcd.io/bbolt"
)

// Key is built from parts that sort as their values do.
type Key []byte

// KeyOf begins a key with a name.
func KeyOf[Name ~string](name Name) Key {
	return append(append(make(Key, 0, len(name)+24), name...), 0)
}

// Text adds some text.
func (k Key) Text(s string) Key { return append(k, s...) }

// Number adds a number.
func (k Key) Number(n uint64) Key { return binary.BigEndian.AppendUint64(k, n) }

// TimeKey begins a key with a time, to the second.
func TimeKey(t time.Time) Key { return Key{}.Number(uint64(max(t.Unix(), 0))) }

// NumberSize is how many bytes a number or a time takes.
const NumberSize = 8

// LastNumber reads the number that a key ends with.
func LastNumber(k []byte) uint64 { return binary.BigEndian.Uint64(k[len(k)-NumberSize:]) }

// Scan visits the keys that begin with a prefix. What it yields dies with the transaction.
func Scan(b *bolt.Bucket, prefix Key) iter.Seq2[[]byte, []byte] {
	return func(yield func(k, v []byte) bool) {
		c := b.Cursor()
		for k, v := c.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix) && yield(k, v); k, v = c.Next() {
		}
	}
}

// KeysBefore copies up to most of a bucket's first keys, stopping short of a limit.
func KeysBefore(b *bolt.Bucket, limit Key, most int) (keys []Key) {
	for k := range Scan(b, nil) {
		if len(keys) == most || bytes.Compare(k, limit) >= 0 {
			break
		}
		keys = append(keys, bytes.Clone(k))
	}
	return keys
}

// HasPrefix reports whether any key begins so.
func HasPrefix(b *bolt.Bucket, prefix Key) bool {
	k, _ := b.Cursor().Seek(prefix)
	return k != nil && bytes.HasPrefix(k, prefix)
}
