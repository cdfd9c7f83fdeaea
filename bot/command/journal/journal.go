package journal

import (
	"iter"
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/words"
	"oddbot/store"
)

var (
	findOption  = action.LineOption("find", "Show only the entries that have all of these words")
	recapOption = action.FlagOption("recap", "Get the story in a few lines, and the whole log as a file")
)

const errBlank check.Refusal = "Nothing is written there yet."

func journal(a *action.Action) error {
	switch {
	case recapOption.Of(a) && findOption.Given(a):
		return check.Refusal("Use the option “find” or “recap”, but not both at once.")
	case recapOption.Of(a):
		return recap(a)
	case findOption.Given(a):
		return find(a)
	}
	p := turnTo(a, entries(a))
	if len(p.entries) == 0 {
		return errBlank
	}
	var missed chat.Text
	if p.number == 1 {
		missed = p.markMissed(a)
	}
	reply := p.reply(a, "Journal", call.Button("Recap", chat.Lasting, call.Recap{Recap: true}))
	reply.Text = missed
	a.Send(reply)
	return nil
}

func secrets(a *action.Action) error {
	p := turnTo(a, readable(a, a.Draft.Journal(store.SecretEntries)))
	if len(p.entries) == 0 {
		return errBlank
	}
	a.Send(p.reply(a, "Secrets"))
	return nil
}

func find(a *action.Action) error {
	mentions := map[string]string{}
	for p, name := range a.Table.People {
		mentions[string(chat.Mention(p))] = name
	}
	query := findOption.Of(a)
	finder := words.NewFinder(query, mentions)
	if finder.Empty() {
		return check.Refusal("Give a word or a number to find. Punctuation is ignored.")
	}
	p := turnTo(a, unspoilt(a, a.Draft.Search(finder.In, streams(a)...)))
	if len(p.entries) == 0 {
		return check.Refuse("Nothing in the journal has “%s”. Try fewer words, or part of one.", query)
	}
	a.Send(p.reply(a, chat.Textf("Journal: “%s”", words.Clip(query, check.MaxName))))
	return nil
}

// streams is those that the user may read.
func streams(a *action.Action) []store.Stream {
	if a.IsReferee() {
		return []store.Stream{store.PublicEntries, store.SecretEntries}
	}
	return []store.Stream{store.PublicEntries}
}

// entries is all that the user may read, newest first.
func entries(a *action.Action) iter.Seq[store.Entry] {
	return unspoilt(a, a.Draft.Journal(streams(a)...))
}

// unspoilt is readable, less the secrets that are nobody's own at an open table. Those wait for /table secrets.
func unspoilt(a *action.Action, all iter.Seq[store.Entry]) iter.Seq[store.Entry] {
	return func(yield func(store.Entry) bool) {
		for e := range readable(a, all) {
			spoils := e.Secret && e.By == "" && a.IsOpen()
			if !spoils && !yield(e) {
				return
			}
		}
	}
}

// readable leaves out what is for another reader alone.
func readable(a *action.Action, all iter.Seq[store.Entry]) iter.Seq[store.Entry] {
	return func(yield func(store.Entry) bool) {
		for e := range all {
			if (e.Only == "" || e.Only == a.User) && !yield(e) {
				return
			}
		}
	}
}

func withoutHeadings(text chat.Text) chat.Text {
	return chat.Text(strings.ReplaceAll("\n"+string(text), "\n### ", "\n")[1:])
}

func entryText(e store.Entry) chat.Text {
	text := withoutHeadings(chat.Text(e.Text))
	if e.Undone {
		text = chat.Lines(text, view.Small("This was undone."))
	}
	if e.Secret {
		return "🔒 " + text
	}
	return text
}

const entriesPerPage = 12

// page is some entries in words, newest first.
type page struct {
	number  int
	entries []chat.Text
	more    bool
}

// turnTo finds the page that was asked for, or else the last. The first is the newest.
func turnTo(a *action.Action, entries iter.Seq[store.Entry]) page {
	p := page{number: 1}
	length := 0
	for e := range entries {
		text := entryText(e)
		if len(p.entries) == entriesPerPage || len(p.entries) > 0 && length+len(text) > view.PageLength {
			if p.number >= action.PageOption.Of(a) {
				p.more = true
				break
			}
			p = page{number: p.number + 1}
			length = 0
		}
		p.entries = append(p.entries, text)
		length += len(text)
	}
	return p
}

// reply shows the page, to be read downwards.
func (p page) reply(a *action.Action, title chat.Text, buttons ...chat.Button) action.Reply {
	slices.Reverse(p.entries)
	return a.Page(&chat.Card{Title: title, Text: chat.Join("\n\n", p.entries...)}, p.number, p.more, "Newer", "Older", buttons...)
}
