package view

import (
	"cmp"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/sheet"
)

func upkeepEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case odd.Summary:
		return summary(e.Member.Get()), true
	case rules.SaveReason:
		return Small(chat.Escape(e.Text)), true
	case rules.Resting:
		who := cmp.Or(Names(e.Names), "the party")
		if e.Full {
			return chat.Textf("**Full Rest** for %s: a quiet week. Every score is restored, and every ailment ended.", who), true
		}
		return chat.Textf("**Short Rest** for %s: 10 minutes.", who), true
	case rules.Untended:
		return Small(chat.Textf("%s can’t recover until an ally tends them.", e.Who)), true
	case rules.Assigned:
		return chat.Textf("%s now plays **%s**.", chat.Mention(e.To), e.Who), true
	case sheet.Edited:
		return edited(e.Before.Get(), e.After.Get(), e.Scores), true
	case sheet.FoeEdited:
		return edited(e.Before, e.After, e.Scores), true
	}
	return "", false
}

func edited(before, after *odd.Creature, set []odd.Ability) chat.Text {
	changes := Each(set, func(a odd.Ability) chat.Text { return Score(a, *after.Score(a)) + byHand(true) })
	changes = append(changes, edits(before, after)...)
	return chat.Whenf(len(changes) > 0, "**%s**: %s", after.Name, chat.Join(", ", changes...))
}
