package content

import (
	"cmp"

	"oddbot/content/pack"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// PackOf is a site in play as a pack that needs no other. Rows with rolls of their own go in a table.
func (l *Library) PackOf(s site.Site) Pack {
	p := Pack{Name: s.Name}
	if s.Dice == "" {
		s.Wandering = ""
	} else {
		s.Wandering = cmp.Or(s.Wandering, s.Name)
		l.addTable(&p, s.Wandering, s.Wanderers)
		for _, t := range s.Subtables {
			l.addTable(&p, t.Name, t.Wanderers)
		}
		s.Wanderers = site.Wanderers{}
	}
	p.Sites = []site.Site{s}
	return p
}

// addTable puts a wandering table in a pack, with the monsters that it names.
func (l *Library) addTable(p *Pack, name string, w site.Wanderers) {
	table := dice.Table{Name: name, Dice: w.Dice}
	for _, e := range w.Encounters {
		table.Rows = append(table.Rows, dice.Row{From: e.From, To: e.To, Text: e.Line()})
		for _, g := range e.Foes {
			if m, known := l.Monsters.Find(g.Name); known {
				p.Monsters = pack.Replace(p.Monsters, []odd.Monster{m}, func(m odd.Monster) string { return m.Name })
			}
		}
	}
	p.Tables = pack.Replace(p.Tables, []dice.Table{table}, func(t dice.Table) string { return t.Name })
}
