package export

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Limits on one imported file, which bound the memory that it takes. An export is cut into parts that keep to them.
const (
	maxUnpacked = 48 << 20
	maxObjects  = 1_000_000
	maxNesting  = 40
	maxPeople   = 5000
	maxParts    = 10_000
)

const maxPlayerID = 40

var playerID = regexp.MustCompile(`^[\pL\pN-]+$`)

func unpack(file []byte) ([]byte, error) {
	if !Compressed(file) {
		return file, nil
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err == nil {
		file, err = io.ReadAll(io.LimitReader(unpacker, maxUnpacked+1))
	}
	if err != nil {
		return nil, check.Refusal("That compressed file is damaged or cut short. Download it again.")
	}
	if len(file) > maxUnpacked {
		return nil, check.Refuse("That file unpacks to more than %d MB, which no export does.", maxUnpacked>>20)
	}
	return file, nil
}

func decode(file []byte) (*File, error) {
	file, err := unpack(file)
	if err != nil {
		return nil, err
	}
	text, err := source.DecodeWhole(file)
	if err != nil {
		return nil, err
	}
	var measured shape
	for i := range len(text) {
		measured.add(text[i])
	}
	if err := measured.check(); err != nil {
		return nil, err
	}
	var e File
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&e) // which reads on past a field that it does not know, so a newer file still gives its format
	mismatch, mismatched := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case e.Format < 1 || strings.TrimSpace(text[decoder.InputOffset():]) != "":
		return nil, check.Refusal("That is not a whole file from /table export or /char export. For monsters, tables and sites, use /pack add.")
	case e.Format > Format:
		return nil, check.Refuse("That file is from a newer oddbot: it is format %d, and this one reads %d.", e.Format, Format)
	case mismatched:
		return nil, check.Refuse("That file is damaged: %s can't be %s.", mismatch.Field, words.Clip(mismatch.Value, check.MaxName))
	case err != nil:
		return nil, check.Refuse("That file is damaged: %s", words.Clip(strings.TrimPrefix(err.Error(), "json: "), check.MaxText/10))
	}
	return &e, nil
}

// ReadCharacter reads and checks a character's file.
func ReadCharacter(file []byte) (*File, error) {
	e, err := decode(file)
	if err != nil {
		return nil, err
	} else if len(e.Character) == 0 {
		return nil, check.Refusal("That is a whole table. The referee can restore it with /table import.")
	} else if err := (&odd.World{Creatures: e.Character}).Validate(); err != nil {
		return nil, err
	} else if slices.ContainsFunc(e.Character, (*odd.Creature).IsFoe) {
		return nil, check.Refusal("That file holds a foe, and no character.")
	}
	return e, validatePictures(e.Pictures)
}

// Read reads and checks a table's file, or one part of it.
func Read(file []byte) (*File, error) {
	e, err := decode(file)
	if err != nil {
		return nil, err
	}
	if e.Game == nil && !e.Continues() {
		return nil, check.Refusal("That file holds no table. For one character, use /char import.")
	}
	if e.Game != nil {
		if err := e.Game.Validate(); err != nil {
			return nil, err
		}
	}
	if slices.ContainsFunc(e.Journal, func(entry *Entry) bool { return entry == nil || entry.Text == "" }) {
		return nil, check.Refusal("A journal entry is empty.")
	}
	filed := site.State{Visits: e.Visits}
	faults := []error{filed.Validate(), e.Settings.validate(), e.Part.validate(), validatePictures(e.Pictures), check.Within("The number of packs", len(e.Packs), 0, MaxPacks)}
	for _, p := range e.Packs {
		faults = append(faults, check.In("pack "+p.Name, p.Validate()))
	}
	e.keepNames(e.People, e.FormerNames)
	if len(e.People) > maxPeople || slices.ContainsFunc(slices.Collect(maps.Keys(e.People)), e.misnames) {
		faults = append(faults, check.Refuse("A file names up to %d people, each by their id and a short name.", maxPeople))
	}
	return e, errors.Join(faults...)
}

func (e *File) misnames(p odd.Player) bool {
	tooLong := func(name string) bool { return check.Length("", name, check.MaxName) != nil }
	return utf8.RuneCountInString(string(p)) > maxPlayerID || !playerID.MatchString(string(p)) || tooLong(e.People[p]) || slices.ContainsFunc(e.FormerNames[p], tooLong)
}

func (p *Part) validate() error {
	if p == nil {
		return nil
	}
	return errors.Join(check.Length("An export's id", p.Export, check.MaxName), check.Within("A part's number", p.Number, 1, maxParts),
		check.Within("The number of parts", p.Of, 0, maxParts), check.Within("The number of newer entries", p.Newer, 0, math.MaxInt32))
}
