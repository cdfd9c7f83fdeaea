package view

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/odds"
)

// StandIn says whom the odds are against, where a foe's numbers are secret.
var StandIn = chat.Textf("STR %d, %d HP and no Armour", odd.AverageScore, odd.OrdinaryHP)

// Guard reads "HP 3/5 · Armour 1".
func Guard(c odd.Known[*odd.Creature]) chat.Text { return guard(c.Get()) }

// Guard is a foe's.
func (referee) Guard(foe *odd.Creature) chat.Text { return guard(foe) }

// Brief is how one of the party stands, and what that means for their player.
func Brief(c odd.Known[*odd.Creature]) *chat.Card { return brief(c.Get()) }

// Brief is how a foe stands.
func (referee) Brief(foe *odd.Creature) *chat.Card { return brief(foe).Secretly() }

func brief(c *odd.Creature) *chat.Card {
	var meaning chat.Text
	switch {
	case c.IsFoe():
	case c.Critical != nil && c.Critical.Tended:
		meaning = "They have been tended, and will be up again after a Short Rest."
	case c.Critical != nil:
		meaning = "They can’t act until an ally tends them and they take a Short Rest."
	case c.Fled:
		meaning = "They are clear of the fight, and rejoin the party when it ends."
	}
	return &chat.Card{Title: chat.Escape(c.Name), Text: chat.Lines(
		scores(c), chat.Join(dot, guard(c), stateLine(c)),
		Labelled("Conditions", chat.Join(", ", Each(c.Conditions, conditionLine)...)), meaning)}
}

// ItemUse says in a line what using an item does.
func ItemUse(known odd.Known[odd.Item]) chat.Text {
	i := known.Get()
	if i.IsWeapon() {
		return itemNote(i)
	}
	return chat.Join(", ", cmp.Or(effectLine(i.Effect), chat.Prose(i.Text)), itemNote(i))
}

// WithChance is a label with the chance of success: "Flee (75%)".
func WithChance(label string, chance float64) string {
	return chat.Textf("%s (%s)", label, wholePercent(chance)).Plain()
}

// AttackChances reads "62% to wound, 31% to bring down".
func AttackChances(o odds.Odds) chat.Text {
	return chat.Textf("%s to wound, %s to bring down", wholePercent(o.Wound), wholePercent(o.Critical))
}

// wholePercent is Percent, less its tenths where they do not matter.
func wholePercent(chance float64) chat.Text {
	if chance < 0.01 || chance > 0.99 {
		return Percent(chance)
	}
	return chat.Textf("%d%s", int(100*chance+0.5), "%")
}
