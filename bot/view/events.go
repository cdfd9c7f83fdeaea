// Package view turns events and state into words and pictures. See Referee for how it keeps secrets.
package view

import (
	"fmt"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/career"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Account is an action's events in words, sorted by who may read them.
type Account struct {
	Public  chat.Text
	Secret  chat.Text // sent to the referee
	Journal chat.Text // all that is secret, sent or not
}

// Tell puts events into words. This is the one place where an event's type decides its audience.
func Tell(events []odd.Event) Account {
	var public, secret, journal []chat.Text
	for _, e := range events {
		text := eventWords(e)
		switch e.(type) {
		case odd.Fact:
			if _, another := e.(odd.Attacked); another && len(public) > 0 {
				text = "\n" + text
			}
			public = append(public, text)
			continue
		case odd.Numbers, odd.Detail:
		default:
			secret = append(secret, text)
		}
		journal = append(journal, text)
	}
	return Account{chat.Lines(public...), chat.Lines(secret...), chat.Lines(journal...)}
}

// eventWords is one event in words.
func eventWords(e odd.Event) chat.Text {
	for _, render := range []func(odd.Event) (chat.Text, bool){coreEvent, gearEvent, fightEvent, upkeepEvent, foeEvent, companyEvent, siteEvent, clockEvent, travelEvent, umpireEvent} {
		if text, known := render(e); known {
			return text
		}
	}
	panic(fmt.Sprintf("no words for the event %T", e))
}

func coreEvent(e odd.Event) (chat.Text, bool) {
	switch e := e.(type) {
	case chat.Line:
		return e.Text, true
	case chat.SecretLine:
		return e.Text, true
	case odd.Aside:
		return eventWords(e.Fact), true
	case odd.Numbers:
		return eventWords(e.Fact), true
	case odd.Detail:
		return eventWords(e.Fact), true
	case odd.ReadOut:
		return chat.Join(": ", chat.Escape(e.Label), chat.Prose(e.Text)), true
	case odd.Told:
		return chat.Join(" ", advised(e.Text, e.Remedy), chat.Prose(e.Prose)), true
	case odd.Rolled:
		return chat.Join(": ", chat.Escape(e.For), Roll(e.Roll)), true
	case odd.Saved:
		return Save(e.Who, e.Save), true
	case odd.FoeSaved:
		return save(e.Who, chat.Textf("%s Save", e.Ability)+aim(e.Aim), e.Face, e.ByHand, e.Passed), true
	case odd.Used:
		return used(e), true
	case odd.ScoreChanged:
		return scoreChanged(e), true
	case odd.ConditionChanged:
		return conditionChanged(e), true
	case rules.PartyChanged:
		return partyChanged(e), true
	case career.Advanced:
		return advanced(e), true
	}
	return "", false
}

// Save reads "Toku, STR 9/12: d20 → 14, failed".
func Save(who string, s odd.Save) chat.Text {
	return save(who, chat.Textf("Save on %s", Score(s.Ability, s.Score))+aim(s.Aim), s.Face, s.ByHand, s.Passed)
}

// aim ends what a Save is against. If it is long, the roll gets a line of its own, so that a phone does not break it in two.
func aim(purpose string) chat.Text {
	if purpose == "" {
		return ": "
	}
	return chat.Textf(" to %s:\n", purpose)
}

func save(who string, against chat.Text, face int, hand, passed bool) chat.Text {
	return chat.Textf("%s, %sd20 → **%d**%s, %s", who, against, face, byHand(hand), outcome(passed))
}

func scoreChanged(e odd.ScoreChanged) chat.Text {
	verb, points := "regains", e.By
	if e.By < 0 {
		verb, points = "loses", -e.By
	} else if e.By == 0 {
		return chat.Textf("%s stays at %s", e.Who, Score(e.Ability, e.Score))
	}
	return chat.Textf("%s %s %s: %s", e.Who, verb, words.Count(points, "point"), Score(e.Ability, e.Score))
}

func conditionChanged(e odd.ConditionChanged) chat.Text {
	switch isState := words.IsState(e.Condition); {
	case isState && e.Ended:
		return chat.Textf("%s is no longer %s.", e.Who, e.Condition)
	case isState:
		return chat.Textf("%s is **%s**.", e.Who, e.Condition)
	case e.Ended:
		return chat.Textf("%s no longer has the Condition %s.", e.Who, e.Condition)
	}
	return chat.Textf("%s has the Condition **%s**.", e.Who, e.Condition)
}

func used(e odd.Used) chat.Text {
	text := chat.Textf("**%s** uses **%s**", e.Who, e.Item)
	if len(e.Targets) > 0 {
		text += " on " + Names(e.Targets)
	}
	return chat.Lines(text+".", Small(chat.Escape(e.Text)))
}

func advanced(e career.Advanced) chat.Text {
	lines := []chat.Text{chat.Textf("**%s** is now **%s**.", e.Who, e.Level)}
	for _, g := range e.Gains {
		lines = append(lines, gained(g))
	}
	return chat.Lines(lines...)
}

// gained is the roll for one score at a new level. An ability rises only if the d20 beats it.
func gained(g career.Gain) chat.Text {
	roll := chat.Textf("%s → **%d**", g.Die, g.Face)
	switch {
	case g.Ability == "":
		return chat.Textf("%s more HP, making %d", roll, g.Score.Max)
	case g.Rose:
		return chat.Textf("%s beats %s, which rises to **%d**", roll, g.Ability, g.Score.Max)
	}
	return chat.Textf("%s does not beat %s, which stays at %d", roll, g.Ability, g.Score.Max)
}
