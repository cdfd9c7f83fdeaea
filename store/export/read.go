package export

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"unicode/utf8"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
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

// ReadCharacter reads and checks a character's file.
func ReadCharacter(file []byte) (*File, error) {
	e, err := decode(file, func(*Entry) {})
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

// Read reads and checks a table's file, or one part of it. It hands over each entry of the journal, oldest first, and keeps none.
func Read(file []byte, take func(*Entry)) (*File, error) {
	spokenOf := cast{}
	anyEmpty := false
	e, err := decode(file, func(entry *Entry) {
		anyEmpty = anyEmpty || entry.Text == ""
		spokenOf.add(entry)
		take(entry)
	})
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
	if anyEmpty {
		return nil, check.Refusal("A journal entry is empty.")
	}
	filed := site.State{Visits: e.Visits}
	faults := []error{filed.Validate(), e.Settings.validate(), e.Part.validate(), validatePictures(e.Pictures), check.Within("The number of packs", len(e.Packs), 0, MaxPacks)}
	for _, p := range e.Packs {
		faults = append(faults, check.In("pack "+p.Name, p.Validate()))
	}
	e.keepNames(spokenOf, e.People, e.FormerNames)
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
