package view

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

func fightEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case odd.Attacked:
		return attacked(e), true
	case odd.Harmed:
		return harmed(e), true
	case odd.Landed:
		return chat.Textf("The roll of **%d** by **%s** hits **%s**.", e.Damage, e.Who, e.Target), true
	case odd.Swung, odd.MayReroll, rules.Lingers, rules.Afflicted, rules.SaveAsked, fight.AllActed: // they only bring controls
		return "", true
	case rules.Sprung:
		return chat.Textf("**%s**", e.Name), true
	case rules.Mercy:
		return "\n**Nobody is left standing.** The party is at the mercy of its foes.", true
	case rules.StillSummoned:
		return chat.Textf("**%s** is still here. %s", e.Who, e.Lore), true
	case odd.FoeSeen:
		switch e.Look {
		case odd.Slain, odd.Gone:
			return "", true
		case odd.Down:
			return chat.Textf("%s is down.", e.Who), true
		}
		return chat.Textf("%s looks %s.", e.Who, e.Look), true
	case odd.Fell:
		if e.Plight == odd.CriticalDamage {
			return plightIcons[e.Plight] + chat.Textf("%s takes **Critical Damage**.", e.Who), true
		}
		return plightIcons[e.Plight] + chat.Textf("%s is **%s**.", e.Who, e.Plight), true
	case odd.Appeared:
		return chat.Textf("**%s** %s.", Names(e.Names), words.Agree(len(e.Names) > 1 || slices.ContainsFunc(e.Names, words.IsPlural), "appears", "appear")), true
	case odd.Shrugged:
		return chat.Textf("%s is immune to ordinary weapons, and ignored %d damage.", e.Who, e.Damage), true
	case odd.HourPassed:
		return chat.Textf("%s has lain untended for an hour. By the rules that is death, but it is your call.", e.Who), true
	case fight.TurnBegan:
		return "### " + Turn(e.Round, e.Side), true
	case rules.Passed:
		return passed(e), true
	case fight.OutOfTurn:
		return outOfTurn(e), true
	case fight.MoraleDue:
		return chat.Textf("**Morale** check due: %s.", Names(e.Names)), true
	}
	return "", false
}

// Turn names a side's turn.
func Turn(round int, side fight.Side) chat.Text {
	if side == fight.Foes {
		return chat.Textf("Round %d: the foes’ turn", round)
	}
	return chat.Textf("Round %d: the party’s turn", round)
}

func attacked(e odd.Attacked) chat.Text {
	text := chat.Textf("**%s** %s", e.Who, words.Agree(e.Several, "attacks", "attack"))
	if e.Target != "" {
		text += chat.Textf(" **%s**", e.Target)
	}
	// The roll has a line of its own, so that a phone does not break it in two.
	how := chat.Join(", ", chat.Escape(e.Weapon), chat.Escape(string(e.Mode)))
	return chat.Lines(text, chat.Join(": ", how, chat.When(e.Roll.Formula != "", Roll(e.Roll)))+chat.When(e.KeptHigher, ", keeping the higher"))
}

func harmed(e odd.Harmed) chat.Text {
	if !e.Wounded {
		return chat.Textf("%s: %s", damageTaken(e), Score("", e.HP))
	}
	share := cmp.Or(chat.When(e.LostSTR == e.Damage, "all"), chat.Textf("%d", e.LostSTR))
	return chat.Textf("%s, %s of it off STR:\n%s, %s", damageTaken(e), share, Score("", e.HP), Score(odd.STR, e.STR))
}

func damageTaken(e odd.Harmed) chat.Text {
	return chat.Textf("%s %s %d damage%s", e.Who, words.Agree(e.Several, "takes", "take"), e.Damage, chat.Whenf(e.Armour > 0, " after Armour %d", e.Armour))
}
