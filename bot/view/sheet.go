package view

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules/career"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// scores reads "STR 9/12 · DEX 10/10 · WIL 8/8".
func scores(c *odd.Creature) chat.Text {
	return chat.Join(dot, Score(odd.STR, c.STR), Score(odd.DEX, c.DEX), Score(odd.WIL, c.WIL))
}

// guard reads "HP 3/5 · Armour 1".
func guard(c *odd.Creature) chat.Text {
	return chat.Join(dot, Score("", c.HP), chat.Whenf(c.Protection() > 0, "Armour %d", c.Protection()))
}

// stateLine is what ails a creature, or keeps it out of play.
func stateLine(c *odd.Creature) chat.Text { return chat.Join(", ", Each(c.State(), chat.Escape)...) }

func conditionNames(c *odd.Creature) chat.Text {
	return chat.Join(", ", Each(c.Conditions, func(k odd.Condition) chat.Text { return chat.Escape(k.Name) })...)
}

// summary is a creature's numbers on one line, leaving out scores that are full.
func summary(c *odd.Creature) chat.Text {
	parts := []chat.Text{guard(c)}
	for _, a := range odd.Abilities {
		parts = append(parts, chat.When(c.Score(a).Lost() > 0 || a == odd.STR, Score(a, *c.Score(a))))
	}
	return chat.Textf("**%s** %s", c.Name, chat.Join(dot, append(parts, stateLine(c), conditionNames(c))...))
}

// weaponLine is an attack, which may have no name but its dice.
func weaponLine(w odd.Item) chat.Text {
	if w.Name == "" {
		return damage(w.Effect)
	}
	return itemLine(w)
}

// sheetPages is a creature's sheet, in as many pages as it takes. The party is for its Apprentices and followers.
func sheetPages(c *odd.Creature, party odd.Creatures, withNotes bool) []*chat.Card {
	var attacks, gear, arcana []odd.Item
	for _, item := range c.Items {
		switch {
		case item.Natural:
			attacks = append(attacks, item)
		case item.IsArcanum():
			arcana = append(arcana, item)
		default:
			gear = append(gear, item)
		}
	}
	followers := party.Where(func(f *odd.Creature) bool { return f.Career.Master == c.ID && f.InPlay() })
	lines := []chat.Text{scores(c), guard(c), chat.When(stateLine(c) != "", "**"+stateLine(c)+"**")}
	lines = slices.Concat(lines,
		conditions(c.Conditions),
		section("Attacks", Each(attacks, itemLine)), Each(attacks, critical),
		section("Gear", Each(gear, itemLine)), powers(arcana),
		section("Traits", Each(c.Traits, chat.Escape)), section("With", Each(followers.Names(), chat.Escape)),
		[]chat.Text{chat.Whenf(c.Coin > 0, "**Coin** %s", c.Coin), chat.Whenf(c.Rerolls > 0, "**Rerolls** %d", c.Rerolls)},
		nature(c.Nature), []chat.Text{chat.When(withNotes, Labelled("Notes", chat.Escape(c.Notes))), careerLine(c, party)})
	return Cards(chat.Card{Title: chat.Escape(c.Name), Thumbnail: c.Portrait}, lines)
}

// powers gives each Arcanum a line, with what it does if that is known.
func powers(arcana []odd.Item) []chat.Text {
	return Each(arcana, func(i odd.Item) chat.Text {
		return chat.Join(": ", Labelled("Arcanum", itemLine(i)), chat.When(i.Truth == nil, chat.Prose(i.Text)))
	})
}

// conditions lists them, with each one's own sentence on a line below.
func conditions(held []odd.Condition) []chat.Text {
	lines := section("Conditions", Each(held, conditionLine))
	for _, k := range held {
		lines = append(lines, Small(chat.Whenf(k.Text != "", "%s: %s", k.Name, k.Text)))
	}
	return lines
}

// section is a labelled list: on one line if it is short, else a line to an entry, so that it can break across pages.
func section(label string, entries []chat.Text) []chat.Text {
	const longest = 300
	if line := Labelled(label, chat.Join(", ", entries...)); len(line) <= longest {
		return []chat.Text{line}
	}
	return append([]chat.Text{chat.Textf("**%s**", label)}, entries...)
}

func careerLine(c *odd.Creature, party odd.Creatures) chat.Text {
	if c.IsFoe() {
		return ""
	}
	rank := chat.Escape(string(c.Kind))
	if c.IsCharacter() {
		rank = chat.Textf("%s %s", c.Career.Level, c.Kind)
	}
	if master := party.Find(c.Career.Master); master != nil {
		rank += chat.Textf(" of %s", master.Name)
	}
	return Small(chat.Lines(chat.Join(dot, rank, chat.When(c.Player != "", chat.Mention(c.Player))), chat.When(c.IsCharacter() && !c.Dead(), nextLevel(c, party))))
}

// nextLevel is what a character needs for it.
func nextLevel(c *odd.Creature, party odd.Creatures) chat.Text {
	return prospect(c.Career.Level, career.Needs(party, c))
}

func prospect(level odd.Level, needs []string) chat.Text {
	if level == odd.Master {
		return "Beyond Master there is only ambition"
	} else if len(needs) > 0 {
		return chat.Textf("To become %s: %s", level+1, words.List(needs, "and"))
	}
	return chat.Textf("Ready to advance to %s", level+1)
}

// edits names what differs between two states of a sheet, besides its name and scores. Notes are named and not shown.
func edits(before, after *odd.Creature) []chat.Text {
	usual := after.UsualWeapon()
	return slices.DeleteFunc([]chat.Text{
		chat.Whenf(before.Armour != after.Armour || before.Mounted != after.Mounted, "Armour %d", after.Protection()),
		chat.When(before.Mounted != after.Mounted, cmp.Or(chat.When(after.Mounted, "mounted"), "on foot")),
		chat.When(before.UsualWeapon().Damage != usual.Damage, weaponLine(usual)),
		chat.Whenf(before.Rerolls != after.Rerolls, "Rerolls %d", after.Rerolls),
		chat.Whenf(before.Career != after.Career, "%s, with %s counted", after.Career.Level, words.Count(after.Career.Expeditions, "expedition")),
		chat.When(before.Nature != after.Nature, "new nature"),
		chat.When(before.Notes != after.Notes, "new notes"),
		chat.When(before.Portrait != after.Portrait, "new portrait"),
		chat.When(!slices.Equal(before.Traits, after.Traits), "new traits"),
	}, func(edit chat.Text) bool { return edit == "" })
}
