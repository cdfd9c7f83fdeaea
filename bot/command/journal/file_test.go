package journal

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"oddbot/store"
)

func TestEachFileOfAJournalHasItsEntriesInOrderUnderTheirDates(t *testing.T) {
	on := func(day int, text string) store.Entry {
		return store.Entry{At: time.Date(2027, time.May, day, 20, 0, 0, 0, time.UTC), Text: text}
	}
	newestFirst := slices.Values([]store.Entry{on(2, "Four"), on(2, "Three"), on(1, "Two"), on(1, "One")})
	for size, want := range map[int][]string{
		1 << 20: {"# Journal\n\n## 1 May 2027\n\nOne\n\nTwo\n\n## 2 May 2027\n\nThree\n\nFour\n"},
		60:      {"# Journal\n\n## 1 May 2027\n\nOne\n\nTwo\n\n## 2 May 2027\n\nThree\n", "# Journal\n\n## 2 May 2027\n\nFour\n"},
	} {
		files, _ := markdown(newestFirst, nil, size)
		var got []string
		for _, file := range files {
			got = append(got, string(file))
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("in %d bytes: %s", size, diff)
		}
	}
}
