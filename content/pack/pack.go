// Package pack is a named set of material, and its form in TOML.
package pack

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

// Pack is a named set of material. Whatever its entries referred to by name has been copied into them.
type Pack struct {
	Name     string        `json:"name"`
	Monsters []odd.Monster `json:"monsters,omitempty"`
	Arcana   []odd.Item    `json:"arcana,omitempty"`
	Items    []odd.Item    `json:"items,omitempty"`
	Hazards  []odd.Hazard  `json:"hazards,omitempty"`
	Tables   []dice.Table  `json:"tables,omitempty"`
	Events   []travel.Row  `json:"events,omitempty"`
	Sites    []site.Site   `json:"sites,omitempty"`
	Notes    []Note        `json:"notes,omitempty"`
}

// Note is some prose for the referee to look up.
type Note struct {
	Name string `json:"name" toml:"name"`
	Text string `json:"text" toml:"text"`
}

// Validate checks a Note.
func (n Note) Validate() error { return check.Name(n.Name) }

// Summary counts what the pack holds: "3 monsters and 1 table". It is empty for an empty pack.
func (p Pack) Summary() string {
	var parts []string
	count := func(n int, one string, many ...string) {
		if n > 0 {
			parts = append(parts, words.Count(n, one, many...))
		}
	}
	count(len(p.Monsters), "monster")
	count(len(p.Arcana), "Arcanum", "Arcana")
	count(len(p.Items), "item")
	count(len(p.Hazards), "hazard")
	count(len(p.Tables), "table")
	count(len(p.Events), "travel event")
	count(len(p.Sites), "site")
	count(len(p.Notes), "note")
	return words.List(parts, "and")
}

// Names lists its entries.
func (p Pack) Names() (names []string) {
	p.each(func(_, name string, _ validator) { names = append(names, name) })
	return names
}

type validator interface{ Validate() error }

func (p Pack) each(visit func(kind, name string, entry validator)) {
	for _, m := range p.Monsters {
		visit("monster", m.Name, m)
	}
	for _, i := range p.Arcana {
		visit("arcanum", i.Name, i)
	}
	for _, i := range p.Items {
		visit("item", i.Name, i)
	}
	for _, h := range p.Hazards {
		visit("hazard", h.Name, h)
	}
	for _, t := range p.Tables {
		visit("table", t.Name, t)
	}
	for _, e := range p.Events {
		visit("event", e.Name, e)
	}
	for i := range p.Sites {
		visit("site", p.Sites[i].Name, &p.Sites[i])
	}
	for _, n := range p.Notes {
		visit("note", n.Name, n)
	}
}

// Validate checks a pack that was not read by Read.
func (p Pack) Validate() error {
	faults := []error{check.Name(p.Name), check.Within("The number of entries", len(p.Names()), 1, source.MaxEntries)}
	var job giveway.Job
	p.each(func(kind, name string, entry validator) {
		job.Step()
		faults = append(faults, check.In(strings.TrimSpace(kind+" "+name), entry.Validate()))
	})
	return errors.Join(faults...)
}

// Merge is a copy of the pack with another's entries added, in place of any of the same names.
func (p Pack) Merge(more Pack) Pack {
	itemName := func(i odd.Item) string { return i.Name }
	p.Monsters = Replace(p.Monsters, more.Monsters, func(m odd.Monster) string { return m.Name })
	p.Arcana = Replace(p.Arcana, more.Arcana, itemName)
	p.Items = Replace(p.Items, more.Items, itemName)
	p.Hazards = Replace(p.Hazards, more.Hazards, func(h odd.Hazard) string { return h.Name })
	p.Tables = Replace(p.Tables, more.Tables, func(t dice.Table) string { return t.Name })
	p.Events = Replace(p.Events, more.Events, func(e travel.Row) string { return e.Name })
	p.Sites = Replace(p.Sites, more.Sites, func(s site.Site) string { return s.Name })
	p.Notes = Replace(p.Notes, more.Notes, func(n Note) string { return n.Name })
	return p
}

// Replace is a copy of old with more added, in place of any of the same names.
func Replace[T any](old, added []T, name func(T) string) []T {
	replaced := map[string]bool{}
	for _, thing := range added {
		replaced[words.Fold(name(thing))] = true
	}
	return append(slices.DeleteFunc(slices.Clone(old), func(thing T) bool { return replaced[words.Fold(name(thing))] }), added...)
}

// Against lists the entries that another pack has in a different form, and those that it lacks.
func (p Pack) Against(other Pack) (changed, absent []string) {
	others := map[string]validator{}
	other.each(func(kind, name string, entry validator) { others[kind+" "+words.Fold(name)] = entry })
	p.each(func(kind, name string, entry validator) {
		switch theirs, found := others[kind+" "+words.Fold(name)]; {
		case found && alike(entry, theirs):
		case !found, kind == "event": // which is not looked up by name
			absent = append(absent, name)
		default:
			changed = append(changed, name)
		}
	})
	return changed, absent
}

// alike compares entries as they are stored, where an empty list is no list.
func alike(a, b validator) bool {
	one, _ := json.Marshal(a) // plain data, which cannot fail
	other, _ := json.Marshal(b)
	return bytes.Equal(one, other)
}
