package bot

import (
	"fmt"
	"strings"
	"testing"

	"oddbot/bot/chat"
	"oddbot/store"
)

func TestARecapInPartsHoldsEveryEntryOnceAndInOrder(t *testing.T) {
	if testing.Short() {
		t.Skip("it handles many megabytes")
	}
	w := newWorld(t)
	w.seat()
	const entries = 9
	filler := strings.Repeat("x", chat.MaxUpload/4)
	w.change("general", func(d *store.Draft) {
		for i := range entries {
			d.Record(store.Entry{At: d.Now, Text: fmt.Sprintf("entry %d %s", i, filler)})
		}
	})
	w.do("ana", "note", "text", "entry 9 is the last")

	parts := w.do("ana", "journal", "recap", "true").private
	if len(parts) != 3 || len(parts[0].Buttons) == 0 || !strings.Contains(string(parts[0].Text), "is the last") {
		t.Fatalf("want the story and its buttons on the first of 3 messages, got %d", len(parts))
	}
	var whole strings.Builder
	for i, part := range parts {
		file := part.Files[0]
		if file.Name != fmt.Sprintf("journal-part-%d-of-3.md", i+1) || len(file.Data) > chat.MaxUpload {
			t.Errorf("part %d is %s, of %d bytes", i+1, file.Name, len(file.Data))
		}
		whole.Write(file.Data)
	}
	found := strings.Split(whole.String(), "entry ")[1:]
	if len(found) != entries+1 {
		t.Fatalf("the files hold %d entries", len(found))
	}
	for i, entry := range found[:entries] {
		if !strings.HasPrefix(entry, fmt.Sprint(i, " ", filler)) {
			t.Errorf("entry %d is cut short, or out of place", i)
		}
	}
}

func TestAJournalWithNoStoryIsRecappedByItsLastLines(t *testing.T) {
	w := newWorld(t)
	w.change("general", func(d *store.Draft) {
		for _, e := range []store.Entry{
			{Text: "### The Red Room\nIt is red."},
			{Text: "**Note:** The vicar lies", Secret: true},
			{Text: "**Toku** gets Crown."},
			{Text: "**Undone** by Ref: Toku gets Crown."},
			{Text: "**Toku** gets Rope."},
		} {
			e.At = d.Now
			d.Record(e)
		}
	})
	got := w.do("ref", "journal", "recap", "true").private[0].Text
	if !strings.HasPrefix(string(got), "### The last evening\n- The Red Room\n- Toku gets Rope.\n-#") {
		t.Errorf("got %q", got)
	}
}

// BenchmarkJournalSearch looks through 100,000 entries, of the usual lengths, for words that are in none of them.
func BenchmarkJournalSearch(b *testing.B) {
	w := smallTable(b)
	texts := []string{
		"Toku, Save on STR 12/12: d20 → **14**, **failed**",
		"**Toku** attacks **Ogre** with Musket: d8 → **6**\nOgre is wounded.",
		"**Ana** rolls 2d6 → 3 + 4 = **7**",
		"### The Café\n" + strings.Repeat("Salt water drips from a ceiling of rusted pipes. ", 6) + "\n**Exits** north · east\n-# Day 1, 08:10",
	}
	for range 100 {
		w.change("general", func(d *store.Draft) {
			for i := range 1000 {
				d.Record(store.Entry{At: d.Now, By: "ana", Text: texts[i%len(texts)], Secret: i%10 == 0})
			}
		})
	}
	for _, query := range []string{"zeppelin", "text", "toku pipes"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				if !w.do("ref", "journal", "find", query).says("Nothing in the journal") {
					b.Fatal("it was found")
				}
			}
		})
	}
}
