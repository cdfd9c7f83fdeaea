package view

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// itemLine is an item in a few words: "Musket (d8)". Of an unidentified Arcanum it shows the looks, and never reads the Truth.
func itemLine(i odd.Item) chat.Text { return chat.Bracketed(chat.Escape(i.Counted()), itemNote(i)) }

// itemNote is what Item says of it besides its name.
func itemNote(i odd.Item) chat.Text {
	treasure := i.Worth > money.Shilling && !i.Touches() && i.Armour == 0 && !i.Consumable
	return chat.Join(", ",
		chat.When(i.IsWeapon(), weaponDamage(i)),
		chat.When(i.IsWeapon() && i.Reach == odd.Area, "blast"),
		chat.Whenf(i.Targets > 1, "up to %d targets", i.Targets),
		chat.When(i.Natural, chat.Escape(words.Clip(words.OneLine(i.Text), check.MaxName))),
		chat.Whenf(i.Armour > 0, "Armour %d", i.Armour),
		chat.When(i.Truth != nil, "unidentified"),
		chat.Whenf(i.Charges > 0 && i.Recharge == 0, "%d of %d left", i.Charges-i.Spent, i.Charges),
		chat.Whenf(i.Holds != "", "holds %s", i.Holds),
		chat.Whenf(treasure, "%s%s", i.Worth, chat.When(i.Number() > 1, " each")))
}

// itemsLine lists items on one line.
func itemsLine(items []odd.Item) chat.Text { return chat.Join(", ", Each(items, itemLine)...) }

func damage(e odd.Effect) chat.Text { return chat.Escape(string(e.Damage)) + damageRules(e) }

func weaponDamage(i odd.Item) chat.Text {
	i.KeepHigher = i.KeepsHigher()
	return damage(i.Effect)
}

// damageRules is what follows an Effect's dice.
func damageRules(e odd.Effect) chat.Text {
	return chat.When(e.KeepHigher, ", keep the higher") +
		chat.Whenf(e.To != "", " %s loss", e.To) + chat.When(e.IgnoreArmour, ", ignores Armour") + chat.Whenf(e.Type != "", ", %s", e.Type)
}

// effectLine is what an Effect does, in the game's shorthand.
func effectLine(e odd.Effect) chat.Text {
	var results []chat.Text
	if e.Damage != "" {
		results = append(results, chat.Escape(string(e.Damage))+chat.When(e.To == "", " damage")+damageRules(e))
	}
	if e.Condition != nil {
		results = append(results, conditionLine(*e.Condition))
	}
	if e.Summon != nil {
		results = append(results, chat.Textf("calls up %s", groupLine(*e.Summon)))
	}
	result := chat.Join(", ", append(results, chat.When(e.Kill, "death"))...)
	if e.Save != "" {
		result = chat.Join(" or ", chat.Textf("%s Save", e.Save), result)
	}
	reach := map[odd.Reach]chat.Text{odd.Area: "Area", odd.Enemies: "All enemies", odd.Allies: "All allies"}[e.Reach]
	return chat.Join(dot, chat.When(result != "", reach), result)
}

// conditionLine is a Condition with what it does.
func conditionLine(k odd.Condition) chat.Text {
	each := chat.Text(" a round")
	if k.Hourly {
		each = " an hour"
	}
	return chat.Bracketed(chat.Escape(k.Name),
		chat.When(k.Impairs, "attacks Impaired"),
		chat.When(k.Helpless, "can’t act"),
		chat.When(k.Pins, "can’t leave"),
		chat.Whenf(k.Armour > 0, "Armour %d", k.Armour),
		chat.Whenf(len(k.Wards) > 0, "immune to %s", words.List(k.Wards, "and")),
		chat.Whenf(k.Claws != "", "claws %s", k.Claws),
		chat.Whenf(k.Soak > 0, "soaks %d", k.Soak),
		chat.Whenf(k.Shoves != "", "shoves unless they pass a %s Save", k.Shoves),
		chat.When(k.Damage != "", damage(odd.Effect{Damage: k.Damage, To: k.To, IgnoreArmour: k.IgnoreArmour})+each),
		chat.Whenf(k.Save != "", "%s Save ends it", k.Save),
		chat.When(k.Minutes > 0, Span(k.Minutes)))
}

// groupLine reads "d6 Looter".
func groupLine(g odd.Group) chat.Text {
	return chat.Whenf(g.Count != "" && g.Count != "1", "%s × ", g.Count) + chat.Escape(g.Name)
}

// itemCard is all there is to know of an item.
func itemCard(i odd.Item) *chat.Card {
	if i.Truth != nil {
		return &chat.Card{Title: chat.Escape(i.Name), Text: "An Arcanum of some kind. `/arcana identify` may tell you its power, or set it off."}
	}
	card := &chat.Card{Title: chat.Escape(i.Name), Text: chat.Lines(chat.Prose(i.Text), Labelled("Effect", effectLine(i.Effect)),
		critical(i), chat.Whenf(i.Armour > 0, "Armour %d", i.Armour), chat.Whenf(i.Worth > 0, "Worth %s", i.Worth))}
	card.Text = cmp.Or(card.Text, "Just what it seems.")
	if i.Tier != "" {
		card.Footer = "Arcanum, " + string(i.Tier)
	}
	if i.Consumable {
		card.Text += "\nGone after one use."
	}
	return card
}

func critical(i odd.Item) chat.Text {
	if i.Critical == nil {
		return ""
	}
	return Labelled("On Critical Damage", chat.Join(" ", chat.Escape(i.Critical.Text), effectLine(*i.Critical)))
}

// Hazard is a hazard on one line.
func (referee) Hazard(h odd.Hazard) chat.Text {
	return chat.Join(": ", chat.Escape(h.Name), effectLine(h.Effect))
}
