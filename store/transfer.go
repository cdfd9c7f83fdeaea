package store

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/store/disk"
	"oddbot/store/export"
)

// Awaited is the parts of an export that a table has yet to import.
type Awaited struct {
	Export string `json:"export"`
	Parts  []int  `json:"parts"`
}

// Export writes the whole table for one reader, in files of up to a size.
func (d *Draft) Export(reader odd.Player, fileSize int) (export.Files, error) {
	t := &d.Table
	head := export.File{Game: &d.Game, Settings: t.Settings, Packs: d.Library().Packs, People: t.People, FormerNames: t.FormerNames}
	return export.Write(export.Table{File: head, Visits: d.archive.idle, Journal: d.Journal(PublicEntries, SecretEntries), Pictures: d.exportPictures}, reader, fileSize)
}

// Imported is a file that has been read and checked.
type Imported struct {
	*export.File
	Entries int
	// journal is in pieces and already encoded, which leaves the garbage collector little to follow or copy.
	journal [][]entryRecord
}

// ReadImport reads a table's file, or one part of it.
func ReadImport(file []byte) (in *Imported, err error) {
	const piece = 1024
	in = &Imported{}
	in.File, err = export.Read(file, func(e *Entry) {
		if in.Entries%piece == 0 {
			in.journal = append(in.journal, nil)
		}
		last := &in.journal[len(in.journal)-1]
		*last = append(*last, recordOf(e))
		in.Entries++
	})
	return in, err
}

// Import replaces the table's game, settings, packs and journal with a file's. The seats stay, and the old table can be restored.
func (d *Draft) Import(e *Imported) error {
	seats := d.Table
	d.makeWay()
	d.Table = seats
	d.fillNewVolume()
	d.Table.Settings = e.Settings
	d.Table.Steps = nil
	d.Table.MayUndo = ""
	d.Table.Awaited = nil
	d.Table.Live = Live{Count: seats.Live.Count} // their places stay in the old volume
	if e.Part != nil && e.Part.Of > 1 {
		d.Table.Awaited = &Awaited{Export: e.Part.Export}
		for n := 2; n <= e.Part.Of; n++ {
			d.Table.Awaited.Parts = append(d.Table.Awaited.Parts, n)
		}
	}
	d.Game = *e.Game
	d.Game.Explored.Archive = d.archive
	d.addContents(e)
	return d.SetPacks(e.Packs)
}

// Continue adds a later part of the export whose first part the table has imported.
func (d *Draft) Continue(e *Imported) error {
	awaited := d.Table.Awaited
	if awaited == nil || awaited.Export != e.Part.Export || !slices.Contains(awaited.Parts, e.Part.Number) {
		return check.Refuse("That is part %d of an export, and this table is not waiting for it. Import part 1 first, and then each other part once.", e.Part.Number)
	}
	awaited.Parts = slices.DeleteFunc(awaited.Parts, func(n int) bool { return n == e.Part.Number })
	if len(awaited.Parts) == 0 {
		d.Table.Awaited = nil
	}
	d.bulky = true // if the commit never comes, the part is still awaited, and writes the same keys again
	d.addContents(e)
	return nil
}

// newestImported is the serial of an export's last journal entry. It is below any that the store hands out.
const newestImported = 1 << 40

func (d *Draft) addContents(e *Imported) {
	for p, name := range e.People {
		current, known := d.Table.People[p]
		if !known {
			current = name
			setIn(&d.Table.People, p, name)
		}
		for _, former := range append(e.FormerNames[p], name) {
			if former != current && former != "" && !slices.Contains(d.Table.FormerNames[p], former) {
				setIn(&d.Table.FormerNames, p, append(d.Table.FormerNames[p], former))
			}
		}
	}
	for _, v := range e.Visits {
		if d.Game.Explored.Visit(v.ID) == nil {
			d.archive.file(v)
		}
	}
	for _, file := range e.Pictures {
		d.add(d.storingPicture(file.Name(), file)...)
	}
	d.imported = e
}

func (d *Draft) writeImportedJournal() error {
	e := d.imported
	if e == nil {
		return nil
	}
	serial := uint64(newestImported - e.Entries)
	if e.Part != nil {
		serial -= uint64(e.Part.Newer)
	}
	for _, entries := range e.journal {
		piece := make([]disk.Change, len(entries))
		for i, entry := range entries {
			serial++
			piece[i] = d.recording(serial, entry)
		}
		if err := d.store.ApplyInPieces(piece); err != nil {
			return err
		}
	}
	return nil
}
