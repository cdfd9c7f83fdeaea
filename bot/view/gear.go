package view

import (
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/duration"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// gearEvent words what happens to items and coin, and what Arcana and hazards do.
func gearEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case goods.Got:
		if item := e.Item.Get(); item.IsArcanum() {
			return chat.Lines(chat.Textf("**%s** gets **%s**.", e.Who, Item(e.Item)), chat.Prose(item.Text)), true
		}
		return chat.Textf("**%s** gets %s.", e.Who, Item(e.Item)), true
	case goods.Dropped:
		return chat.Textf("**%s** no longer has %s.", e.Who, e.What), true
	case goods.Handed:
		return chat.Textf("%s → **%s**: %s", e.From, e.To, Item(e.Item)), true
	case rules.Looted:
		found := bagLine(*e.Found.Get())
		if found == "" {
			return "The fallen have nothing worth taking.", true
		}
		return chat.Textf("Taken from the fallen, and put in the stash: %s.", found), true
	case odd.Stashed:
		return "", true
	case goods.Sold:
		return chat.Textf("**%s** sells %s for **%s**.", e.Who, e.What, e.Price), true
	case goods.Bought:
		return bought(e), true
	case goods.Engaged:
		followers := Each(e.Followers, func(c odd.Known[*odd.Creature]) chat.Text { return summary(c.Get()) })
		return chat.Lines(append(followers,
			chat.Whenf(e.Wage > 0, "-# That pays for one day. Each day after it costs %s, out of their master’s purse.", e.Wage))...), true
	case duration.Became:
		return chat.Textf("%s has become a monster: **%s**. Bring it on when the party meets it.", e.Who, e.Monster), true
	case arcana.Exposed:
		return chat.Textf("If **%s** is destroyed, that harms its owner.", e.Name), true
	case arcana.WentOff:
		return chat.Lines("**It goes off!**", chat.When(e.NeedsVictim, "The referee picks the victim.")), true
	case odd.CoinChanged:
		if e.By < 0 {
			return chat.Textf("%s pays %s, and has **%s**.", e.Who, -e.By, e.Has), true
		}
		return chat.Textf("%s gains %s, and has **%s**.", e.Who, e.By, e.Has), true
	}
	return "", false
}

func bought(e goods.Bought) chat.Text {
	verb := "buys"
	if e.Hired {
		verb = "hires"
	}
	return chat.Lines(chat.Textf("**%s** %s: %s", e.Who, verb, e.What), chat.Whenf(e.DoubleIn != "", "-# It costs double in %s.", e.DoubleIn))
}

// TakeMenu offers the stash's items.
func TakeMenu(v rules.View) chat.Menu { return takeMenu(v.Stash.Items) }

// takeMenu offers some of the stash's items.
func takeMenu(stashed []odd.Item) chat.Menu {
	var choices []chat.Choice
	for _, item := range stashed[:min(len(stashed), chat.MaxChoices)] {
		choices = append(choices, chat.Choice{Label: item.Name, Value: call.Ref(item.ID), Note: itemNote(item).Plain()})
	}
	return call.Menu("Take one…", chat.Lasting, call.Take{Who: goods.StashID, Name: call.Picked}, choices)
}

// findsMenu offers those that have just gone into the stash.
func findsMenu(e odd.Stashed, stash odd.Bag) chat.Menu {
	return takeMenu(slices.DeleteFunc(slices.Clone(stash.Items), func(held odd.Item) bool {
		return !slices.ContainsFunc(e.Names, func(name string) bool { return words.Fold(name) == words.Fold(held.Name) })
	}))
}
