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

// Site is a copy of a site that is ready for play, with its wandering table filled in.
// That table and its monsters come from the site's own pack if they can, since many adventures use the same names.
func (l *Library) Site(name string) (*site.Site, bool) {
	written, found := l.Sites.Find(name)
	if !found {
		return nil, false
	}
	ready := *written
	if ready.Wandering == "" {
		return &ready, true
	}
	nearest := l
	for _, p := range l.Packs[:max(len(l.Packs)-1, 0)] {
		for i := range p.Sites {
			if &p.Sites[i] == written {
				nearest = NewLibrary(l.With(p))
			}
		}
	}
	if table, found := nearest.Table(ready.Wandering); found {
		ready.Wanderers = nearest.Wanderers(table)
	}
	return &ready, true
}

// Wanderers makes a wandering table of a random table, and of the first few that its rows lead to.
func (l *Library) Wanderers(table dice.Table) site.Wanderers {
	const mostSubtables = 20
	w := l.encounterRows(table)
	named := map[string]bool{}
	for queue := []dice.Table{table}; len(queue) > 0; queue = queue[1:] {
		for _, row := range queue[0].Rows {
			dice.ReplaceReferences(row.Text, func(name string) (string, bool) {
				other, found := l.Table(name)
				if found && !named[name] && len(named) < mostSubtables {
					named[name] = true
					queue = append(queue, other)
					w.Subtables = append(w.Subtables, site.Subtable{Name: name, Wanderers: l.encounterRows(other)})
				}
				return "", false
			})
		}
	}
	return w
}

func (l *Library) encounterRows(table dice.Table) site.Wanderers {
	w := site.Wanderers{Dice: table.Dice}
	for _, row := range table.Rows {
		w.Encounters = append(w.Encounters, site.Encounter{Encounter: l.Encounter(row.Text), From: row.From, To: row.To})
	}
	return w
}
