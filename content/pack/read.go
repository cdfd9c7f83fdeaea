package pack

import (
	"cmp"
	"errors"
	"slices"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/content/table"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// packReader gathers a pack section by section. Checks that need the whole pack wait in later, each with its line.
type packReader struct {
	pack   Pack
	named  map[string]bool
	links  map[int][]error // by site, then by place
	faults []error
	later  [stages][]func(*linker)
}

// Entries are linked in stages, so that what one copies is already complete.
const (
	itemStage = iota
	monsterStage
	lastStage
	stages
)

// Read reads a pack written in TOML. It may refer by name to what the packs beside it hold.
func Read(name, text string, beside []Pack) (Pack, error) {
	parts := sections(text)
	if len(parts) > source.MaxEntries+site.MaxPlaces {
		return Pack{}, check.Refuse("A pack holds up to %d entries, and a site up to %d places.", source.MaxEntries, site.MaxPlaces)
	}
	r := &packReader{pack: Pack{Name: name}, named: map[string]bool{}, links: map[int][]error{}}
	for _, s := range giveway.All(parts) {
		if file, err := s.decode(); err != nil {
			r.faults = append(r.faults, err)
			r.standIn(s)
		} else {
			r.take(s, file)
		}
	}
	k := &linker{}
	for _, checks := range r.later {
		k.shelves = Shelve(append(slices.Clone(beside), r.pack))
		for _, check := range giveway.All(checks) {
			check(k)
		}
	}
	if len(r.faults) == 0 && r.pack.Summary() == "" {
		return Pack{}, check.Refusal("That pack has no entries. /pack template shows how to write them.")
	} else if len(r.faults) == 0 {
		r.faults = append(r.faults, r.pack.Validate(), dice.CheckLoops(r.pack.Tables, k.shelves.Table))
	}
	return r.pack, errors.Join(r.faults...)
}

// standIn sees that the rest of a site is still checked, and not blamed, when one part of it cannot be read.
func (r *packReader) standIn(s section) {
	switch s.kind {
	case "site":
		r.pack.Sites = append(r.pack.Sites, site.Site{})
	case "site.place":
		r.links[len(r.pack.Sites)-1] = make([]error, source.MaxEntries+site.MaxPlaces)
	}
}

func (r *packReader) check(s section, stage int, check func(*linker) error) {
	r.later[stage] = append(r.later[stage], func(k *linker) { r.blame(s, check(k)) })
}

func (r *packReader) blame(s section, err error) {
	if err != nil {
		r.faults = append(r.faults, s.fault(s.line, err))
	}
}

// add appends an entry, and has it linked and validated in its stage.
func add[T validator](r *packReader, s section, stage int, list *[]T, name string, entry T, link func(*linker, *T) error) {
	if key := s.kind + " " + words.Fold(name); r.named[key] && s.kind != "" {
		r.blame(s, check.Refusal("An earlier entry has the same name."))
	} else {
		r.named[key] = true
	}
	i := len(*list)
	*list = append(*list, entry)
	r.check(s, stage, func(k *linker) error {
		if err := link(k, &(*list)[i]); err != nil {
			return err
		}
		return (*list)[i].Validate()
	})
}

func (r *packReader) take(s section, file packFile) {
	p := &r.pack
	p.Name = cmp.Or(words.OneLine(file.Name), p.Name)
	linkItem := func(k *linker, i *odd.Item) error { return errors.Join(k.effect(&i.Effect), k.effect(i.Critical)) }
	for _, item := range file.Arcana {
		item.Tier = cmp.Or(item.Tier, odd.Special)
		add(r, s, itemStage, &p.Arcana, item.Name, item, linkItem)
	}
	for _, item := range file.Items {
		if item.Damage == "" {
			item.Name, item.Damage = statline.CutDie(item.Name)
		}
		add(r, s, itemStage, &p.Items, item.Name, item, linkItem)
	}
	for _, entry := range file.Monsters {
		m, err := entry.monster()
		r.blame(s, err)
		add(r, s, monsterStage, &p.Monsters, m.Name, m, (*linker).monster)
	}
	for _, h := range file.Hazards {
		add(r, s, lastStage, &p.Hazards, h.Name, h, func(k *linker, h *odd.Hazard) error { return k.effect(&h.Effect) })
	}
	for _, entry := range file.Tables {
		r.takeTable(s, entry)
	}
	for _, e := range file.Events {
		add(r, s, lastStage, &p.Events, e.Name, e, linkEvent)
	}
	for _, n := range file.Notes {
		add(r, s, lastStage, &p.Notes, n.Name, n, func(*linker, *Note) error { return nil })
	}
	for _, part := range file.Sites {
		r.takeSite(s, part)
	}
}

func (e monsterEntry) monster() (odd.Monster, error) {
	m := e.Monster
	if e.Stats != "" {
		read, err := statline.Read(e.Stats)
		if err != nil {
			return m, err
		}
		line := read.Monster
		m.Name = cmp.Or(m.Name, line.Name)
		m.STR = cmp.Or(m.STR, line.STR)
		m.DEX = cmp.Or(m.DEX, line.DEX)
		m.WIL = cmp.Or(m.WIL, line.WIL)
		m.HP = cmp.Or(m.HP, line.HP)
		m.Lost = cmp.Or(m.Lost, line.Lost)
		m.Armour = cmp.Or(m.Armour, line.Armour)
		m.Drive = cmp.Or(m.Drive, line.Drive)
		m.Lore = cmp.Or(m.Lore, line.Lore)
		m.Attacks = append(line.Attacks, m.Attacks...)
		m.Gear = append(line.Gear, m.Gear...)
	}
	if m.HP == "" {
		return m, check.Refusal("It has no hp.")
	}
	return m, nil
}

func (r *packReader) takeTable(s section, entry tableEntry) {
	tables, err := table.ReadNamed(entry.Name, entry.Rows)
	r.blame(s, check.In("in its rows", err))
	if err != nil {
		return
	}
	tables[0].Name = entry.Name
	for _, t := range tables {
		add(r, s, lastStage, &r.pack.Tables, t.Name, t, func(*linker, *dice.Table) error { return nil })
	}
}
