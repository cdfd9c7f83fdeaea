package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"oddbot/store"
	"oddbot/store/disk"
)

func TestRestoringABackupAsDocumented(t *testing.T) {
	h := newHost(t)
	p, table := h.start(), table{h, "10"}
	h.awaitLog("backed up") // the daily one
	table.do("newchar", "name", "Toku")
	backup := h.succeeds("backup")
	table.do("newchar", "name", "Uma")
	p.stop()

	must(t, os.Rename(h.path("oddbot.db"), h.path("oddbot.db.old")))
	h.write("oddbot.db", h.read(backup))

	h.start()
	contains(t, table.do("sheet", "who", "Toku"), "STR")
	if sheet := table.do("sheet", "who", "Uma"); strings.Contains(sheet, "STR") {
		t.Errorf("a character from after the backup is there:\n%s", sheet)
	}
}

func TestBackingUpAfterACrash(t *testing.T) {
	h := newHost(t)
	p := h.start()
	table{h, "10"}.do("newchar", "name", "Toku")
	p.kill() // which leaves its socket behind

	h.env = []string{"ODDBOT_DATA=" + h.succeeds("backup")}
	h.start()
	contains(t, table{h, "10"}.do("sheet"), "Toku")
}

func TestDailyBackupsAreTakenOnceADayAndExpire(t *testing.T) {
	cfg := defaultConfig()
	cfg.Data, cfg.Backup.KeepDays = filepath.Join(t.TempDir(), "oddbot.db"), 2
	db, err := store.Open(cfg.Data)
	must(t, err)
	defer db.Close()

	b, start, taken := &backups{db: db, cfg: cfg}, time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC), 0
	for hour := range time.Duration(5 * 24) {
		path, err := b.takeIfDue(start.Add(hour * time.Hour))
		must(t, err)
		if path != "" {
			taken++
		}
	}
	kept, err := os.ReadDir(cfg.backupDir())
	must(t, err)
	if taken != 5 || len(kept) != 3 {
		t.Errorf("in five days %d backups were taken and %d kept, want 5 and 3", taken, len(kept))
	}
}

func TestNoEmptyDatabaseIsMadeBesideBackups(t *testing.T) {
	cfg := defaultConfig()
	cfg.Token = "token"
	cfg.APIURL = "http://127.0.0.1:1" // never reached
	cfg.Data = filepath.Join(t.TempDir(), "oddbot.db")
	db, err := openStore(cfg)
	must(t, err)
	newest, err := (&backups{db: db, cfg: cfg}).take(time.Now().Add(-30 * day))
	must(t, errors.Join(err, db.Close(), os.Remove(cfg.Data)))

	for _, command := range []func(context.Context, config) error{run, backup} {
		said := fmt.Sprint(command(t.Context(), cfg))
		contains(t, said, fmt.Sprintf("cp -p %q %q", newest, cfg.Data))
		contains(t, said, "to start afresh, move the folder "+cfg.backupDir())
	}
	if _, err := os.Stat(cfg.Data); err == nil || len(disk.Backups(cfg.backupDir(), cfg.Data)) != 1 {
		t.Error("a database was made, or the backups changed")
	}

	must(t, os.Rename(cfg.backupDir(), cfg.backupDir()+".old"))
	db, err = openStore(cfg)
	must(t, err)
	must(t, db.Close())
}
