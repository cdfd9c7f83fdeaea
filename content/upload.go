package content

import (
	"errors"
	"path"
	"slices"
	"strings"

	"oddbot/content/foreign"
	"oddbot/content/pack"
	"oddbot/content/source"
	"oddbot/content/table"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// ReadUpload reads a referee's file as a pack: TOML, or else stat blocks or random tables as they already had them.
// It may refer by name to what the library holds.
func ReadUpload(fileName string, data []byte, library *Library) (p Pack, warnings []string, err error) {
	text, err := source.Decode(data)
	if err != nil {
		return p, nil, err
	}
	name := strings.TrimSuffix(path.Base(fileName), path.Ext(fileName))
	if name = words.Clip(words.OneLine(name), odd.MaxName); odd.CheckName(name) != nil {
		name = "pack"
	}
	if strings.EqualFold(path.Ext(fileName), ".toml") || pack.HasEntries(text) {
		p, err = pack.Read(name, text, slices.Concat(builtIn().packs, library.Packs))
		return p, nil, err
	}
	if f, recognised, err := foreign.Read(path.Base(fileName), text); recognised {
		return Pack{Name: name, Sites: f.Sites, Tables: f.Tables}, f.Notes, err
	}
	readings, tables, err := table.ReadMaterial(name, text)
	if err != nil {
		return p, nil, err
	}
	p = Pack{Name: name, Tables: tables}
	if len(tables) == 1 { // so that two pasted tables, both uploaded as message.txt, stay two packs
		p.Name = tables[0].Name
	}
	for _, r := range readings {
		library.Equip(&r)
		p.Monsters = append(p.Monsters, r.Monster)
		for _, warning := range r.Warnings {
			warnings = append(warnings, r.Monster.Name+": "+warning)
		}
	}
	return p, warnings, errors.Join(p.Validate(), dice.CheckLoops(tables, library.Table))
}

// Check reads a file as /pack add would, and says what it holds.
func Check(fileName string, data []byte) (summary string, err error) {
	p, warnings, err := ReadUpload(fileName, data, BuiltIn())
	return strings.Join(append([]string{p.Name + ": " + p.Summary()}, warnings...), "\n"), err
}
