package desk

import (
	"fmt"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/content/document"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// someNames lists the first of many names, and counts the rest.
func someNames(names []string, most int) string {
	if more := len(names) - most; more > 1 {
		names = append(slices.Clone(names[:most]), fmt.Sprint(more, " more"))
	}
	return words.List(names, "and")
}

// PackContents is what an upload would add.
func PackContents(p content.Pack) chat.Text {
	const mostNames = 8
	text := chat.Textf("I read %s in **%s**. Nothing is added yet.", p.Summary(), p.Name)
	for _, s := range p.Sites {
		text = chat.Lines(text, SiteContents(s)+".")
	}
	p.Sites = nil
	return chat.Lines(text, view.Small(chat.Escape(someNames(p.Names(), mostNames))))
}

// SiteContents counts what a site holds, for its referee.
func SiteContents(s site.Site) chat.Text {
	exits, withFoes := 0, 0
	for _, p := range s.Places {
		exits += len(p.Exits)
		withFoes += min(len(p.Foes), 1)
	}
	parts := []string{words.Count(len(s.Places), "place")}
	if withFoes > 0 {
		parts[0] += fmt.Sprintf(" (%d with foes)", withFoes)
	}
	if exits > 0 {
		parts = append(parts, words.Count(exits, "exit"))
	}
	if s.Wandering != "" || len(s.Encounters) > 0 {
		parts = append(parts, "a wandering table")
	}
	return chat.Textf("**%s** has %s", s.Name, words.List(parts, "and"))
}

// AloudQuestion asks about a pack's sites, with a sample of what players would get from them.
func AloudQuestion(p content.Pack) chat.Text {
	const sampleLength = 160
	text := chat.Text("**Are its titles and first paragraphs for reading aloud?** Until you say so, only you see them.")
	sample := content.AloudSample(p)
	if sample.Seen == "" {
		return text
	}
	seen := words.Clip(strings.ReplaceAll(sample.Seen, "*", ""), sampleLength)
	return chat.Lines(text, chat.Textf("> **%s**: %s", sample.Title, words.OneLine(seen)))
}

// Remarks tells, by line, what was not read and why. If they are too many to show, a file has them all.
func Remarks(remarks []document.Remark) (text chat.Text, whole []chat.File) {
	const longest = 200
	var all strings.Builder
	for _, part := range []struct {
		kind    document.RemarkKind
		heading chat.Text
		most    int
	}{
		{document.Fault, "Not read", 10},
		{document.Doubt, "Worth checking", 3},
		{document.Prose, "Passed over", 3},
	} {
		var lines []string
		for _, r := range remarks {
			if r.Kind == part.kind {
				lines = append(lines, r.String())
			}
		}
		if len(lines) == 0 {
			continue
		}
		fmt.Fprintf(&all, "%s\n%s\n\n", part.heading, strings.Join(lines, "\n"))
		text = chat.Lines(text, "**"+part.heading+"**")
		for _, line := range lines[:min(len(lines), part.most)] {
			text = chat.Lines(text, view.Small(chat.Escape(words.Clip(line, longest))))
		}
		if more := len(lines) - part.most; more > 0 {
			text = chat.Lines(text, chat.Textf("-# …and %d more, in the file below.", more))
			whole = []chat.File{{Name: "remarks.txt"}}
		}
	}
	if whole != nil {
		whole[0].Data = []byte(all.String())
	}
	return text, whole
}

// Losses asks whether a new pack may take the place of what the table has.
func Losses(losses []content.Loss) chat.Text {
	const mostNames = 20
	var lines []chat.Text
	for _, l := range losses {
		if len(l.Replaced) > 0 {
			lines = append(lines, chat.Textf("That would replace %s, in the pack **%s**.", someNames(l.Replaced, mostNames), l.Pack)+
				chat.When(l.Kept, " That pack stays whole, and its own sites keep to it."))
		}
		if len(l.Dropped) > 0 {
			lines = append(lines, chat.Textf("There is already a pack called **%s**. Replacing it removes %s.", l.Pack, someNames(l.Dropped, mostNames)))
		}
	}
	return chat.Lines(append(lines, "Nothing is added yet, and `/undo` won’t take a replacement back.")...)
}
