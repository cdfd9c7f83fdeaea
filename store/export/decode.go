package export

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"

	"oddbot/content/giveway"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

const errNoExport check.Refusal = "That is not a whole file from /table export or /char export. For monsters, tables and sites, use /pack add."

// decoder reads a file as it goes by, so that neither its text nor its journal is ever held whole.
type decoder struct {
	*json.Decoder
	file File
	// misfit is the first field that was JSON, but not what belongs there. Reading goes on, so a newer file still gives its format.
	misfit error
}

func decode(file []byte, take func(*Entry)) (*File, error) {
	text, err := open(file)
	if err != nil {
		return nil, err
	}
	d := decoder{Decoder: strictly(giveway.Reader(text))}
	err = cmp.Or(d.readFile(take), d.misfit)
	_, garbled := errors.AsType[*json.SyntaxError](err)
	mismatch, mismatched := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case text.fault != nil:
		return nil, text.fault
	case garbled || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, errNoExport) || d.file.Format < 1:
		return nil, errNoExport
	case d.file.Format > Format:
		return nil, check.Refuse("That file is from a newer oddbot: it is format %d, and this one reads %d.", d.file.Format, Format)
	case mismatched:
		return nil, check.Refuse("That file is damaged: %s can't be %s.", cmp.Or(mismatch.Field, "a journal entry"), words.Clip(mismatch.Value, check.MaxName))
	case err != nil:
		return nil, check.Refuse("That file is damaged: %s", words.Clip(strings.TrimPrefix(err.Error(), "json: "), check.MaxText/10))
	}
	return &d.file, nil
}

func strictly(r io.Reader) *json.Decoder {
	d := json.NewDecoder(r)
	d.DisallowUnknownFields()
	return d
}

func (d *decoder) readFile(take func(*Entry)) error {
	const mostFields = 100 // far more than any format has, and each takes a decoder of its own
	fields := 0
	err := d.readEach('{', func() error {
		key, err := d.Token()
		fields++
		switch {
		case err != nil:
			return err
		case fields > mostFields:
			return errNoExport
		case key == journalKey:
			return d.readEach('[', func() error { return d.readEntry(take) })
		}
		return d.readField(fmt.Sprint(key))
	})
	if err != nil {
		return err
	}
	_, err = d.Token()
	if !errors.Is(err, io.EOF) {
		return errNoExport
	}
	return nil
}

// readEach reads the members of an object or a list.
func (d *decoder) readEach(opening json.Delim, readMember func() error) error {
	token, err := d.Token()
	if err != nil || token == nil {
		return err
	} else if token != opening {
		return errNoExport
	}
	for d.More() {
		if err := readMember(); err != nil {
			return err
		}
	}
	_, err = d.Token()
	return err
}

func (d *decoder) readEntry(take func(*Entry)) error {
	var e Entry
	err := d.Decode(&e)
	if err == nil {
		take(&e)
	}
	return err
}

// readField reads one of the File's own fields.
func (d *decoder) readField(key string) error {
	var value json.RawMessage
	if err := d.Decode(&value); err != nil {
		return err
	}
	alone := net.Buffers{[]byte("{"), marshal(key), []byte(":"), value, []byte("}")}
	d.misfit = cmp.Or(d.misfit, strictly(giveway.Reader(&alone)).Decode(&d.file))
	return nil
}
