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
		table := dice.Table{Name: cmp.Or(s.Wandering, s.Name), Dice: s.Dice}
		for _, e := range s.Encounters {
			table.Rows = append(table.Rows, dice.Row{From: e.From, To: e.To, Text: e.Line()})
			for _, g := range e.Foes {
				if m, known := l.Monsters.Find(g.Name); known {
					p.Monsters = pack.Replace(p.Monsters, []odd.Monster{m}, func(m odd.Monster) string { return m.Name })
				}
			}
		}
		p.Tables = []dice.Table{table}
		s.Wandering = table.Name
		s.Wanderers = site.Wanderers{}
	}
	p.Sites = []site.Site{s}
	return p
}
