package pack

import (
	"cmp"
	"errors"
	"slices"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// maxCopied bounds what a pack's references may copy, in bytes of text, so that a small file cannot swell.
const maxCopied = 2 * source.MaxFile

// linker replaces what an entry gives by name alone with a copy of the thing so named.
type linker struct {
	shelves *Shelves
	copied  int
}

func (k *linker) count(size int) error {
	k.copied += size
	if k.copied > maxCopied {
		return check.Refusal("The pack repeats too much text through names. Split it, or shorten what is named most.")
	}
	return nil
}

func (k *linker) groups(groups []odd.Group) (err error) {
	for i := range groups {
		err = errors.Join(err, k.group(&groups[i]))
	}
	return err
}

func (k *linker) group(g *odd.Group) error {
	if g.HP != "" {
		return k.monster(&g.Monster)
	}
	m, found := k.shelves.Monsters.Find(g.Name)
	if !found {
		return check.Refuse("No monster is called “%s”. Add a [[monster]] of that name, or give its hp here.", words.Clip(g.Name, check.MaxName))
	}
	g.Monster = m
	return k.count(monsterSize(m))
}

func (k *linker) monster(m *odd.Monster) (err error) {
	for i := range m.Attacks {
		err = errors.Join(err, k.effect(&m.Attacks[i].Effect))
	}
	return errors.Join(err, k.items(m.Gear))
}

// items fills in each that has only a name, a count, a worth and looks.
func (k *linker) items(items []odd.Item) (err error) {
	for i, item := range items {
		if name, die := statline.CutDie(item.Name); die != "" && item.Damage == "" {
			items[i].Name = name
			items[i].Damage = die
		} else if item.Touches() || item.Summon != nil || item.Text != "" || item.Armour != 0 || item.Tier != "" {
			err = errors.Join(err, k.effect(&items[i].Effect))
		} else if known, found := k.shelves.Thing(item.Name); found {
			known.Count = item.Count
			known.Worth = cmp.Or(item.Worth, known.Worth)
			known.Looks = cmp.Or(item.Looks, known.Looks)
			items[i] = known
			err = errors.Join(err, k.count(itemSize(known)))
		}
	}
	return err
}

// effect links what is summoned, which is left unable to summon in its turn: that could go round for ever.
func (k *linker) effect(e *odd.Effect) error {
	if e == nil || e.Summon == nil {
		return nil
	}
	called := *e.Summon
	var err error
	if called.HP == "" {
		err = k.group(&called)
	}
	called.Attacks = withoutSummons(called.Attacks)
	called.Gear = withoutSummons(called.Gear)
	e.Summon = &called
	return err
}

func withoutSummons(items []odd.Item) []odd.Item {
	items = slices.Clone(items)
	for i := range items {
		items[i].Summon = nil
	}
	return items
}

const entrySize = 100

func monsterSize(m odd.Monster) int {
	size := entrySize + len(m.Looks) + len(m.Lore) + len(m.Drive) + len(m.Says)
	for _, item := range slices.Concat(m.Attacks, m.Gear) {
		size += itemSize(item)
	}
	return size
}

func itemSize(i odd.Item) int {
	size := entrySize + len(i.Text)
	for _, e := range []*odd.Effect{&i.Effect, i.Critical} {
		if e != nil && e.Summon != nil {
			size += monsterSize(e.Summon.Monster)
		}
		if e != nil && e.Condition != nil {
			size += len(e.Condition.Text)
		}
	}
	return size
}

// LinkItems fills in each of the items that is given by name alone.
func (l *Shelves) LinkItems(items []odd.Item) error { return (&linker{shelves: l}).items(items) }

// Link fills in the gear and loot that a pack from elsewhere gives by name alone, as Read would.
func (p *Pack) Link(beside []Pack) (err error) {
	k := &linker{shelves: Shelve(append(slices.Clone(beside), *p))}
	for i := range p.Monsters {
		err = cmp.Or(err, k.monster(&p.Monsters[i]))
	}
	for _, s := range p.Sites {
		for _, place := range s.Places {
			err = cmp.Or(err, k.groups(place.Foes), k.items(place.Loot))
		}
		for _, e := range s.Encounters {
			err = cmp.Or(err, k.groups(e.Foes))
		}
	}
	return err
}
