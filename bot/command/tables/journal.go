package tables

import (
	"iter"
	"slices"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/store"
)

var recapOption = action.FlagOption("recap", "Get it as a Markdown file")

func journalCommands() []action.Command {
	return []action.Command{
		{Name: "journal", For: action.Anyone, Help: "What has happened, as far as you may know", Options: []action.AnyOption{recapOption, action.PageOption}, Run: journal},
		{Name: "table secrets", Help: "The recent secrets", Options: []action.AnyOption{action.PageOption}, For: action.Referees, Run: func(a *action.Action) error {
			return leaf(a, "Secrets", entries(a, store.SecretEntries))
		}},
	}
}

// entries is what the user may read of the streams, newest first.
func entries(a *action.Action, streams ...store.Stream) iter.Seq[store.Entry] {
	if !a.IsReferee() {
		streams = []store.Stream{store.PublicEntries}
	}
	return func(yield func(store.Entry) bool) {
		for e := range a.Draft.Journal(streams...) {
			if (e.Only == "" || e.Only == a.User) && !yield(e) {
				return
			}
		}
	}
}

func journal(a *action.Action) error {
	entries := entries(a, store.PublicEntries, store.SecretEntries)
	if recapOption.Of(a) {
		return recap(a, entries)
	}
	return leaf(a, "Journal", entries, call.Button("Recap", chat.Lasting, call.Recap{Recap: true}))
}

func entryText(e store.Entry) chat.Text {
	text := chat.Text(strings.ReplaceAll("\n"+e.Text, "\n### ", "\n")[1:])
	if e.Secret {
		return "🔒 " + text
	}
	return text
}

const entriesPerPage = 12

// leaf shows a page of entries. The first is the newest, and each reads downwards.
func leaf(a *action.Action, title chat.Text, entries iter.Seq[store.Entry], buttons ...chat.Button) error {
	wanted := max(action.PageOption.Of(a), 1)
	var texts []chat.Text
	page, length, more := 1, 0, false
	for e := range entries {
		text := entryText(e)
		if len(texts) == entriesPerPage || len(texts) > 0 && length+len(text) > view.PageLength {
			more = page == wanted
			if more {
				break
			}
			page++
			texts = texts[:0]
			length = 0
		}
		texts = append(texts, text)
		length += len(text)
	}
	if len(texts) == 0 {
		return odd.Refusal("Nothing is written there yet.")
	}
	slices.Reverse(texts)
	a.Send(a.Page(&chat.Card{Title: title, Text: chat.Join("\n\n", texts...)}, page, more, "Newer", "Older", buttons...))
	return nil
}

// recap gives the whole journal as Markdown, oldest first, in as many files as that takes.
func recap(a *action.Action, entries iter.Seq[store.Entry]) error {
	const heading = "# Journal\n"
	files := [][]byte{[]byte(heading)}
	day := ""
	for _, e := range slices.Backward(slices.Collect(entries)) {
		date := "\n## " + e.At.UTC().Format("2 January 2006") + "\n"
		text := "\n" + view.Markdown(entryText(e), a.Table.People) + "\n"
		if len(files[len(files)-1])+len(date)+len(text) > chat.MaxUpload {
			files = append(files, []byte(heading))
			day = ""
		}
		if date != day {
			day = date
			text = date + text
		}
		files[len(files)-1] = append(files[len(files)-1], text...)
	}
	sendFiles(a, "Here is the story so far.", "journal", files, func([]byte) string { return ".md" })
	return nil
}
