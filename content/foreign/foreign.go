// Package foreign reads the files of other tools, and knows the formats that must not be taken for a list.
package foreign

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/site"
)

// File is what another tool's file held.
type File struct {
	Sites  []site.Site
	Tables []dice.Table
	Notes  []string // what was changed or left out
}

// Read reads a Watabou One Page Dungeon or Foundry RollTables, and refuses any other structured format.
// It leaves plain text, Markdown and spreadsheets unrecognised. name is the file's, with its ending.
func Read(name, text string) (f File, recognised bool, err error) {
	text = unfenced(text)
	switch format := formatOf(name, text); format {
	case "":
		return File{}, false, nil
	case formatJSON:
		f, err = readJSON(stem(name), text)
		return f, true, err
	default:
		return File{}, true, refuse(format)
	}
}

// unfenced takes off the Markdown fence in which a chat wraps code.
func unfenced(text string) string {
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if first, rest, _ := strings.Cut(text, "\n"); source.IsFence(first) {
		return strings.TrimSuffix(rest, "```")
	}
	return text
}

func refuse(format string) error {
	return check.Refuse("That is %s, which I don’t read. I read Markdown, plain text, CSV, TOML packs, "+
		"and the JSON of a Watabou One Page Dungeon or a Foundry RollTable.", format)
}

// object has the keys by which the two kinds of JSON are known.
type object struct {
	Rects   json.RawMessage
	Doors   json.RawMessage
	Results json.RawMessage
}

func readJSON(name, text string) (File, error) {
	values, err := jsonValues(text)
	if err != nil {
		return File{}, err
	}
	var f File
	for _, value := range values {
		var keys object
		switch err := json.Unmarshal(value, &keys); {
		case err == nil && keys.Rects != nil && keys.Doors != nil && len(values) == 1:
			return readDungeon(name, value)
		case err == nil && keys.Results != nil:
			f.addRollTable(name, value)
		default:
			return File{}, refuse(formatJSON)
		}
	}
	switch {
	case len(f.Tables) > 0:
		f.dropLoops()
		return f, nil
	case len(f.Notes) > 0:
		return File{}, check.Refusal(f.Notes[0])
	}
	return File{}, refuse(formatJSON)
}

// jsonValues gives the one value in text, the members of its array, or a value from each line as in a Foundry .db file.
func jsonValues(text string) (values []json.RawMessage, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	for len(values) <= source.MaxEntries {
		var value json.RawMessage
		err := decoder.Decode(&value)
		if errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, check.Refusal("That looks like JSON, but it is damaged or cut short. Export it again. " +
				"The JSON that I read is a Watabou One Page Dungeon or a Foundry RollTable.")
		}
		members := []json.RawMessage{}
		if json.Unmarshal(value, &members) != nil {
			members = []json.RawMessage{value}
		}
		values = append(values, members...)
	}
	return nil, check.Refuse("That has more than %d entries. Split it into smaller files.", source.MaxEntries)
}
