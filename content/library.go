package content

import (
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/travel"
)

// Library is everything that one table can draw on. Where names clash, its newest pack wins, and the built-in content last.
// It is shared, and never changed.
type Library struct {
	Packs []Pack // the table's own

	Monsters Shelf[odd.Monster]
	Arcana   Shelf[odd.Item]
	Items    Shelf[odd.Item]
	Hazards  Shelf[odd.Hazard]
	Tables   Shelf[dice.Table]
	Sites    Shelf[*site.Site]

	events []travel.Row
	tiers  map[odd.Tier][]odd.Item
}

// Shelf is things of one kind, by name.
type Shelf[T any] struct {
	Entries []*Entry[T]
	byName  map[string]*Entry[T]
}

// Entry is a thing on a Shelf.
type Entry[T any] struct {
	Name  string
	Key   string // the folded name
	Thing T
}

// Find takes the exact name, in any letter case.
func (s Shelf[T]) Find(name string) (thing T, found bool) {
	if e := s.byName[words.Fold(name)]; e != nil {
		return e.Thing, true
	}
	return thing, false
}

func (s *Shelf[T]) add(name string, thing T) {
	if s.byName == nil {
		s.byName = map[string]*Entry[T]{}
	}
	if e := (&Entry[T]{name, words.Fold(name), thing}); s.byName[e.Key] == nil {
		s.byName[e.Key], s.Entries = e, append(s.Entries, e)
	}
}

// NewLibrary shelves a table's packs, oldest first, over the built-in content.
func NewLibrary(packs []Pack) *Library {
	l := shelve(append(slices.Clone(builtIn().packs), packs...))
	l.Packs = packs
	return l
}

func shelve(packs []Pack) *Library {
	l := &Library{tiers: map[odd.Tier][]odd.Item{}}
	for _, p := range slices.Backward(packs) {
		for _, m := range p.Monsters {
			l.Monsters.add(m.Name, m)
		}
		for _, i := range p.Arcana {
			l.Arcana.add(i.Name, i)
		}
		for _, i := range p.Items {
			l.Items.add(i.Name, i)
		}
		for _, h := range p.Hazards {
			l.Hazards.add(h.Name, h)
		}
		for _, t := range p.Tables {
			l.Tables.add(t.Name, t)
		}
		for i := range p.Sites {
			l.Sites.add(p.Sites[i].Name, &p.Sites[i])
		}
		l.events = append(l.events, p.Events...)
	}
	for _, e := range l.Arcana.Entries {
		l.tiers[e.Thing.Tier] = append(l.tiers[e.Thing.Tier], e.Thing)
	}
	return l
}

// With is the table's packs and one more, which takes the place of any of the same name.
func (l *Library) With(p Pack) []Pack {
	return merge(l.Packs, []Pack{p}, func(p Pack) string { return p.Name })
}

// Table finds a random table.
func (l *Library) Table(name string) (dice.Table, bool) { return l.Tables.Find(name) }

// Events is the referee's own travel events, those of the newest pack first.
func (l *Library) Events() []travel.Row { return l.events }

// Tier lists the Arcana of one tier.
func (l *Library) Tier(tier odd.Tier) []odd.Item { return l.tiers[tier] }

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
