package journal

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
)

// recap gives the story of the last evening, and the whole log in as many files as that takes.
func recap(a *action.Action) error {
	files, secrets := markdown(entries(a), a.Table.People, chat.MaxUpload)
	first := preview(a, call.LastEvening)
	about := chat.Text("The file is the whole journal.")
	if secrets {
		about = "The file is the whole journal, secrets and all. It is never posted."
	}
	first.Text = chat.Lines(first.Text, view.Small(about))
	a.SendFiles(first, "journal", files, func([]byte) string { return ".md" })
	return nil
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
