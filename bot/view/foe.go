package view

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/dice"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
)

// FoeSummary is a Summary with the foe's attacks, for the referee.
func (referee) FoeSummary(c *odd.Creature) chat.Text {
	return chat.Join(dot, summary(c), chat.Join(", ", Each(c.Weapons(), weaponLine)...), defences(c.Nature))
}

// Lore is a line for each kind among some foes that has any, for the referee.
func (referee) Lore(foes odd.Creatures) chat.Text {
	lines := Each(foes, func(c *odd.Creature) chat.Text {
		return chat.Whenf(c.Nature.Lore != "", "%s: %s", c.Stem(), c.Nature.Lore)
	})
	return Small(chat.Lines(slices.Compact(lines)...))
}

func defences(n odd.Nature) chat.Text {
	const everyDie = dice.D20
	return chat.Join(", ", chat.When(n.Immune, "immune to ordinary weapons"),
		chat.When(n.ImpairsBelow > everyDie, "ordinary attacks on it are Impaired"),
		chat.Whenf(n.ImpairsBelow > 0 && n.ImpairsBelow <= everyDie, "attacks below %s are Impaired", n.ImpairsBelow))
}

func nature(n odd.Nature) []chat.Text {
	return []chat.Text{
		Labelled("Really", chat.Escape(n.TrueName)), Labelled("Drive", chat.Escape(n.Drive)),
		Labelled("Nature", chat.Join(", ", defences(n), chat.When(n.Fearless, "never routs"), chat.When(n.Leader, "leader"), chat.When(n.Fragile, "gone at 0 HP"))),
		chat.Escape(n.Lore),
	}
}

// StatLine is a monster's numbers as they are usually written.
func (referee) StatLine(m odd.Monster) chat.Text {
	weapons := slices.DeleteFunc(slices.Clone(m.Gear), func(i odd.Item) bool { return !i.IsWeapon() })
	return chat.Join(", ",
		chat.Textf("STR %s, DEX %s, WIL %s, %s HP", cmp.Or(m.STR, "10"), cmp.Or(m.DEX, "10"), cmp.Or(m.WIL, "10"), m.HP),
		chat.Whenf(m.Armour > 0, "Armour %d", m.Armour), itemsLine(slices.Concat(m.Attacks, weapons)))
}

// MonsterCard is a monster in full, for the referee.
func (referee) MonsterCard(m odd.Monster) *chat.Card {
	gear := slices.DeleteFunc(slices.Clone(m.Gear), odd.Item.IsWeapon)
	lines := slices.Concat([]chat.Text{chat.Escape(m.Looks), Referee.StatLine(m)}, Each(m.Attacks, critical),
		[]chat.Text{Labelled("Carries", itemsLine(gear))}, nature(m.Nature))
	return (&chat.Card{Title: chat.Escape(m.Name), Text: chat.Lines(lines...)}).Secretly()
}

// Sightings lists foes by how they look, gathering those who look alike.
func Sightings(foes []odd.Sighting) chat.Text {
	var order []string
	alike := map[string][]string{}
	for _, f := range foes {
		look := strings.Join(append([]string{seeming(f)}, f.Conditions...), ", ") + measure(f)
		if alike[look] == nil {
			order = append(order, look)
		}
		alike[look] = append(alike[look], f.Name)
	}
	return chat.Lines(Each(order, func(look string) chat.Text { return chat.Textf("%s: %s", Names(alike[look]), look) })...)
}

// measure is a foe's numbers, where players may see them and they still matter.
func measure(f odd.Sighting) string {
	m := f.Measure
	if m == nil || f.Look == odd.Slain {
		return ""
	}
	return (dot + chat.Join(dot, Score("", m.HP), Score(odd.STR, m.STR), Score(odd.DEX, m.DEX), Score(odd.WIL, m.WIL),
		chat.Whenf(m.Armour > 0, "Armour %d", m.Armour))).Plain()
}

// seeming is how hurt a foe looks, unless its stance is more to the point.
func seeming(f odd.Sighting) string {
	switch {
	case f.Look != odd.Unhurt || f.Stance == "" || f.Stance == odd.Hostile:
		return string(f.Look)
	case f.Stance == odd.Trade:
		return "trading"
	}
	return string(f.Stance)
}

// Crowd gives foes' numbers, with one line for all who are alike.
func (referee) Crowd(foes odd.Creatures) chat.Text {
	var lines []chat.Text
	for i := 0; i < len(foes); {
		line := func(c *odd.Creature) chat.Text {
			one := *c
			one.Name = c.Stem()
			return Referee.FoeSummary(&one)
		}
		n := 1
		for i+n < len(foes) && line(foes[i+n]) == line(foes[i]) {
			n++
		}
		if n == 1 {
			lines = append(lines, Referee.FoeSummary(foes[i]))
		} else {
			lines = append(lines, chat.Textf("%d × %s", n, line(foes[i])))
		}
		i += n
	}
	return chat.Lines(lines...)
}

func foeEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case rules.FoesAdded:
		return Referee.Crowd(e.Foes), true
	case prep.PersonMet:
		return chat.Join(" ", chat.Textf("You meet **%s**.", e.Name), chat.Prose(e.Looks)), true
	case rules.Stationed:
		return chat.Textf("%s: at **%s**.", Names(e.Foes.Names()), e.Title), true
	case rules.Removed:
		if e.Unseen {
			return chat.Textf("Removed unseen: %s.", Names(e.Names)), true
		}
		return chat.Textf("Off the table: %s.", Names(e.Names)), true
	}
	return "", false
}

// AppearButton brings on hidden foes.
func (referee) AppearButton(foes odd.Creatures) chat.Button {
	return call.Button("Appear", chat.Once, call.FoesAppear{Who: foes.IDs()})
}

// GroupLine is so many of a monster, with its numbers.
func (referee) GroupLine(g odd.Group) chat.Text {
	return chat.Textf("**%s** %s", groupLine(g), Referee.StatLine(g.Monster))
}

// Order is a foe with its numbers, and whom it is to attack.
func (referee) Order(o fight.Order) chat.Text {
	targets := cmp.Or(Names(o.Targets.Names()), "nobody in reach")
	return chat.Lines(summary(o.Foe), Small(chat.Textf("%s → %s", weaponLine(o.Weapon), targets)))
}
