package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"iter"
	"sync"
	"time"

	"github.com/fxamacker/cbor/v2"
	bolt "go.etcd.io/bbolt"
)

// A record is CBOR behind its checksum, because bbolt does not notice a flipped bit.
// Equal values give equal bytes, which is how a Draft knows what changed.
var (
	encoding = must(cbor.EncOptions{Sort: cbor.SortCoreDeterministic, Time: cbor.TimeUnix}.UserBufferEncMode())
	decoding = must(cbor.DecOptions{UTF8: cbor.UTF8DecodeInvalid, MaxNestedLevels: 128}.DecMode())
	crcTable = crc32.MakeTable(crc32.Castagnoli)
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Encode makes a record. Only plain data is stored, and that always encodes.
func Encode[T any](value T) []byte { return encodeIfChanged(value, nil) }

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// encodeIfChanged returns nil, having allocated nothing, if the value's record is the one that it had before.
func encodeIfChanged[T any](value T, before []byte) []byte {
	buffer := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(buffer)
	buffer.Reset()
	buffer.Write(make([]byte, crc32.Size))
	if err := encoding.MarshalToBuffer(value, buffer); err != nil {
		panic(err)
	}
	record := buffer.Bytes()
	if binary.BigEndian.PutUint32(record, crc32.Checksum(record[crc32.Size:], crcTable)); bytes.Equal(record, before) {
		return nil
	}
	return bytes.Clone(record)
}

// Decode reads a record, and keeps no reference to it.
func Decode[T any](record []byte, into *T) error {
	if err := verify(record); err != nil {
		return err
	}
	if err := decoding.Unmarshal(record[crc32.Size:], into); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

func verify(record []byte) error {
	if len(record) < crc32.Size || binary.BigEndian.Uint32(record) != crc32.Checksum(record[crc32.Size:], crcTable) {
		return fmt.Errorf("%w: a record fails its checksum", ErrDamaged)
	}
	return nil
}

// key is built from parts that sort as their values do.
type key []byte

func keyOf[Name ~string](name Name) key {
	return append(append(make(key, 0, len(name)+24), name...), 0)
}

func (k key) text(s string) key   { return append(k, s...) }
func (k key) number(n uint64) key { return binary.BigEndian.AppendUint64(k, n) }
func timeKey(t time.Time) key     { return key{}.number(uint64(max(t.Unix(), 0))) }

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

// deletePrefix collects the keys first, since deleting under a cursor skips some.
func deletePrefix(b *bolt.Bucket, prefix key) error {
	var keys []key
	for k := range scan(b, prefix) {
		keys = append(keys, bytes.Clone(k))
	}
	return deleteKeys(b, keys)
}

func deleteKeys(b *bolt.Bucket, keys []key) error {
	for _, k := range keys {
		if err := b.Delete(k); err != nil {
			return err
		}
	}
	return nil
}

// change is one write to a bucket, made ready outside the transaction. A nil value deletes.
type change struct {
	bucket bucket
	key    key
	value  []byte
}

// present is the value of a key that only has to exist.
var present = []byte{}

func (c change) apply(tx *bolt.Tx) error {
	b := c.bucket.in(tx)
	if c.value == nil {
		return b.Delete(c.key)
	}
	if c.bucket == journalBucket || c.bucket == seenBucket || c.bucket == expiryBucket {
		b.FillPercent = 0.9 // these grow at their ends, so a page that splits gets no more
	}
	return b.Put(c.key, c.value)
}

// expiring is the change that has the sweeper delete another's key in time.
func (c change) expiring(at time.Time) change {
	return change{expiryBucket, append(append(timeKey(at), keyOf(c.bucket)...), c.key...), present}
}
