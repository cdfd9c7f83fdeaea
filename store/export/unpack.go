package export

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"

	"golang.org/x/text/encoding"

	"oddbot/content/source"
	"oddbot/rules/check"
)

const errCutShort check.Refusal = "That compressed file is damaged or cut short. Download it again."

// unpacked reads a file's JSON, for as long as that keeps to the limits.
type unpacked struct {
	text  io.Reader
	shape shape
	fault error // a refusal
}

func open(file []byte) (*unpacked, error) {
	if !Compressed(file) {
		return &unpacked{text: source.Text(bytes.NewReader(file))}, nil
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		return nil, errCutShort
	}
	return &unpacked{text: source.Text(unpacker)}, nil
}

// Read cuts each run of spaces between values down to one, since json.Decoder goes over a whole run again at every read.
func (u *unpacked) Read(into []byte) (kept int, err error) {
	if u.fault != nil {
		return 0, u.fault
	}
	n, err := u.text.Read(into)
	for _, c := range into[:n] {
		u.shape.add(c)
		if u.shape.spaces <= 1 {
			into[kept] = c
			kept++
		}
	}
	switch {
	case errors.Is(err, encoding.ErrInvalidUTF8):
		u.fault = source.ErrNoText
	case err != nil && !errors.Is(err, io.EOF):
		u.fault = errCutShort
	default:
		u.fault = u.shape.check()
	}
	return kept, err
}
