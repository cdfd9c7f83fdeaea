// Package content holds the built-in packs, and reads what referees bring: packs, stat lines and random tables.
package content

import (
	"slices"

	"oddbot/content/pack"
	"oddbot/rules/dice"
	"oddbot/rules/site"
)

// Those who use a Library need import nothing else.
type (
	Pack         = pack.Pack
	Shelf[T any] = pack.Shelf[T]
	Entry[T any] = pack.Entry[T]
)

// Library is everything that one table can draw on. Where names clash, its newest pack wins, and the built-in content last.
// It is shared, and never changed.
type Library struct {
	*pack.Shelves
	Packs []Pack // the table's own

}

// NewLibrary shelves a table's packs, oldest first, over the built-in content.
func NewLibrary(packs []Pack) *Library {
	return &Library{Shelves: pack.Shelve(slices.Concat(builtIn().packs, packs)), Packs: packs}
}

// With is the table's packs and one more, which takes the place of any of the same name.
func (l *Library) With(p Pack) []Pack {
	return pack.Replace(l.Packs, []Pack{p}, func(p Pack) string { return p.Name })
}

// Site is a copy of a site that is ready for play, with its wandering table filled in.
func (l *Library) Site(name string) (*site.Site, bool) {
	written, found := l.Sites.Find(name)
	if !found {
		return nil, false
	}
	ready := *written
	if table, found := l.Table(ready.Wandering); found {
		ready.Wanderers = l.Wanderers(table)
	}
	return &ready, true
}

// Wanderers makes a wandering table of a random table.
func (l *Library) Wanderers(table dice.Table) site.Wanderers {
	w := site.Wanderers{Dice: table.Dice}
	for _, row := range table.Rows {
		w.Encounters = append(w.Encounters, site.Encounter{Encounter: l.Encounter(row.Text), From: row.From, To: row.To})
	}
	return w
}
