package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pelletier/go-toml/v2"
)

func TestTheExampleGivesEverySettingItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../config.example.toml")
	must(t, err)
	defaults, err := toml.Marshal(defaultConfig())
	must(t, err)
	var got, want map[string]any
	must(t, toml.Unmarshal(example, &got))
	must(t, toml.Unmarshal(defaults, &want))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestTheEnvironmentOverridesTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	must(t, os.WriteFile(path, []byte("\uFEFFtoken = 'filed'\ndata = 'filed.db'\napi_url = 'http://127.0.0.1:1'\n[backup]\nkeep_days = 3"), 0o600))
	t.Setenv("DISCORD_TOKEN", " pasted\n")
	t.Setenv("ODDBOT_DATA", filepath.Join("volume", "odd.db"))
	t.Setenv("DISCORD_API_URL", "")
	got, err := loadConfig(path)
	must(t, err)

	want := defaultConfig()
	want.Token, want.Data, want.APIURL, want.Backup.KeepDays = "pasted", filepath.Join("volume", "odd.db"), "http://127.0.0.1:1", 3
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if dir := got.backupDir(); dir != filepath.Join("volume", "backups") {
		t.Errorf("backups go to %s", dir)
	}
}
