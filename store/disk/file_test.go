package disk

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func openedFile(t *testing.T, path string) *File {
	f := must(Open(path))
	t.Cleanup(func() { f.Close() })
	return f
}

func TestAFullDiskRefusesWritesWhileReadsGoOn(t *testing.T) {
	f := openedFile(t, filepath.Join(t.TempDir(), "odd.db"))
	write := func(text string) error {
		return f.Apply(Journal.Put(KeyOf(text[:5]), Present), Games.Put(KeyOf("t"), Encode(text)))
	}
	limit := func(size int) {
		f.writing.Lock()
		defer f.writing.Unlock()
		f.db.MaxSize = size
	}
	if err := write("cellar"); err != nil {
		t.Fatal(err)
	}
	limit(1)
	huge := strings.Repeat("attic", 1<<20)
	if err := write(huge); !errors.Is(err, ErrNotSaved) || f.Health() == nil {
		t.Fatalf("got %v, with health %v", err, f.Health())
	}
	if must(ReadAll[string](f, Games))[0] != "cellar" || must(f.Has(Journal, KeyOf("attic"))) {
		t.Errorf("some of the refused write is there")
	}
	limit(0)
	if err := write(huge); err != nil || f.Health() != nil {
		t.Errorf("with room again: %v", err)
	}
}

var firstBackup = time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)

func TestPruningAlwaysLeavesSeveralBackups(t *testing.T) {
	f := openedFile(t, filepath.Join(t.TempDir(), "odd.db"))
	dir := t.TempDir()
	const day = 24 * time.Hour
	for _, n := range []time.Duration{0, 1, 2, 3, 400} {
		must(f.Backup(dir, firstBackup.Add(n*day), 7*day))
	}
	if kept := Backups(dir, f.Path); len(kept) != alwaysKept || !kept[0].Made.Equal(firstBackup.Add(2*day)) {
		t.Errorf("got %v", kept)
	}
}

func TestDatabasesThatShareAFolderLeaveEachOthersBackupsAlone(t *testing.T) {
	dir := t.TempDir()
	one, other := openedFile(t, filepath.Join(dir, "one.db")), openedFile(t, filepath.Join(dir, "other.db"))
	kept := must(one.Backup(dir, firstBackup, time.Hour))
	for day := range 5 {
		must(other.Backup(dir, firstBackup.AddDate(0, 0, day), time.Hour))
	}
	got := Backups(dir, one.Path)
	if len(got) != 1 || got[0].Path != kept || len(Backups(dir, other.Path)) != alwaysKept || len(Backups(dir, "third.db")) > 0 {
		t.Errorf("got %v", got)
	}
	unnamed := filepath.Join(dir, firstBackup.AddDate(-1, 0, 0).Format(backupName))
	if err := os.WriteFile(unnamed, must(os.ReadFile(firstFormat)), 0o600); err != nil {
		t.Fatal(err)
	}
	if len(Backups(dir, "third.db")) != 1 {
		t.Error("a backup from before they were named does not count")
	}
}

const firstFormat = "../testdata/format-1.db"

func TestAFileOfTheFirstFormatIsMarkedSoThatItsReleaseRefusesIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "odd.db")
	if err := os.WriteFile(path, must(os.ReadFile(firstFormat)), 0o600); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		f := openedFile(t, path)
		var format int
		if err := errors.Join(ReadOne(f, Meta, formatKey, &format), f.Close()); err != nil || format != Format {
			t.Errorf("got format %d, %v", format, err)
		}
	}
}
