package dice

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Limits on drawing, which hold whatever the tables say.
const (
	MaxNesting   = 10
	MaxDraws     = 100    // rolls on tables, for each result
	MaxDrawnText = 10_000 // characters in all the rows that are drawn at once
)

// Drawn is a roll on a table, with its result ready to read out.
type Drawn struct {
	Roll Result
	Text string
}

// Finder looks up a table by name.
type Finder func(name string) (Table, bool)

var (
	// reference is "[loot]", "[[loot]]" or "{loot}". It takes in the address of a Markdown link, to tell that apart.
	reference = regexp.MustCompile(`\[\[?([^\[\]]+)\]\]?(\(http)?|\{[^{}\[\]]+\}`)
	// rollCommand is how virtual tabletops start an inline roll: "[[/r 2d4]]".
	rollCommand = regexp.MustCompile(`^/[a-z]+ +`)
	// repeatedReference is "roll twice on [loot]".
	repeatedReference = regexp.MustCompile(`(?i)\broll ` + howOften + ` on (?:the )?(\[\[?[^\[\]]+\]\]?)`)
	// rollAgain opens a row as an order by itself, or ends one. "Roll twice for each Save" is neither.
	rollAgain = regexp.MustCompile(`(?i)(?:^[*_(]*|(?:\band|\bthen|[.;]) )(?:re-?roll|roll(?: again)? ` + howOften + `|roll again)` +
		`(?: more| again)?(?: on (?:this|the same) table)?[*_]*(?:[.!)]*$|[.,;:]? \(?(?:and )?(?:combin|ignor|re-?roll|us(?:e|ing) both|tak(?:e|ing) both|keep(?:ing)? both))`)
)

const howOften = `(twice|thrice|(?:two|three|four|[2-4]) (?:more )?times)`

// timesIn reads a match of howOften, which is empty for once.
func timesIn(often string) int {
	word, _, _ := strings.Cut(strings.ToLower(often), " ")
	return max(1, map[string]int{"twice": 2, "two": 2, "2": 2, "thrice": 3, "three": 3, "3": 3, "four": 4, "4": 4}[word])
}

// Draw rolls on a valid table, rolls the amounts in the result, and draws on each table that it names in
// square brackets. A name that find does not know stays as it is written. find may be nil.
func (t Table) Draw(r Roller, find Finder) (Drawn, error) {
	drawn, err := t.DrawSeveral(r, find, 1, 0)
	if err != nil {
		return Drawn{}, err
	}
	return drawn[0], nil
}

// DrawSeveral is Draw so many times, with a modifier added to each roll on this table.
func (t Table) DrawSeveral(r Roller, find Finder, count, modifier int) ([]Drawn, error) {
	d := drawing{roller: r, find: find}
	var drawn []Drawn
	for range count {
		d.draws = 0
		drawn = append(drawn, d.draw(t, modifier, 0))
		if d.overrun {
			return nil, Error(fmt.Sprintf("“%s” leads to too many other tables. One draw goes up to %d tables deep, and makes up to %d rolls.",
				t.Name, MaxNesting, MaxDraws))
		} else if d.length > MaxDrawnText {
			return nil, Error(fmt.Sprintf("That draw on “%s” comes to more than %d characters. Draw fewer results, or shorten its rows.", t.Name, MaxDrawnText))
		}
	}
	return drawn, nil
}

type drawing struct {
	roller  Roller
	find    Finder
	draws   int
	length  int
	overrun bool
}

// roll gives an empty row once a limit is passed.
func (d *drawing) roll(t Table, modifier, depth int) (Result, string) {
	d.draws++
	d.overrun = d.overrun || d.length <= MaxDrawnText && (depth > MaxNesting || d.draws > MaxDraws)
	if d.overrun || d.length > MaxDrawnText {
		return Result{}, ""
	}
	roll, row := t.rollWith(d.roller, modifier)
	d.length += utf8.RuneCountInString(row.Text)
	return roll, row.Text
}

func (d *drawing) draw(t Table, modifier, depth int) Drawn {
	roll, row := d.roll(t, modifier, depth)
	text := d.expand(row, depth)
	again := RollsAgain(row)
	if again == 0 {
		return Drawn{roll, text}
	}
	// Further rolls take no modifier, which could hold them on this row, and pass over rows like it.
	var more []string
	for len(more) < again {
		if _, row := d.roll(t, 0, depth); !rollAgain.MatchString(row) {
			more = append(more, d.expand(row, depth))
		}
	}
	return Drawn{roll, text + " → " + strings.Join(more, "; ")}
}

// expand rolls the dice in a row, and draws on the tables that it names.
func (d *drawing) expand(row string, depth int) string {
	row = repeatedReference.ReplaceAllStringFunc(row, func(order string) string {
		match := repeatedReference.FindStringSubmatch(order)
		if _, known := d.table(referenceName(match[2])); !known {
			return order
		}
		return spellOut(order)
	})
	return replaceNames(rollAmounts(row, d.roller), func(name string) (string, bool) {
		if f, err := Parse(name); err == nil && f.Largest() > 0 {
			return strconv.Itoa(f.Roll(d.roller).Total), true
		}
		if other, ok := d.table(name); ok {
			return d.draw(other, 0, depth+1).Text, true
		}
		return "", false
	})
}

// ReplaceReferences puts a result in place of each name in square brackets that draw knows, as often as the row says.
func ReplaceReferences(row string, draw func(name string) (string, bool)) string {
	return replaceNames(repeatedReference.ReplaceAllStringFunc(row, spellOut), draw)
}

// spellOut makes "[loot]; [loot]" of "roll twice on [loot]".
func spellOut(order string) string {
	match := repeatedReference.FindStringSubmatch(order)
	return match[2] + strings.Repeat("; "+match[2], timesIn(match[1])-1)
}

func replaceNames(row string, draw func(name string) (string, bool)) string {
	return reference.ReplaceAllStringFunc(row, func(written string) string {
		if result, ok := draw(referenceName(written)); ok {
			return result
		}
		return written
	})
}

// RollsAgain is how many more rolls on its own table a row asks for.
func RollsAgain(row string) int {
	again := rollAgain.FindStringSubmatch(row)
	if again == nil {
		return 0
	}
	return timesIn(again[1])
}

func (d *drawing) table(name string) (Table, bool) {
	if name == "" || d.find == nil {
		return Table{}, false
	}
	return d.find(name)
}

// referenceName is what a match of reference names, which for a link is nothing.
func referenceName(written string) string {
	if strings.HasSuffix(written, "(http") {
		return ""
	}
	return rollCommand.ReplaceAllString(strings.Trim(written, "[]{} "), "")
}
