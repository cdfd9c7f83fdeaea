package statline

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Known finds, by exact name, the monsters and items that a text may mention without giving their numbers.
type Known struct {
	Monster func(name string) (odd.Monster, bool)
	Item    func(name string) (odd.Item, bool)
}

func noDieWarning(typed string) string {
	return "No damage die was found in “" + words.Clip(typed, check.MaxName) + "”, so it is not an attack."
}

func noArmourWarning(typed string) string {
	return "It has no Armour, despite “" + words.Clip(typed, check.MaxName) + "”. Armour is written like “Armour 1”, among the stats."
}

// Equip gives gear that is only named, as in "7hp, musket, Modern Armour", the numbers of the library's item of that name.
// It is a step apart from reading, because the built-in items are themselves read.
func (k Known) Equip(r *Reading) {
	m := &r.Monster
	var gear []odd.Item
	for _, item := range m.Gear {
		named := k.itemsNamed(item.Name)
		if len(named) == 0 {
			named = []odd.Item{item}
		}
		named[0].Text = cmp.Or(item.Text, named[0].Text)
		gear = append(gear, named...)
	}
	var notes []string
	for note := range strings.SplitSeq(m.Lore, "\n") {
		named := k.itemsNamed(note)
		if !slices.ContainsFunc(named, func(i odd.Item) bool { return i.IsWeapon() || i.Armour > 0 }) {
			notes = append(notes, note)
			continue
		}
		gear = append(gear, named...)
		for _, f := range splitFields(tokenise(note)) {
			r.dropWarning(noDieWarning(f.all.in(note)))
		}
	}
	m.Gear = gear
	m.Lore = strings.Join(notes, "\n")
	for _, item := range gear {
		m.Armour = max(m.Armour, item.Armour)
	}
	k.doubtGear(r)
}

// doubtGear speaks up where the only weapon or armour is one that the library nearly knows, such as a "rusty sword".
func (k Known) doubtGear(r *Reading) {
	m := &r.Monster
	armed := len(m.Attacks) > 0 || slices.ContainsFunc(m.Gear, odd.Item.IsWeapon)
	if armed {
		r.dropWarning(noAttackWarning)
	}
	phrases := strings.Split(m.Lore, "\n")
	for _, item := range m.Gear {
		if ts := tokenise(item.Name); m.Armour == 0 && item.Text == "" && statLabels[ts.at(len(ts)-1).text] == statArmour {
			r.Warnings = append(r.Warnings, noArmourWarning(item.Name))
		}
		phrases = append(phrases, item.Name)
	}
	isWeapon := func(t token) bool { item, _ := k.itemNamed(t.text); return item.IsWeapon() }
	for _, phrase := range phrases {
		if warning := noDieWarning(phrase); !armed && slices.ContainsFunc(tokenise(phrase), isWeapon) && !slices.Contains(r.Warnings, warning) {
			r.Warnings = append(r.Warnings, warning)
		}
	}
}

func (r *Reading) dropWarning(warning string) {
	r.Warnings = slices.DeleteFunc(r.Warnings, func(w string) bool { return w == warning })
}

var wearingWords = source.SetOfWords("wears wear wearing in")

// itemsNamed reads a list that opens with a known item, such as "armed with a musket and a locket". Of anything else,
// such as "Swords and arrows bounce off", it makes nothing.
func (k Known) itemsNamed(text string) (items []odd.Item) {
	if item, found := k.itemNamed(strings.TrimSuffix(text, ".")); found {
		return []odd.Item{item}
	}
	ts := tokenise(text)
	maybeSubject := strings.HasSuffix(ts.at(0).text, "s") && !arming[ts[0].text] && !wearingWords[ts[0].text]
	for _, part := range ts.split(func(t token) bool { return t.kind == stopToken || conjunctions[t.text] }) {
		part = part.without(arming).without(wearingWords)
		item, found := k.itemNamed(part.in(text))
		if !found {
			if len(items) == 0 || maybeSubject || !(statField{all: part, head: part}).isGear() {
				return nil
			}
			item.Name = words.Clip(part.in(text), check.MaxName)
		}
		items = append(items, item)
	}
	return items
}

// Weapon finds the weapon that an attack is made with, if it is a known one: "rusty swords", but not "sword arm".
func (k Known) Weapon(attack string) (odd.Item, bool) {
	item, found := k.itemNamed(attack)
	if !found {
		item, _ = k.itemNamed(attack[strings.LastIndexByte(attack, ' ')+1:])
	}
	return item, item.IsWeapon()
}

// itemNamed finds "muskets", "2 pistols" or "a sword".
func (k Known) itemNamed(text string) (odd.Item, bool) {
	count, name := cutCount(strings.ReplaceAll(strings.ToLower(text), "armor", "armour"))
	least, most := cmp.Or(count, dice.Fixed(1)).Range()
	for _, form := range slices.Backward(words.Singulars(name)) {
		if item, found := k.Item(form); found && least == most && most > 0 {
			if most > 1 {
				item.Count = most
			}
			return item, true
		}
	}
	return odd.Item{}, false
}

// CutDie parts "cutlass (d8)" into an item's name and its damage. Any other name has none.
func CutDie(typed string) (name string, damage dice.Formula) {
	at := strings.LastIndexByte(typed, '(')
	if at < 1 || !strings.HasSuffix(typed, ")") {
		return typed, ""
	}
	damage, err := dice.Parse(typed[at+1 : len(typed)-1])
	if err != nil || damage.Largest() == 0 {
		return typed, ""
	}
	return strings.TrimSpace(typed[:at]), damage
}
