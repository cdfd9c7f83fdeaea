package store

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"slices"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// Export is a table, a part of one, or one character, as a file. It has no seats: whoever imports it keeps their own.
type Export struct {
	Format      int                     `json:"oddbot_format"`
	Part        *Part                   `json:"part,omitempty"`
	Character   odd.Creatures           `json:"character,omitempty"` // and their followers
	Game        *rules.Game             `json:"game,omitempty"`
	Settings    Settings                `json:"settings,omitzero"`
	People      map[odd.Player]string   `json:"people,omitempty"`
	FormerNames map[odd.Player][]string `json:"former_names,omitempty"`
	Packs       []content.Pack          `json:"packs,omitempty"`
	Visits      []*site.Visit           `json:"visits,omitempty"`  // to sites that are not in play
	Journal     []Entry                 `json:"journal,omitempty"` // oldest first
}

// Part places one file of an export that needed several. The first has the game and packs, and any can have sites and journal.
type Part struct {
	Export string `json:"export"`
	Number int    `json:"number"`
	Of     int    `json:"of,omitempty"`    // given in the first
	Newer  int    `json:"newer,omitempty"` // how many journal entries follow this part's
}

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

// ExportCharacter writes a character and their followers.
func ExportCharacter(group odd.Creatures) []byte {
	return marshal(Export{Format: Format, Character: group})
}

// Exported is a table as files.
type Exported struct {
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
	table    *Table
	id       string
	fileSize int

	visits   []*site.Visit
	entries  []Entry // newest first
	gathered int     // in bytes
	written  int     // entries
	parts    [][]byte
	err      error
}

// Export writes the whole table for one reader, in files of up to a size: plain if it fits, else compressed, else in parts.
func (d *Draft) Export(reader odd.Player, fileSize int) (out Exported, err error) {
	x := &exporter{table: &d.Table, id: d.store.uniqueName(""), fileSize: fileSize}
	for _, filed := range d.archive.List() {
		if d.Game.Explored.Visit(filed.ID) == nil {
			v := d.archive.read(filed.ID)
			v.Site = d.archive.readSite(v.CopyID())
			x.visits = append(x.visits, v)
			x.count(marshal(v))
		}
	}
	for entry := range d.Journal(PublicEntries, SecretEntries) {
		if entry.Only != "" && entry.Only != reader {
			out.Withheld++
			continue
		}
		entry.At = entry.At.UTC()
		x.entries = append(x.entries, entry)
		x.count(marshal(entry))
	}

	first := Export{Game: &d.Game, Settings: d.Table.Settings, Packs: d.Library().Packs}
	first.Part = x.firstPart()
	file, fits := x.pack(first, x.visits, x.entries)
	if !fits {
		x.writePart(x.visits, x.entries)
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

const errTooLarge odd.Refusal = "This table’s packs or one of its sites is too large for a file, even compressed. Remove some of it, and try again."

func (x *exporter) count(added []byte) {
	x.gathered += len(added)
	if x.gathered >= shrinkage*x.fileSize {
		x.writePart(x.visits, x.entries)
		x.visits = nil
		x.entries = nil
		x.gathered = 0
	}
}

// writePart halves what does not fit in one file.
func (x *exporter) writePart(visits []*site.Visit, entries []Entry) {
	if len(visits)+len(entries) == 0 {
		return
	}
	file, fits := x.pack(Export{Part: &Part{Export: x.id, Number: 2 + len(x.parts), Newer: x.written}}, visits, entries)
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
func (x *exporter) pack(e Export, visits []*site.Visit, entries []Entry) (file []byte, fits bool) {
	e.Format = Format
	e.Visits = visits
	e.Journal = slices.Clone(entries)
	slices.Reverse(e.Journal)
	e.keepNames(x.table.People, x.table.FormerNames)
	file = marshal(e)
	if len(e.People) > maxPeople || len(file) > maxUnpacked || checkShape(string(file)) != nil {
		return nil, false
	}
	if len(file) > x.fileSize {
		var packed bytes.Buffer
		packer := gzip.NewWriter(&packed)
		_, err := packer.Write(file)
		x.err = errors.Join(x.err, err, packer.Close())
		file = packed.Bytes()
	}
	return file, len(file) <= x.fileSize
}

// keepNames lists everyone whom the file speaks of, and nobody else, so that each can be forgotten wherever it is imported.
func (e *Export) keepNames(names map[odd.Player]string, former map[odd.Player][]string) {
	e.People = map[odd.Player]string{}
	e.FormerNames = nil
	add := func(p odd.Player) {
		if p == "" {
			return
		}
		e.People[p] = names[p]
		if len(former[p]) > 0 {
			setIn(&e.FormerNames, p, former[p])
		}
	}
	if e.Game != nil {
		for _, p := range e.Game.Players() {
			add(p)
		}
	}
	for _, entry := range e.Journal {
		add(entry.By)
		add(entry.Only)
		for _, p := range mentionedIn(entry.Text) {
			if _, known := names[p]; known {
				add(p)
			}
		}
	}
}
