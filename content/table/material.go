package table

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// ReadMaterial reads a file that holds either stat blocks or random tables. A table with no title takes name.
func ReadMaterial(name, text string) (monsters []statline.Reading, tables []dice.Table, err error) {
	raw, err := source.SplitLines(text)
	if err != nil {
		return nil, nil, err
	}
	if isStructured(text) {
		return nil, nil, errNeither
	}
	if read, ok := statline.FindSheet(raw); ok {
		monsters, err = read()
		return monsters, nil, err
	}
	lines, err := readLines(raw, 0)
	if err != nil {
		return nil, nil, err
	}
	drafts := split(nil, lines)
	if bestiary := statline.FindBestiary(raw); isBestiary(bestiary.Creatures, drafts) && !bestiary.Mixed {
		monsters, err = bestiary.Read()
		return monsters, nil, err
	}
	// One line is a table only if it is numbered, since any sentence may hold a semicolon.
	if len(drafts) == 0 || lines[0].Number == lines[len(lines)-1].Number && !drafts[0].numbered {
		return nil, nil, errNeither
	}
	tables, err = Read(name, text)
	return nil, tables, err
}

const errNeither odd.Refusal = "That is neither stat blocks nor a random table. Give creatures like “Rat: 2hp, bite (d4)”, " +
	"a table with one row on each line, or a pack in a .toml file."

var tomlKey = regexp.MustCompile(`(?m)^name = "`)

// isStructured is true of JSON, TOML, XML, RTF, PDF and binary data, whose lines would pass for a plain list.
func isStructured(text string) bool {
	start := strings.Join(strings.Fields(text[:min(len(text), 100)]), "")
	return json.Valid([]byte(text)) || tomlKey.MatchString(text) || slices.ContainsFunc([]string{`{"`, `[{`, `{\rtf`, "<?", "<!D", "<!d", "<html", "%PDF"}, func(mark string) bool { return strings.HasPrefix(start, mark) }) ||
		strings.ContainsFunc(text, func(r rune) bool { return r < '\t' || r > '\r' && r < '\x1a' })
}

// isBestiary tells creatures, numbered or not, from a table whose rows have stats.
func isBestiary(withStats int, drafts []draft) bool {
	rows, counted := 0, 0
	for _, d := range drafts {
		die := d.die
		if d.numbered && (die != "" || slices.ContainsFunc(d.rows, func(l line) bool { return l.span.To > l.span.From && !statline.StartsWithStat(l.Text) })) {
			return false
		}
		for _, l := range d.rows {
			if source.IsDie(l.result) && !statline.StartsWithStat(l.result) && strings.Contains(strings.ToLower(l.result), "hp") || d.numbered && source.IsDie(l.result) {
				counted++
			}
			if d.numbered {
				rows++
			}
		}
	}
	return withStats > 0 && counted == 0 && withStats*4 >= rows*3
}
