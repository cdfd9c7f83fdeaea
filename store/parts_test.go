package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"oddbot/store/disk"
	"oddbot/store/export"
)

func golden() []byte { return surely(os.ReadFile("testdata/format-1.json")) }

// noise is text that hardly compresses.
func noise(r *rand.Rand, length int) string {
	text := make([]byte, length)
	for i := range text {
		text[i] = byte('a' + r.IntN(26))
	}
	return string(text)
}

// importAll takes the first file first, and the others in any order.
func importAll(t *testing.T, s *Store, id TableID, files [][]byte) {
	t.Helper()
	later := slices.Clone(files[1:])
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(later), func(i, j int) { later[i], later[j] = later[j], later[i] })
	for _, file := range append(files[:1:1], later...) {
		e, err := ReadImport(file)
		noError(t, err)
		d := begin(t, s, id)
		if e.Continues() {
			noError(t, d.Continue(e))
		} else {
			noError(t, d.Import(e))
		}
		d.KeepGame()
		noError(t, d.Commit())
	}
}

func TestAnExportHoldsEverythingAtAnySize(t *testing.T) {
	s, r := fresh(t), rand.New(rand.NewPCG(1, 2))
	for n := range 20 {
		visit(t, s, fmt.Sprint("Cave ", n))
	}
	d := begin(t, s, "t")
	for i := range 3000 {
		d.Record(Entry{At: noon, By: "ana", Text: noise(r, 100), Secret: i%3 == 0})
	}
	d.Record(Entry{At: noon, Text: strings.Repeat("a nested draw ", 30_000)})
	noError(t, d.Commit())
	d = begin(t, s, "t")
	want := journal(d, PublicEntries, SecretEntries)

	for _, c := range []struct {
		size          int
		packed, parts bool
	}{{8 << 20, false, false}, {400_000, true, false}, {30_000, true, true}} {
		out, err := d.Export("ref", c.size)
		noError(t, err)
		tooLarge := slices.ContainsFunc(out.Files, func(file []byte) bool { return len(file) > c.size })
		if tooLarge || slices.ContainsFunc(out.Files, export.Compressed) != c.packed || len(out.Files) > 1 != c.parts {
			t.Errorf("in %d bytes: got %d files, too large %t", c.size, len(out.Files), tooLarge)
		}
		id := TableID(fmt.Sprint("copy-", c.size))
		importAll(t, s, id, out.Files)
		copied := begin(t, s, id)
		if !slices.Equal(journal(copied, PublicEntries, SecretEntries), want) || !slices.Equal(copied.Game.Explored.Sites(), d.Game.Explored.Sites()) {
			t.Errorf("in %d bytes: the copy's journal or sites differ", c.size)
		}
		if copied.Table.Awaited != nil || copied.Game.Explored.Remembered("Cave 3").Site.Places[0].Title != "Mouth" {
			t.Errorf("in %d bytes: it awaits %v, or a site is not whole", c.size, copied.Table.Awaited)
		}
		if !c.parts {
			continue
		}
		part, err := ReadImport(out.Files[1])
		noError(t, err)
		if copied.Continue(part) == nil || d.Continue(part) == nil {
			t.Error("a part was taken twice, or without its first")
		}
	}
}

func TestAnExportCountsOtherPeoplesHiddenRollsAndLeavesThemOut(t *testing.T) {
	s := fresh(t)
	d := begin(t, s, "t")
	d.Record(Entry{By: "ana", Only: "ana", Secret: true, Text: "her own"})
	d.Record(Entry{By: "ben", Only: "ben", Secret: true, Text: "his own"})
	noError(t, d.Commit())
	out, err := begin(t, s, "t").Export("ana", 1<<20)
	noError(t, err)
	file := string(out.Files[0])
	if out.Withheld != 1 || !strings.Contains(file, "her own") || strings.Contains(file, "his own") {
		t.Errorf("withheld %d of %s", out.Withheld, file)
	}
}

func TestAnImportThatIsCutShortLeavesTheTableAndIsSweptUp(t *testing.T) {
	s := fresh(t)
	noError(t, moveTo(begin(t, s, "t"), "cellar"))
	e, err := ReadImport(golden())
	noError(t, err)
	d := begin(t, s, "t")
	noError(t, d.Import(e))
	noError(t, d.writeAhead()) // and then the bot dies
	noError(t, s.Sweep(noon.Add(2*fillTime)))
	entries, err := disk.ReadAll[Entry](s.File, disk.Journal)
	if err != nil || len(entries) != 1 || begin(t, s, "t").Game.Where != "cellar" {
		t.Errorf("the file has %d entries (%v)", len(entries), err)
	}
}
