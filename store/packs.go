package store

import (
	bolt "go.etcd.io/bbolt"

	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/store/disk"
	"oddbot/store/export"
)

// Library is the built-in content with the table's packs. It is read only when asked for, and shared, so never change it.
func (d *Draft) Library() *content.Library {
	if d.library != nil {
		return d.library
	} else if d.Table.Packs == 0 {
		return content.BuiltIn()
	}
	library, cached := d.store.libraries.Get(d.Table.Packs)
	if !cached {
		var packs []content.Pack
		d.read(func(tx *bolt.Tx) error { return disk.Decode(disk.Packs.Get(tx, d.key()), &packs) })
		library = content.NewLibrary(packs)
		if d.fault == nil {
			d.store.libraries.Add(d.Table.Packs, library)
		}
	}
	return library
}

// Limits on one table's packs, which keep its export small enough to upload again.
const (
	MaxPacks     = export.MaxPacks
	MaxPacksSize = 4 << 20
)

// SetPacks replaces the table's packs.
func (d *Draft) SetPacks(packs []content.Pack) error {
	put := disk.Packs.Remove(d.key())
	d.Table.Packs = 0
	if len(packs) > 0 {
		d.Table.Packs = d.store.NextSerial()
		put.Value = disk.Encode(packs)
	}
	if len(packs) > MaxPacks || len(put.Value) > MaxPacksSize {
		return check.Refuse("A table holds up to %d packs, and %d MB of them. Make room with /pack remove.", MaxPacks, MaxPacksSize>>20)
	}
	d.library = content.NewLibrary(packs)
	d.add(put)
	return nil
}

// WithPacksOf lists the other tables that have packs, and that are a person's own: they hold a seat there, or it is their DM.
func (d *Draft) WithPacksOf(p odd.Player) []*Draft {
	return d.tablesOf(p, func(t *Table) bool {
		return t.Packs != 0 && t.Deleted == nil && (t.Seated(p) || t.Guild == "" && t.Running() == "" && len(t.People) == 1)
	})
}
