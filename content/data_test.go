package content

import (
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
)

// A pack is read one entry at a time, which would forgive a file that other tools refuse.
func TestEveryDataFileIsValidTOMLAsAWhole(t *testing.T) {
	files := 0
	err := fs.WalkDir(os.DirFS("."), "data", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".toml" {
			return err
		}
		files++
		text, err := os.ReadFile(name)
		if err != nil {
			return err
		}
		var whole map[string]any
		if err := toml.Unmarshal(text, &whole); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		return nil
	})
	if err != nil || files == 0 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func TestEveryStartingTraitCanBeLookedUp(t *testing.T) {
	for _, row := range TheBook().Starter.Packages {
		for _, p := range row {
			for _, trait := range p.Traits {
				name, _, _ := strings.Cut(trait, " (")
				if !slices.ContainsFunc(TheBook().Lookup, func(e Entry[*Rule]) bool { return e.Name == name && e.Thing.Text != "" }) {
					t.Errorf("players cannot look up %s", name)
				}
			}
		}
	}
}
