package statline

import (
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Encounters reads a wandering list whose rows are parted by semicolons or new lines, or plainly by commas.
func (k Known) Encounters(text string) (list []odd.Encounter) {
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == ';' || r == '\n' })
	if len(rows) == 1 {
		rows = k.cutAtCommas(words.OneLine(rows[0]))
	}
	for _, row := range rows {
		row = words.OneLine(row)
		if row != "" {
			list = append(list, k.Encounter(row))
		}
	}
	return list
}

// cutAtCommas parts "rats, 2 skeletons, a lost child", but not "a ghost, weeping".
func (k Known) cutAtCommas(line string) []string {
	parts := tokenise(line).split(func(t token) bool { return t.text == "," && t.depth == 0 })
	var rows []string
	beings := 0
	for _, part := range parts {
		row := part.in(line)
		if whole := newStatLine(source.Line{Text: row}); whole.hasStats() && part[len(part)-1].kind != closeToken {
			return k.cutBetweenMonsters(line, parts)
		}
		rows = append(rows, row)
		if isCounted(part) || len(k.Encounter(row).Foes) > 0 {
			beings++
		}
	}
	if beings < 2 {
		return []string{line}
	}
	return rows
}

func isCounted(part tokens) bool {
	_, worded := countWords[part[0].text]
	return worded || part[0].isValue()
}

// cutBetweenMonsters parts "2 Looters, Ogre 9hp, Armour 1" only where one monster is whole and the next plainly begins.
func (k Known) cutBetweenMonsters(line string, parts []tokens) (rows []string) {
	isMonster := func(text string) bool { return len(k.Encounter(text).Foes) > 0 }
	start := 0
	for i, part := range parts[1:] {
		row := line[start:parts[i][len(parts[i])-1].to]
		next := part.in(line)
		begins := isCounted(part) || next == source.Capitalised(next) && statLabels[part[0].text] == ""
		if begins && isMonster(next) && isMonster(row) {
			rows = append(rows, row)
			start = part[0].from
		}
	}
	return append(rows, line[start:])
}

// Encounter reads a row of a wandering table, such as "d4 rats 2hp" or "a ghost". It has Foes if it gives a stat
// line or names the library's monsters. A row with stats or dice in it is for the referee alone.
func (k Known) Encounter(text string) odd.Encounter {
	encounter := odd.Encounter{Referee: text}
	if len(text) > source.MaxLine {
		return encounter
	}
	line := source.Unemphasised(words.OneLine(strings.Map(source.VisibleRune, text)))
	for _, part := range splitParties(line) {
		if group, ok := k.readGroup(part); ok && group.Validate() == nil {
			encounter.Foes = append(encounter.Foes, group)
		}
	}
	if len(encounter.Foes) > 0 && strings.ContainsAny(line, "0123456789") || holdsRules(line) {
		return encounter
	}
	return odd.Encounter{Text: text, Foes: encounter.Foes}
}

// holdsRules is true of a line with a die or a stat in it, readable or not. "A knight in armour" has neither.
func holdsRules(line string) bool {
	ts := tokenise(line)
	for i, t := range ts {
		typed := line[t.from:t.to]
		label, labelled := labelAt(line, ts, i)
		after := ts.at(label.last + 1)
		switch {
		case t.kind == diceToken, typed == "d" && ts.at(i+1).text == "%",
			damageWords[t.text] && (ts.at(i-1).isValue() || ts[i+1:].trimmed().at(0).isValue()):
			return true
		case !labelled:
		case ts.at(i - 1).isValue(), after.isValue(), after.kind == openToken && ts.at(label.last+2).isValue(),
			typed == strings.ToUpper(typed), t.text == "hp", saveWords[after.text] && t.text != "will":
			return true
		}
	}
	return false
}

var countWords = map[string]dice.Formula{
	"a": "", "an": "", "the": "", "one": "", "lone": "", "two": "2", "pair": "2", "three": "3", "four": "4", "five": "5", "six": "6",
	"seven": "7", "eight": "8", "nine": "9", "ten": "10", "eleven": "11", "twelve": "12", "dozen": "12", "twenty": "20",
}

// splitParties cuts "d4 rats (2hp) and a ghost" before each new count, unless what follows is an attack or gear.
func splitParties(text string) (parts []string) {
	ts, start := tokenise(text), 0
	for i, t := range ts {
		next := ts.at(i + 1)
		_, counted := countWords[next.text]
		if t.depth > 0 || t.text != "and" && t.text != "&" && t.text != "plus" || !counted && !next.isValue() || statLabels[ts.at(i+2).text] != "" {
			continue
		}
		before, after := newStatLine(source.Line{Text: text[start:t.from]}), newStatLine(source.Line{Text: text[next.from:]})
		if !before.givesHP() || after.givesHP() || ts.at(i-1).kind == closeToken && !after.isKit() {
			parts = append(parts, before.whole)
			start = next.from
		}
		const mostParties = 5
		if len(parts) == mostParties {
			break
		}
	}
	return append(parts, text[start:])
}

// cutCount reads "d4", "3", "2-5", "three" or "a pair of" from the start of a row. No count is one.
func cutCount(text string) (count dice.Formula, rest string) {
	ts := tokenise(text)
	if of := slices.IndexFunc(ts, func(t token) bool { return t.text == "of" }); of > 0 && of < 4 && crowdWords[ts[of-1].text] {
		if _, worded := countWords[ts.at(of+1).text]; worded || ts.at(of+1).isValue() { // "a pack of d6 wolves"
			ts = ts[of+1:]
		}
	}
	i := 0
	for ; i < len(ts) && i < 2; i++ {
		t := ts[i]
		worded, ok := countWords[t.text]
		if t.isValue() && count == "" && statLabels[ts.at(i+1).text] != statHP && (ts.at(i+1).from > t.to || timesSigns[ts.at(i+1).text]) {
			worded, ok = countFormula(t)
		}
		if !ok || count != "" {
			break
		}
		count = worded
	}
	if next := ts.at(i).text; count != "" && (next == "of" || timesSigns[next]) {
		i++
	}
	if count == "" {
		return cutTrailingCount(text, ts[i:])
	}
	return count, ts[i:].in(text)
}

var timesSigns = source.SetOfWords("x ×")

// cutTrailingCount reads "Rat x3" and "Rats (d6)". After a singular, a die in brackets is damage.
func cutTrailingCount(text string, ts tokens) (count dice.Formula, rest string) {
	i := slices.IndexFunc(ts, func(t token) bool { return t.kind != wordToken || timesSigns[t.text] })
	if i < 1 || !ts.at(i+1).isValue() {
		return "", ts.in(text)
	}
	end := i + 2
	if plural := words.Singulars(ts[i-1].text)[0] != ts[i-1].text; plural && ts[i].kind == openToken && ts.at(end).kind == closeToken {
		end++
	} else if !timesSigns[ts[i].text] {
		return "", ts.in(text)
	}
	count, _ = countFormula(ts[i+1])
	return count, ts[:i].in(text) + " " + ts[end:].in(text)
}

func countFormula(t token) (dice.Formula, bool) {
	if t.kind != vagueToken {
		f, err := dice.Parse(t.text)
		return f, err == nil
	}
	return rangeFormula(t.text)
}

// rangeFormula gives the dice that roll "7-12" or "7 to 12".
func rangeFormula(text string) (dice.Formula, bool) {
	span, rest := source.CutSpan(text)
	if span.From < 1 || span.To <= span.From || rest != "" || strings.Contains(text, "/") {
		return "", false
	}
	f := dice.Die(span.To - span.From + 1).Formula()
	if span.From > 1 {
		f += "+" + dice.Fixed(span.From-1)
	}
	return f, true
}
