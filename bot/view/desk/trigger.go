package desk

import (
	"oddbot/bot/chat"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// triggerLine tells the referee what a detail sets off. It is empty if nothing.
func triggerLine(t site.Trigger) chat.Text {
	cues := func(format chat.Text, cues []site.Cue) chat.Text {
		return chat.Whenf(len(cues) > 0, format, string(words.List(cues, "and")))
	}
	act := chat.Whenf(t.Act != "", "*%s*", t.Act) + chat.Whenf(t.Needs != "", " (needs: %s)", string(t.Needs))
	return chat.Join(" ", cues("Examining it finds: %s.", t.Finds), cues("It warns of: %s.", t.Warns),
		chat.Whenf(t.Act != "", "%s →", act), chat.Prose(t.Done), cues("It brings: %s.", t.Brings), cues("Guarded: %s.", t.Guards))
}
