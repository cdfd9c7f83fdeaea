package store

import (
	"bytes"
	"encoding/json"
	"slices"

	"oddbot/content"
	"oddbot/rules"
	"oddbot/rules/odd"
)

// Export is a table, or one character, as a file. It has no seats: whoever imports it keeps their own.
type Export struct {
	Format    int                   `json:"oddbot_format"`
	Character odd.Creatures         `json:"character,omitempty"` // and their followers
	Game      *rules.Game           `json:"game,omitempty"`
	Settings  Settings              `json:"settings,omitzero"`
	People    map[odd.Player]string `json:"people,omitempty"`
	Packs     []content.Pack        `json:"packs,omitempty"`
	Journal   []Entry               `json:"journal,omitempty"` // oldest first
}

// marshal writes plain data, which always can be.
func marshal[T any](value T) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return out.Bytes()
}

// ExportCharacter writes a character and their followers.
func ExportCharacter(group odd.Creatures) []byte {
	return marshal(Export{Format: Format, Character: group})
}

// Export writes the table in up to size bytes, with as much of the journal as fits. whole is false if that is not all of it.
// A hidden roll that only its roller may see goes only into their own export.
func (d *Draft) Export(reader odd.Player, size int) (file []byte, whole bool, err error) {
	e := Export{Format: Format, Game: &d.Game, Settings: d.Table.Settings, Packs: d.Library().Packs}
	const roomForPeople = 64 << 10
	room := size - len(marshal(e)) - roomForPeople
	if whole = true; room < 0 {
		return nil, false, odd.Refusal("This table is too large for one file. Remove a pack or two, or foes and characters that you no longer need.")
	}
	named := e.players()
	for entry := range d.Journal(PublicEntries, SecretEntries) {
		if entry.Only != "" && entry.Only != reader {
			continue
		}
		entry.At = entry.At.UTC()
		named[entry.By] = ""
		if room -= len(marshal(entry)); room < 0 || len(named) > maxPeople {
			whole = false
			break
		}
		e.Journal = append(e.Journal, entry)
	}
	slices.Reverse(e.Journal)
	e.People = e.players()
	for p := range e.People {
		e.People[p] = d.Table.People[p]
	}
	return marshal(e), whole, nil
}

// players is everyone whom the file speaks of, with their names if it has them.
func (e *Export) players() map[odd.Player]string {
	found := map[odd.Player]string{}
	for _, p := range e.Game.Players() {
		found[p] = e.People[p]
	}
	for _, entry := range e.Journal {
		found[entry.By], found[entry.Only] = e.People[entry.By], e.People[entry.Only]
	}
	delete(found, "")
	return found
}
