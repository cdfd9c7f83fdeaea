package command

import (
	"iter"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/store"
)

var recapOption = flagOption("recap", "Get it as a Markdown file")

func journalCommands() []Command {
	return []Command{
		{Name: "journal", Looks: true, Help: "What has happened, as far as you may know", Options: []AnyOption{recapOption}, Run: journal},
		{Name: "table secrets", Help: "The recent secrets", Referee: true, Run: func(a *Action) error {
			return a.leaf("Secrets", a.entries(store.SecretEntries))
		}},
	}
}

// entries is what the user may read of the streams, newest first.
func (a *Action) entries(streams ...store.Stream) iter.Seq[store.Entry] {
	if !a.referee() {
		streams = []store.Stream{store.PublicEntries}
	}
	return func(yield func(store.Entry) bool) {
		for e := range a.Draft.Journal(streams...) {
			if (e.Only == "" || e.Only == a.user) && !yield(e) {
				return
			}
		}
	}
}

func journal(a *Action) error {
	entries := a.entries(store.PublicEntries, store.SecretEntries)
	if recapOption.of(a) {
		return a.recap(entries)
	}
	return a.leaf("Journal", entries, button("Recap", chat.Lasting, call("journal", recapOption.is(true))))
}

func entryText(e store.Entry) chat.Text {
	text := chat.Text(strings.ReplaceAll("\n"+e.Text, "\n### ", "\n")[1:])
	if e.Secret {
		return "🔒 " + text
	}
	return text
}

const (
	entriesPerPage = 12
	maxRecap       = 1 << 20
)

// leaf shows a page of entries. The first is the newest, and each reads downwards.
func (a *Action) leaf(title chat.Text, entries iter.Seq[store.Entry], buttons ...chat.Button) error {
	wanted := max(pageOption.of(a), 1)
	var texts []chat.Text
	page, length, more := 1, 0, false
	for e := range entries {
		text := entryText(e)
		if len(texts) == entriesPerPage || len(texts) > 0 && length+len(text) > view.PageLength {
			if more = page == wanted; more {
				break
			}
			page, texts, length = page+1, texts[:0], 0
		}
		texts, length = append(texts, text), length+len(text)
	}
	if len(texts) == 0 {
		return odd.Refusal("Nothing is written there yet.")
	}
	slices.Reverse(texts)
	a.send(a.page(&chat.Card{Title: title, Text: chat.Join("\n\n", texts...)}, call(a.Call.Command), page, more, "Newer", "Older", buttons...))
	return nil
}

func (a *Action) recap(entries iter.Seq[store.Entry]) error {
	var kept []store.Entry
	size := 0
	a.tell("Here is the story so far.")
	for e := range entries {
		if size += len(e.Text); size > maxRecap {
			a.tell("It is a long one, so this is only its latest part.")
			break
		}
		kept = append(kept, e)
	}
	var file strings.Builder
	file.WriteString("# Journal\n")
	day := ""
	for _, e := range slices.Backward(kept) {
		if date := e.At.UTC().Format("2 January 2006"); date != day {
			day = date
			file.WriteString("\n## " + day + "\n")
		}
		file.WriteString("\n" + view.Markdown(entryText(e), a.table.People) + "\n")
	}
	a.private.Files = []chat.File{{Name: "journal.md", Data: []byte(file.String())}}
	return nil
}
