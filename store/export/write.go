package export

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// marshal writes plain data, which always can be.
func marshal[T any](value T) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// WriteCharacter writes a character and their followers.
func WriteCharacter(group odd.Creatures, portraits ...Picture) []byte {
	return marshal(File{Format: Format, Character: group, Pictures: portraits})
}

// Files is a table that has been written.
type Files struct {
	Files [][]byte // each is JSON, or JSON that is Compressed
	// Withheld counts the hidden rolls that are left out, because only whoever rolled them may read them.
	Withheld int
}

var gzipMark = []byte{0x1f, 0x8b}

// Compressed reports whether a file is in gzip's form.
func Compressed(file []byte) bool { return bytes.HasPrefix(file, gzipMark) }

// shrinkage is about how many times smaller a journal is for being compressed, and so how much JSON is tried in one file.
const shrinkage = 5

// exporter gathers sites and journal entries, and writes a further part whenever it has enough.
type exporter struct {
	table    *File
	id       string
	fileSize int

	visits   []*site.Visit
	entries  []writtenEntry // newest first
	gathered int            // in bytes
	written  int            // entries
	parts    [][]byte
	err      error
}

// Table is all that an export is made from.
type Table struct {
	File     // the game, packs, settings and everyone's names
	Visits   iter.Seq[*site.Visit]
	Journal  iter.Seq[Entry] // newest first
	Pictures iter.Seq[Picture]
}

// Write makes one reader's copy of a table, in files of up to a size: plain if it fits, else compressed, else in parts.
func Write(t Table, reader odd.Player, fileSize int) (out Files, err error) {
	x := &exporter{table: &t.File, id: string(odd.NewID()), fileSize: fileSize}
	for v := range t.Visits {
		x.visits = append(x.visits, v)
		x.count(len(marshal(v)))
	}
	for entry := range t.Journal {
		if entry.Only != "" && entry.Only != reader {
			out.Withheld++
			continue
		}
		entry.At = entry.At.UTC()
		written := writtenEntry{bytes.TrimSpace(marshal(entry)), entry.people(t.People)}
		x.entries = append(x.entries, written)
		x.count(len(written.json))
	}

	first := t.File
	first.Pictures = x.writePictures(t.Pictures)
	first.Part = x.firstPart()
	file, fits := x.pack(first, x.visits, x.entries)
	if !fits {
		x.writePart(x.visits, x.entries)
		x.writePicturePart(first.Pictures)
		first.Pictures = nil
		first.Part = x.firstPart()
		file, fits = x.pack(first, nil, nil)
	}
	if !fits {
		return out, errTooLarge
	}
	out.Files = append([][]byte{file}, x.parts...)
	return out, x.err
}

// firstPart is nil while there is no other. It is written last, with the oldest entries.
func (x *exporter) firstPart() *Part {
	if len(x.parts) == 0 {
		return nil
	}
	return &Part{Export: x.id, Number: 1, Of: 1 + len(x.parts), Newer: x.written}
}

const errTooLarge check.Refusal = "This table’s packs or one of its sites is too large for a file, even compressed. Remove some of it, and try again."

func (x *exporter) count(added int) {
	x.gathered += added
	if x.gathered >= shrinkage*x.fileSize {
		x.writePart(x.visits, x.entries)
		x.visits = nil
		x.entries = nil
		x.gathered = 0
	}
}

// writePart halves what does not fit in one file.
func (x *exporter) writePart(visits []*site.Visit, entries []writtenEntry) {
	if len(visits)+len(entries) == 0 {
		return
	}
	file, fits := x.pack(File{Part: &Part{Export: x.id, Number: 2 + len(x.parts), Newer: x.written}}, visits, entries)
	switch {
	case fits:
		x.parts = append(x.parts, file)
		x.written += len(entries)
	case len(visits)+len(entries) == 1:
		x.err = errTooLarge
	default:
		v, e := (len(visits)+1)/2, len(entries)/2
		x.writePart(visits[:v], entries[:e])
		x.writePart(visits[v:], entries[e:])
	}
}

// pack makes a file, and reports whether that is within all that an import allows.
func (x *exporter) pack(e File, visits []*site.Visit, entries []writtenEntry) (file []byte, fits bool) {
	e.Format = Format
	e.Visits = visits
	e.keepNames(x.table.People, x.table.FormerNames)
	for _, entry := range entries {
		e.name(entry.people, x.table.People, x.table.FormerNames)
	}
	head := marshal(e)
	var measured shape
	x.write(&measured, head, entries)
	if len(e.People) > maxPeople || measured.size > maxUnpacked || measured.check() != nil {
		return nil, false
	}
	var out bytes.Buffer
	if measured.size <= x.fileSize {
		out.Grow(measured.size)
		x.write(&out, head, entries)
	} else {
		packer := gzip.NewWriter(&out)
		x.write(packer, head, entries)
		x.err = errors.Join(x.err, packer.Close())
	}
	return out.Bytes(), out.Len() <= x.fileSize
}

// writtenEntry is a journal entry as JSON, with those whom it speaks of.
type writtenEntry struct {
	json   []byte
	people []odd.Player
}

// write adds a journal to a File's JSON, an entry at a time. Copying a long one whole would hold up other tables.
func (x *exporter) write(w io.Writer, head []byte, newestFirst []writtenEntry) {
	put := func(piece []byte) {
		_, err := w.Write(piece)
		x.err = cmp.Or(x.err, err)
	}
	put(bytes.TrimSuffix(head, []byte("}\n")))
	put([]byte(`,"journal":[`))
	comma := []byte(",")
	for i, entry := range slices.Backward(newestFirst) {
		put(entry.json)
		if i > 0 {
			put(comma)
		}
	}
	put([]byte("]}\n"))
}
