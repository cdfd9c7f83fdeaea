package export

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"net"
	"slices"

	"oddbot/content/giveway"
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
	pages    []page // newest first
	gathered int    // in bytes
	written  int    // entries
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
	var job giveway.Job
	for v := range t.Visits {
		job.Step()
		x.visits = append(x.visits, v)
		x.count(len(marshal(v)))
	}
	readable := func(yield func(Entry) bool) {
		for entry := range t.Journal {
			if entry.Only != "" && entry.Only != reader {
				out.Withheld++
			} else if !yield(entry) {
				return
			}
		}
	}
	for p := range pagesOf(readable, fileSize/pagesToAFile) {
		x.pages = append(x.pages, p)
		x.count(len(p.json))
	}

	first := t.File
	first.Pictures = x.writePictures(t.Pictures)
	first.Part = x.firstPart()
	file, fits := x.pack(first, x.visits, x.pages)
	if !fits {
		x.writePart(x.visits, x.pages)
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
		x.writePart(x.visits, x.pages)
		x.visits = nil
		x.pages = nil
		x.gathered = 0
	}
}

// writePart halves what does not fit in one file.
func (x *exporter) writePart(visits []*site.Visit, pages []page) {
	if len(visits)+len(pages) == 0 {
		return
	}
	file, fits := x.pack(File{Part: &Part{Export: x.id, Number: 2 + len(x.parts), Newer: x.written}}, visits, pages)
	switch {
	case fits:
		x.parts = append(x.parts, file)
		for _, p := range pages {
			x.written += p.entries
		}
	case len(visits)+len(pages) == 1:
		x.err = errTooLarge
	default:
		v, p := (len(visits)+1)/2, len(pages)/2
		x.writePart(visits[:v], pages[:p])
		x.writePart(visits[v:], pages[p:])
	}
}

// pack makes a file, and reports whether that is within all that an import allows.
func (x *exporter) pack(e File, visits []*site.Visit, pages []page) (file []byte, fits bool) {
	e.Format = Format
	e.Visits = visits
	spokenOf := cast{}
	for _, p := range pages {
		spokenOf.join(p.cast)
	}
	e.keepNames(spokenOf, x.table.People, x.table.FormerNames)
	head := marshal(e)
	var measured shape
	if len(e.People) > maxPeople || writeFile(&measured, head, pages) != nil {
		return nil, false
	}
	var out bytes.Buffer
	if measured.size <= x.fileSize {
		out.Grow(measured.size)
		x.err = errors.Join(x.err, writeFile(&out, head, pages))
	} else {
		packer := gzip.NewWriter(&out)
		x.err = errors.Join(x.err, writeFile(packer, head, pages), packer.Close())
	}
	return out.Bytes(), out.Len() <= x.fileSize
}

// writeFile adds a journal to a File's JSON.
func writeFile(w io.Writer, head []byte, newestFirst []page) error {
	pieces := net.Buffers{bytes.TrimSuffix(head, []byte("}\n")), []byte(`,"` + journalKey + `":[`)}
	for i, p := range slices.Backward(newestFirst) {
		pieces = append(pieces, p.json)
		if i > 0 {
			pieces = append(pieces, comma)
		}
	}
	pieces = append(pieces, []byte("]}\n"))
	_, err := pieces.WriteTo(giveway.Writer(w))
	return err
}
