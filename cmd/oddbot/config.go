package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2"
	"github.com/rs/zerolog"
)

const (
	day     = 24 * time.Hour
	maxDays = 3650
)

// config is the settings, which config.example.toml explains.
type config struct {
	Token             string `toml:"token"`
	Data              string `toml:"data"`
	LogLevel          string `toml:"log_level"`
	GraceDays         int    `toml:"grace_days"`
	APIURL            string `toml:"api_url"`
	RequestsPerSecond int    `toml:"requests_per_second"`
	Backup            struct {
		Daily    bool   `toml:"daily"`
		Dir      string `toml:"dir"`
		KeepDays int    `toml:"keep_days"`
	} `toml:"backup"`
}

var logLevels = map[string]zerolog.Level{
	"debug": zerolog.DebugLevel, "info": zerolog.InfoLevel, "warn": zerolog.WarnLevel, "error": zerolog.ErrorLevel,
}

func defaultConfig() config {
	cfg := config{Data: "oddbot.db", LogLevel: "info", GraceDays: 30, APIURL: "https://discord.com", RequestsPerSecond: 50}
	cfg.Backup.Daily, cfg.Backup.Dir, cfg.Backup.KeepDays = true, "backups", 7
	return cfg
}

// loadConfig lays a file and then the environment over the defaults. With no path, it reads config.toml if there is one.
func loadConfig(path string) (config, error) {
	cfg, name := defaultConfig(), cmp.Or(path, "config.toml")
	text, err := os.ReadFile(name)
	if err != nil && (path != "" || !errors.Is(err, fs.ErrNotExist)) {
		return cfg, fmt.Errorf("cannot read the settings (%w): give --config a file that oddbot may read", err)
	}
	if err := cfg.decode(text); err != nil {
		return cfg, fmt.Errorf("%s, %w: compare it with config.example.toml", name, err)
	}
	cfg.Token = strings.TrimSpace(cmp.Or(os.Getenv("DISCORD_TOKEN"), cfg.Token))
	cfg.APIURL = cmp.Or(os.Getenv("DISCORD_API_URL"), cfg.APIURL)
	cfg.Data = cmp.Or(os.Getenv("ODDBOT_DATA"), cfg.Data)
	return cfg, cfg.validate()
}

// decode's errors quote no values, since one of them is the token.
func (c *config) decode(text []byte) error {
	text = bytes.TrimPrefix(text, []byte("\uFEFF")) // as Windows editors write
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(c)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		return fmt.Errorf("line %d: there is no setting %q", line, strings.Join(unknown.Errors[0].Key(), "."))
	}
	if malformed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := malformed.Position()
		return fmt.Errorf("line %d, column %d: this is not valid TOML, or not the kind of value that the setting takes", line, column)
	}
	return err
}

func (c *config) validate() error {
	address, err := url.Parse(c.APIURL)
	_, isLevel := logLevels[c.LogLevel]
	switch {
	case strings.ContainsFunc(c.Token, func(r rune) bool { return r < ' ' || r > '~' }):
		return errors.New("the token has characters that no token has: copy it again into DISCORD_TOKEN")
	case err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https":
		return errors.New("set DISCORD_API_URL or api_url to an address that begins with http:// or https://, or leave both unset")
	case c.Data == "":
		return errors.New("set data to the name of the database file")
	case !isLevel:
		return errors.New("set log_level to debug, info, warn or error")
	case c.RequestsPerSecond < 1:
		return errors.New("set requests_per_second to 1 or more")
	case c.GraceDays < 1 || c.GraceDays > maxDays:
		return fmt.Errorf("set grace_days to a number from 1 to %d", maxDays)
	case c.Backup.KeepDays < 1 || c.Backup.KeepDays > maxDays:
		return fmt.Errorf("set keep_days under [backup] to a number from 1 to %d", maxDays)
	}
	return nil
}

// backupDir takes a relative folder to be beside the database, so that one volume holds both.
func (c *config) backupDir() string {
	if filepath.IsAbs(c.Backup.Dir) {
		return c.Backup.Dir
	}
	return filepath.Join(filepath.Dir(c.Data), c.Backup.Dir)
}
