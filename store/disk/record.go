package disk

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
func Encode[T any](value T) []byte { return EncodeIfChanged(value, nil) }

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// EncodeIfChanged returns nil, having allocated nothing, if the value's record is the one that it had before.
func EncodeIfChanged[T any](value T, before []byte) []byte {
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

// Reencode is a value's record, which is most often the one that it was decoded from.
func Reencode[T any](value T, from []byte) []byte {
	record := EncodeIfChanged(value, from)
	if record == nil {
		return from
	}
	return record
}

// Decode reads a record, and keeps no reference to it.
func Decode[T any](record []byte, into *T) error {
	if err := Verify(record); err != nil {
		return err
	}
	if err := decoding.Unmarshal(record[crc32.Size:], into); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	return nil
}

// Verify checks a record against its checksum.
func Verify(record []byte) error {
	if len(record) < crc32.Size || binary.BigEndian.Uint32(record) != crc32.Checksum(record[crc32.Size:], crcTable) {
		return fmt.Errorf("%w: a record fails its checksum", ErrDamaged)
	}
	return nil
}
