package store

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"sync"

	"github.com/fxamacker/cbor/v2"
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
	binary.BigEndian.PutUint32(record, crc32.Checksum(record[crc32.Size:], crcTable))
	if bytes.Equal(record, before) {
		return nil
	}
	return bytes.Clone(record)
}

// reencode is a value's record, which is most often the one that it was decoded from.
func reencode[T any](value T, from []byte) []byte {
	record := encodeIfChanged(value, from)
	if record == nil {
		return from
	}
	return record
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
