package journal

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/words"
	"oddbot/store"
)

// mostMissed is how far back the reader's last action is looked for, so that a long journal costs no more than a short one.
const mostMissed = 500

// missed is the entries since the reader last acted here, newest first. One who never has, has missed nothing.
func missed(a *action.Action) (since []store.Entry) {
	if !a.Plays(a.User) && !a.Table.Seated(a.User) {
		return nil
	}
	for e := range entries(a) {
		if e.By == a.User || len(since) == mostMissed {
			return since
		}
		since = append(since, e)
	}
	return nil
}

// markMissed rules a line on the first page where the reader left off. If that was further back, it retells what they missed.
func (p *page) markMissed(a *action.Action) (retold chat.Text) {
	since := missed(a)
	if len(since) == 0 {
		return ""
	}
	count := words.Count(len(since), "entry", "entries")
	if len(since) == mostMissed {
		count = "at least " + count
	}
	heading := chat.Textf("**What you missed:** %s since you last acted.", count)
	if len(since) <= len(p.entries) {
		p.entries = slices.Insert(p.entries, len(since), "━━━━━━━━━━\n"+heading)
		return ""
	}
	return chat.Lines(heading, retell(a, since), view.Small("The newest are below. Press Older for the rest."))
}
