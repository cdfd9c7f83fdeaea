package journal

import (
	"iter"
	"slices"
	"strings"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/story"
	"oddbot/store"
)

// storyOf is empty if there is nothing to tell.
func storyOf(a *action.Action, of call.Stretch) chat.Text {
	title, stretch := chat.Text("The last evening"), lastEvening
	if of == call.LastExpedition {
		title, stretch = "The last expedition", lastExpedition
	}
	log := stretch(retellable(a))
	text := retell(a, log)
	if !slices.ContainsFunc(log, func(e store.Entry) bool { return e.Story != nil }) {
		text = chat.Lines(lastLines(log), text)
	}
	if text == "" {
		return ""
	}
	return chat.Lines("### "+title, text)
}

// retellable is what the whole table saw, whoever asks. Someone who plays alone has their own notes too.
func retellable(a *action.Action) iter.Seq[store.Entry] {
	if a.IsSolo() {
		return entries(a)
	}
	return a.Draft.Journal(store.PublicEntries)
}

const (
	// night is the quiet that parts one evening from the next.
	night = 5 * time.Hour
	// fewEntries do not make an evening unless they have a story: a note or a roll between two evenings goes with the earlier.
	fewEntries = 10
)

// lastEvening is the newest run of play. It takes and gives entries newest first.
func lastEvening(all iter.Seq[store.Entry]) (log []store.Entry) {
	played := false
	for e := range all {
		if played && log[len(log)-1].At.Sub(e.At) >= night {
			break
		}
		log = append(log, e)
		played = played || e.Story != nil || len(log) > fewEntries
	}
	return log
}

// lastExpedition is the story and notes from the newest setting out to its homecoming, or to now. It takes and gives entries newest first.
func lastExpedition(all iter.Seq[store.Entry]) (log []store.Entry) {
	for e := range all {
		if e.Story != nil && e.Story.Home {
			log = nil
		}
		if e.Story != nil || e.Note {
			log = append(log, e)
		}
		if e.Story != nil && e.Story.Began != "" {
			return log
		}
	}
	return nil
}

// retell is the story of some entries, which are newest first.
func retell(a *action.Action, log []store.Entry) chat.Text {
	var told story.Story
	var notes []chat.Text
	for _, e := range slices.Backward(log) {
		if e.Story != nil {
			told.GoOn(*e.Story)
		}
		if e.Note {
			notes = append(notes, chat.Text(e.Text))
		}
	}
	told.Spare(a.Game.Creatures)
	return view.Recap(told, notes)
}

// lastLines stands in for the story of entries that have none, as those of an earlier release do not.
// Nor are those marked when undone, so it leaves out whatever a later notice of undoing quotes.
func lastLines(log []store.Entry) chat.Text {
	const most, quoted = 6, 100
	var lines []chat.Text
	var notices []string
	for _, e := range log {
		first, _, _ := strings.Cut(string(withoutHeadings(chat.Text(e.Text))), "\n")
		start := strings.TrimSuffix(chat.Text(first).Plain(), ".")
		undoing := slices.IndexFunc(notices, func(notice string) bool { return strings.Contains(notice, start[:min(len(start), quoted)]) })
		switch {
		case e.Secret, e.Note:
		case strings.HasPrefix(first, "**Undone"):
			notices = append(notices, start)
		case undoing >= 0:
			notices = slices.Delete(notices, undoing, undoing+1)
		case !e.Undone:
			lines = append(lines, view.Gist(chat.Text(first)))
		}
		if len(lines) == most {
			break
		}
	}
	slices.Reverse(lines)
	return chat.Lines(lines...)
}
