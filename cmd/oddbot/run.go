package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"github.com/rs/zerolog"
	"golang.org/x/term"

	"oddbot/bot"
	"oddbot/bot/command"
	"oddbot/bot/discord"
	"oddbot/content"
	"oddbot/store"
	"oddbot/store/disk"
)

// gcPercent trades a few megabytes for throughput. So little stays on the heap that by default it is collected all the time.
const gcPercent = 150

// run serves until ctx ends. It logs nothing before the database and the token have passed,
// so that a failure to start is one line.
func run(ctx context.Context, cfg config) (err error) {
	if cfg.Token == "" {
		return errors.New("there is no token: set DISCORD_TOKEN to the one from the Bot page of Discord's Developer Portal, or run `oddbot try` to play without Discord")
	}
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	db, err := openStore(cfg)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	content.BuiltIn() // read now, since in mid-play it would give way to the very tables that wait for it
	log := newLog(logLevels[cfg.LogLevel])
	client, err := discord.Connect(ctx, discord.Config{Token: cfg.Token, APIURL: cfg.APIURL, RequestsPerSecond: cfg.RequestsPerSecond, Log: log})
	if errors.Is(err, context.Canceled) {
		return nil
	} else if err != nil {
		return err
	}
	log.Info().Str("version", version()).Str("data", cfg.Data).Msg("started")
	game := bot.New(bot.Config{Store: db, Courier: client, Log: log, Pace: time.Second, Grace: time.Duration(cfg.GraceDays) * day})
	backups := &backups{db: db, cfg: cfg}

	// These outlast the gateway, so that the secrets of the last actions can still be sent.
	background, stop := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	defer running.Wait()
	defer stop()
	running.Go(func() { game.Run(background) })
	if cfg.Backup.Daily {
		running.Go(func() { backups.daily(background, log) })
	}
	running.Go(func() {
		err := serveControl(background, cfg, map[query]func() (string, error){
			healthQuery: func() (string, error) { return "healthy", errors.Join(client.Health(), db.Health()) },
			backupQuery: func() (string, error) { return backups.take(time.Now()) },
		})
		if err != nil {
			log.Warn().Err(err).Msg("`oddbot health` and `oddbot backup` cannot reach this bot: keep the database on a local disk, under a short path")
		}
	})

	serving, halt := context.WithCancel(ctx)
	defer halt()
	running.Go(func() {
		awaitHalt(background, db)
		halt()
	})
	if err := client.Run(serving, command.Registered(), game); err != nil {
		return err
	}
	err = db.Health()
	if errors.Is(err, disk.ErrHalted) {
		return fmt.Errorf("%w: check the disk, then start it again", err)
	}
	log.Info().Msg("stopped")
	return nil
}

// awaitHalt returns when ctx ends, or when only reopening the database can help. Exiting then gets the bot restarted.
func awaitHalt(ctx context.Context, db *store.Store) {
	tick := time.Tick(5 * time.Second)
	for !errors.Is(db.Health(), disk.ErrHalted) {
		select {
		case <-tick:
		case <-ctx.Done():
			return
		}
	}
}

// newLog writes for a person at a terminal, and JSON lines anywhere else.
func newLog(level zerolog.Level) zerolog.Logger {
	var out io.Writer = os.Stderr
	if term.IsTerminal(int(os.Stderr.Fd())) {
		out = zerolog.ConsoleWriter{Out: os.Stderr, TimeFormat: time.TimeOnly}
	}
	return zerolog.New(out).Level(level).With().Timestamp().Logger()
}
