package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"oddbot/store"
	"oddbot/store/disk"
)

// backups takes copies of an open database, one at a time.
type backups struct {
	db  *store.Store
	cfg config
	mu  sync.Mutex
}

func (b *backups) take(now time.Time) (path string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.db.Backup(b.cfg.backupDir(), now, time.Duration(b.cfg.Backup.KeepDays)*day)
}

// daily looks every hour, so a backup that fails is soon tried again.
func (b *backups) daily(ctx context.Context, log zerolog.Logger) {
	for hourly := time.Tick(time.Hour); ; {
		if path, err := b.takeIfDue(time.Now()); err != nil {
			log.Error().Err(err).Msg("the daily backup failed")
		} else if path != "" {
			log.Info().Str("path", path).Msg("backed up")
		}
		select {
		case <-hourly:
		case <-ctx.Done():
			return
		}
	}
}

// takeIfDue goes by the newest backup on disk, so restarts neither skip one nor add one.
// A backup that is dated in the future, from a wrong clock, holds up no others.
func (b *backups) takeIfDue(now time.Time) (path string, err error) {
	for _, made := range disk.Backups(b.cfg.backupDir(), b.cfg.Data) {
		age := now.Sub(made.Made)
		if age >= 0 && age < day {
			return "", nil
		}
	}
	return b.take(now)
}

// openStore makes no empty database where there are backups of one. That is a file moved or lost, or a wrong setting.
func openStore(cfg config) (*store.Store, error) {
	if err := missingDatabase(cfg); err != nil {
		return nil, err
	}
	return store.Open(cfg.Data)
}

func missingDatabase(cfg config) error {
	_, err := os.Stat(cfg.Data)
	found := disk.Backups(cfg.backupDir(), cfg.Data)
	if !errors.Is(err, fs.ErrNotExist) || len(found) == 0 {
		return nil
	}
	return fmt.Errorf("there is no database at %s, but there are backups of one: restore the newest with `cp -p %q %q`, or, to start afresh, move the folder %s away",
		cfg.Data, found[len(found)-1].Path, cfg.Data, cfg.backupDir())
}

// backup asks the running bot for a backup, as only it can read the file, or else takes one itself.
func backup(ctx context.Context, cfg config) error {
	path, err := ask(ctx, cfg, backupQuery)
	if !errors.Is(err, errNotRunning) {
		return say(path, err)
	}
	if err := missingDatabase(cfg); err != nil {
		return err
	}
	if _, err := os.Stat(cfg.Data); err != nil {
		return fmt.Errorf("there is nothing to back up (%w): set ODDBOT_DATA to the bot's database", err)
	}
	db, err := store.Open(cfg.Data)
	if err != nil {
		return err
	}
	path, err = (&backups{db: db, cfg: cfg}).take(time.Now())
	return say(path, errors.Join(err, db.Close()))
}
