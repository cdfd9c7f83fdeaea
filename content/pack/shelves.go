package pack

import (
	"slices"

	"oddbot/content/statline"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

// Shelves is the entries of some packs, by kind and name. Where names clash, the later pack wins.
type Shelves struct {
	statline.Known

	Monsters Shelf[odd.Monster]
	Arcana   Shelf[odd.Item]
	Items    Shelf[odd.Item]
	Hazards  Shelf[odd.Hazard]
	Tables   Shelf[dice.Table]
	Sites    Shelf[*site.Site]
	Notes    Shelf[Note]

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
		s.byName[e.Key] = e
		s.Entries = append(s.Entries, e)
	}
}

// Shelve sorts the entries of packs, oldest first.
func Shelve(packs []Pack) *Shelves {
	l := &Shelves{tiers: map[odd.Tier][]odd.Item{}}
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
		for _, n := range p.Notes {
			l.Notes.add(n.Name, n)
		}
		l.events = append(l.events, p.Events...)
	}
	for _, e := range l.Arcana.Entries {
		l.tiers[e.Thing.Tier] = append(l.tiers[e.Thing.Tier], e.Thing)
	}
	l.Known = statline.Known{Monster: l.Monsters.Find, Item: l.Items.Find}
	return l
}

// Table finds a random table.
func (l *Shelves) Table(name string) (dice.Table, bool) { return l.Tables.Find(name) }

// Events is the referee's own travel events, those of the newest pack first.
func (l *Shelves) Events() []travel.Row { return l.events }

// Tier lists the Arcana of one tier.
func (l *Shelves) Tier(tier odd.Tier) []odd.Item { return l.tiers[tier] }

// Thing finds an item or an Arcanum by its exact name.
func (l *Shelves) Thing(name string) (odd.Item, bool) {
	if item, found := l.Items.Find(name); found {
		return item, true
	}
	return l.Arcana.Find(name)
}
