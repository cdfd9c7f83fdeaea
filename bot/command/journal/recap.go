package journal

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/store"
)

// recap gives the story of the last evening, and the whole log in as many files as that takes.
func recap(a *action.Action) error {
	log := slices.Collect(entries(a))
	first := preview(a, call.LastEvening)
	about := chat.Text("The file is the whole journal.")
	if slices.ContainsFunc(log, func(e store.Entry) bool { return e.Secret }) {
		about = "The file is the whole journal, secrets and all. It is never posted."
	}
	first.Text = chat.Lines(first.Text, view.Small(about))
	a.SendFiles(first, "journal", markdown(log, a.Table.People, chat.MaxUpload), func([]byte) string { return ".md" })
	return nil
}

// markdown writes a log that is newest first as files of up to a size, oldest first.
func markdown(log []store.Entry, people map[odd.Player]string, size int) [][]byte {
	const heading = "# Journal\n"
	files := [][]byte{[]byte(heading)}
	day := ""
	for _, e := range slices.Backward(log) {
		date := "\n## " + e.At.UTC().Format("2 January 2006") + "\n"
		text := "\n" + view.Markdown(entryText(e), people) + "\n"
		if len(files[len(files)-1])+len(date)+len(text) > size {
			files = append(files, []byte(heading))
			day = ""
		}
		if date != day {
			day = date
			text = date + text
		}
		files[len(files)-1] = append(files[len(files)-1], text...)
	}
	return files
}

// preview is a story as it would be posted, with the buttons to do that and to see the other.
func preview(a *action.Action, of call.Stretch) chat.Message {
	m := chat.Message{Text: storyOf(a, of)}
	if m.Text == "" {
		m.Text = chat.Text(errUntold)
	} else if !a.IsSolo() && (a.IsReferee() || a.Plays(a.User)) {
		m.Offer(call.Button("Post", chat.Lasting, call.PostStory{Of: of}).Styled(chat.Primary))
	}
	if of == call.LastExpedition {
		m.Offer(call.Button("Last evening", chat.Lasting, call.ReadStory{Of: call.LastEvening}))
	} else if len(lastExpedition(retellable(a))) > 0 {
		m.Offer(call.Button("Last expedition", chat.Lasting, call.ReadStory{Of: call.LastExpedition}))
	}
	return m
}

const errUntold check.Refusal = "There is no story to tell yet."

func readStory(a *action.Action, c call.ReadStory) error {
	a.Private = preview(a, c.Of)
	return nil
}

// postStory tells the story afresh, so that it holds nothing that was undone or forgotten since its preview.
func postStory(a *action.Action, c call.PostStory) error {
	text := storyOf(a, c.Of)
	if text == "" {
		return errUntold
	}
	a.ShowTable(chat.Message{Text: text})
	return nil
}
