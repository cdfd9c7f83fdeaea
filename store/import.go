package store

import (
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/words"

	"oddbot/rules/odd"
)

// Limits on an imported file.
const (
	maxPeople    = 500
	maxEntrySize = 256 << 10
	maxNesting   = 40
)

var playerID = regexp.MustCompile(`^[\pL\pN-]{1,40}$`)

func readExport(file []byte) (*Export, error) {
	text, err := source.DecodeWhole(file)
	if err != nil {
		return nil, err
	}
	if nesting(text) > maxNesting {
		return nil, odd.Refuse("That file nests more than %d deep, which no export does.", maxNesting)
	}
	var e Export
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&e) // which reads on past a field that it does not know, so a newer file still gives its format
	mismatch, mismatched := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case e.Format < 1 || strings.TrimSpace(text[decoder.InputOffset():]) != "":
		return nil, odd.Refusal("That is not a whole file from /table export or /char export. For monsters, tables and sites, use /pack add.")
	case e.Format > Format:
		return nil, odd.Refuse("That file is from a newer oddbot: it is format %d, and this one reads %d.", e.Format, Format)
	case mismatched:
		return nil, odd.Refuse("That file is damaged: %s can't be %s.", mismatch.Field, words.Clip(mismatch.Value, odd.MaxName))
	case err != nil:
		return nil, odd.Refuse("That file is damaged: %s", words.Clip(strings.TrimPrefix(err.Error(), "json: "), odd.MaxText/10))
	}
	return &e, nil
}

// nesting is how deep the JSON goes, as far as it is JSON.
func nesting(text string) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case !quoted && (c == '{' || c == '['):
			depth++
			deepest = max(deepest, depth)
		case !quoted && (c == '}' || c == ']'):
			depth--
		}
	}
	return deepest
}

// ReadCharacter reads and checks a character's file.
func ReadCharacter(file []byte) (odd.Creatures, error) {
	e, err := readExport(file)
	if err != nil {
		return nil, err
	} else if len(e.Character) == 0 {
		return nil, odd.Refusal("That is a whole table. The referee can restore it with /table import.")
	} else if err := (&odd.World{Creatures: e.Character}).Validate(); err != nil {
		return nil, err
	} else if slices.ContainsFunc(e.Character, (*odd.Creature).IsFoe) {
		return nil, odd.Refusal("That file holds a foe, and no character.")
	}
	return e.Character, nil
}

// ReadExport reads and checks a table's file.
func ReadExport(file []byte) (*Export, error) {
	e, err := readExport(file)
	if err != nil {
		return nil, err
	} else if e.Game == nil {
		return nil, odd.Refusal("That file holds no table. For one character, use /char import.")
	} else if err := e.Game.Validate(); err != nil {
		return nil, err
	}
	faults := []error{e.Settings.validate(), odd.Within("The number of packs", len(e.Packs), 0, MaxPacks)}
	for _, p := range e.Packs {
		faults = append(faults, odd.In("pack "+p.Name, p.Validate()))
	}
	e.People = e.players()
	if len(e.People) > maxPeople || slices.ContainsFunc(slices.Collect(maps.Keys(e.People)), func(p odd.Player) bool {
		return !playerID.MatchString(string(p)) || odd.CheckLength("", e.People[p], odd.MaxName) != nil
	}) {
		faults = append(faults, odd.Refuse("A file names up to %d people, each by their id and a short name.", maxPeople))
	}
	if slices.ContainsFunc(e.Journal, func(entry Entry) bool { return entry.Text == "" || len(entry.Text) > maxEntrySize }) {
		faults = append(faults, odd.Refusal("A journal entry is empty, or far too long."))
	}
	return e, errors.Join(faults...)
}

// Import replaces the table's game, settings, packs and journal with a file's.
func (d *Draft) Import(e *Export) error {
	d.clearSteps()
	d.clear(journalBucket, sitesBucket)
	d.dropLetters(func(Letter) bool { return true })
	d.Game, d.Table.Settings = *e.Game, e.Settings
	d.loaded.sites, d.loaded.game = nil, emptyGame
	d.changes = append(d.changes, change{bucket: gamesBucket, key: keyOf(d.ID)})
	if d.Table.People == nil {
		d.Table.People = map[odd.Player]string{}
	}
	for p, name := range e.People {
		if _, known := d.Table.People[p]; !known {
			d.Table.People[p] = name
		}
	}
	for _, entry := range e.Journal {
		d.Record(entry)
	}
	return d.SetPacks(e.Packs)
}
