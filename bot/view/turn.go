package view

import (
	"cmp"
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// TurnDone tells the referee that the party waits for them.
func TurnDone(v rules.View) chat.Text {
	s := newScene(v, false)
	switch {
	case len(s.foes) == 0 && len(s.Foes) > 0:
		return "No foe is left standing."
	case len(s.party.Able()) == 0:
		return "Nobody in the party is left in the fight."
	}
	return chat.Textf("Round %d: everyone has acted.", v.Round)
}

// PastRound is what is left of a fight's board once play has moved on.
func PastRound(round int, log chat.Text) chat.Text {
	return cmp.Or(log, Small(chat.Textf("Round %d", round)))
}

// waiting says whom a fight waits for.
func (s scene) waiting() chat.Text {
	switch {
	case s.Round == 0:
		return ""
	case len(s.Awaited) == 0:
		return chat.When(!s.open, "**Waiting for** the referee")
	}
	awaited := s.party.Where(func(c *odd.Creature) bool { return slices.Contains(s.Awaited, c.ID) })
	deadline := chat.Whenf(!s.Deadline.IsZero(), "Anyone who has not acted passes %s.", relative(s.Deadline))
	return chat.Lines(chat.Textf("**Waiting for** %s", Names(awaited.Names())), Small(deadline))
}

// member is one of the party's line on the board, ticked once they have acted.
func (s scene) member(c *odd.Creature) chat.Text {
	return chat.When(slices.Contains(s.Acted, c.ID), "✓ ") + summary(c)
}

func passed(e rules.Passed) chat.Text {
	verb := chat.Text("passes")
	if len(e.Names) > 1 {
		verb = "pass"
	}
	return chat.When(e.Absent, "Time is up. ") + chat.Textf("**%s** %s.", Names(e.Names), verb)
}

func outOfTurn(e fight.OutOfTurn) chat.Text {
	if e.Again {
		return Small(chat.Textf("%s acts again this turn.", e.Who))
	}
	return Small(chat.Textf("%s acts out of turn.", e.Who))
}
