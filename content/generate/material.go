package generate

import (
	"fmt"
	"io/fs"
	"path"
	"slices"

	"oddbot/content"
	"oddbot/content/pack"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

const folder = "data/generator"

// stock is places, with the creatures that live in them and wander from them.
type stock struct {
	Monsters   []odd.Monster    `toml:"monster"`
	Encounters []site.Encounter `toml:"encounter"`
	Places     []place          `toml:"place"`
}

// theme is what a site is, and what has gone wrong there.
type theme struct {
	stock
	Names      []string  `toml:"names"`
	Intros     []string  `toml:"intros"`
	Rumour     string    `toml:"rumour"`
	Referee    string    `toml:"referee"`
	WayIn      site.Exit `toml:"way_in"`
	Ways       []string  `toml:"ways"`
	Stairs     []string  `toml:"stairs"`
	Moods      []string  `toml:"moods"`
	SecretWay  string    `toml:"secret_way"`
	SecretClue clue      `toml:"secret_clue"`
	Entrance   place     `toml:"entrance"`
	Heart      place     `toml:"heart"`
}

// place is a place that has yet to be put on a map.
type place struct {
	site.Place
	Door  *site.Exit `toml:"door"` // makes it a dead end, behind this locked door
	Clue  *clue      `toml:"clue"` // is left in another place
	guest bool       // it is not of the theme
}

// clue is a detail, with the sentence that shows it to whoever comes in.
type clue struct {
	site.Detail
	Seen string `toml:"seen"`
}

type visitorsFile struct {
	Visitors []stock `toml:"visitors"`
}

// read decodes a file afresh, so that no two sites share anything. It panics on a fault, which the tests find.
func read[T any](name string) T {
	text, err := content.GeneratorFiles.ReadFile(path.Join(folder, name))
	must(name, err)
	file, err := pack.DecodeStrictly[T](string(text))
	must(name, err)
	return file
}

func themeFiles() (names []string) {
	entries, err := fs.ReadDir(content.GeneratorFiles, path.Join(folder, "themes"))
	must("themes", err)
	for _, entry := range entries {
		names = append(names, path.Join("themes", entry.Name()))
	}
	return names
}

func must(what string, err error) {
	if err != nil {
		panic(fmt.Errorf("the generator's %s: %w", what, err))
	}
}

func (s *stock) add(more stock) {
	s.Monsters = append(s.Monsters, more.Monsters...)
	s.Encounters = append(s.Encounters, more.Encounters...)
	s.Places = append(s.Places, more.Places...)
}

// link gives foes the numbers of the monsters that they name.
func (s *stock) link(foes []odd.Group) {
	for i := range foes {
		named := slices.IndexFunc(s.Monsters, func(m odd.Monster) bool { return m.Name == foes[i].Name })
		foes[i].Monster = s.Monsters[named]
	}
}
