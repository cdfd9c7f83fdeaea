package store

import (
	"bytes"
	"encoding/binary"
	"iter"
	"time"

	bolt "go.etcd.io/bbolt"
)

// key is built from parts that sort as their values do.
type key []byte

func keyOf[Name ~string](name Name) key {
	return append(append(make(key, 0, len(name)+24), name...), 0)
}

func (k key) text(s string) key { return append(k, s...) }

func (k key) number(n uint64) key { return binary.BigEndian.AppendUint64(k, n) }

func timeKey(t time.Time) key { return key{}.number(uint64(max(t.Unix(), 0))) }

const numberSize = 8

func lastNumber(k []byte) uint64 { return binary.BigEndian.Uint64(k[len(k)-numberSize:]) }

// scan visits the keys that begin with a prefix. What it yields dies with the transaction.
func scan(b *bolt.Bucket, prefix key) iter.Seq2[[]byte, []byte] {
	return func(yield func(k, v []byte) bool) {
		c := b.Cursor()
		for k, v := c.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix) && yield(k, v); k, v = c.Next() {
		}
	}
}

// keysBefore copies up to most of a bucket's first keys, stopping short of a limit.
func keysBefore(b *bolt.Bucket, limit key, most int) (keys []key) {
	for k := range scan(b, nil) {
		if len(keys) == most || bytes.Compare(k, limit) >= 0 {
			break
		}
		keys = append(keys, bytes.Clone(k))
	}
	return keys
}

func hasPrefix(b *bolt.Bucket, prefix key) bool {
	k, _ := b.Cursor().Seek(prefix)
	return k != nil && bytes.HasPrefix(k, prefix)
}
