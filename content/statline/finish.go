package statline

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

func (r *statReader) finish() (Reading, error) {
	if p, ok := r.stats[statForeign]; ok {
		return r.Reading, check.Refuse("This looks like another game's stat line: it has %s. Give HP, Armour, STR, DEX and WIL instead.", p)
	}
	if _, ok := r.stats[statHP]; !ok {
		r.faults = append(r.faults, ErrNoHP)
	}
	m := &r.Monster
	m.STR = r.value(statSTR)
	m.DEX = r.value(statDEX)
	m.WIL = r.value(statWIL)
	m.HP = r.value(statHP)
	if lost := (odd.Losses{STR: r.lost(statSTR), DEX: r.lost(statDEX), WIL: r.lost(statWIL), HP: r.lost(statHP)}); lost != (odd.Losses{}) {
		m.Lost = &lost
	}
	r.settleArmour()
	r.readProse()
	r.convert()
	if r.critical != "" && !slices.ContainsFunc(m.Attacks, func(a odd.Item) bool { return a.Critical == nil }) {
		r.note("Critical Damage: " + r.critical)
	} else if r.critical != "" {
		for i := range m.Attacks {
			m.Attacks[i].Critical = cmp.Or(m.Attacks[i].Critical, criticalEffect(r.critical))
		}
	}
	lore := strings.Join(r.lore, "\n")
	m.Lore = words.Clip(lore, check.MaxText)
	m.Drive = words.Clip(m.Drive, check.MaxText)
	if m.Lore != lore {
		r.warn("Its notes were cut to %d characters.", check.MaxText)
	}
	named := *m
	named.Name = cmp.Or(m.Name, "unnamed")
	return r.Reading, errors.Join(append(r.faults, named.Validate())...)
}

func (r *statReader) value(s stat) dice.Formula {
	p, ok := r.stats[s]
	if !ok || p.value.kind == vagueToken {
		return ""
	}
	f, err := dice.Parse(p.value.text)
	r.faults = append(r.faults, check.In(string(s), err))
	return f
}

func (r *statReader) lost(s stat) int { return r.stats[s].value.lost }

// settleArmour takes a stated Armour as the total, and otherwise works it out from the gear.
func (r *statReader) settleArmour() {
	const usualMost = 3
	m := &r.Monster
	if stated := r.value(statArmour); stated != "" {
		m.Armour, _ = stated.Range()
	} else {
		m.Armour = slices.Max(append(r.worn, 0))
		for _, points := range r.added {
			m.Armour += points
		}
		if len(r.worn)+len(r.added) > 1 {
			r.warn("Several things give it Armour. I made that Armour %d.", m.Armour)
		}
	}
	if m.Armour > usualMost {
		r.warn("Armour %d is above the usual limit of %d, which only walls and ships pass.", m.Armour, usualMost)
	}
}

// convert says how the terms of a related game were read.
func (r *statReader) convert() {
	var converted []string
	for _, s := range []stat{statSTR, statDEX, statWIL, statHP} {
		if label := r.stats[s].label; convertedLabels[label] {
			converted = append(converted, strings.ToUpper(label)+" as "+string(s))
		}
	}
	for i := range r.Monster.Attacks {
		// In Mythic Bastionland only the highest die of an attack counts.
		if a := &r.Monster.Attacks[i]; r.stats[statHP].label == "gd" && !a.KeepHigher && a.Damage.Highest() != a.Damage {
			a.KeepHigher = true
			converted = append(converted, string(a.Damage)+" as its highest die")
		}
	}
	if len(converted) > 0 {
		r.warn("Converted from a related game: I read %s.", words.List(converted, "and"))
	}
}
