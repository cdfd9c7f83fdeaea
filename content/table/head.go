package table

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/words"
)

// head is what the lines above a table say of it.
type head struct {
	title    string
	parent   string       // the heading above the title
	column   string       // the heading of the results
	die      dice.Formula // named in its title or header
	hint     dice.Formula // named in a sentence, perhaps for something else
	modified bool         // something is added to the die
	apart    bool         // each column has a roll of its own
}

var (
	// titleDie is the die in a title or header: "d6 Weather", "Loot (2d6)", "Roll 1d20", "d6 + WIL".
	titleDie = regexp.MustCompile(`(?i)(?:\broll (?:an? )?)?\b(\d*d(?:\d+|%)(?:k[hl]\d+)?(?:×\d+)?(?: ?\+ ?\d*d?\d+(?:×\d+)?|[-−]\d+\b)*)( ?[+±] ?\pL+)?`)

	modifierWords = regexp.MustCompile(`(?i)\b(add|adding|subtract|subtracting|modifiers?|modified|bonus)\b|\W[-+]\d+ (for|per|if)\b|d\d+ ?[+±] ?\pL\pL`)
	apartWords    = regexp.MustCompile(`(?i)\b((each|every|per|both|all) columns?|separately|independently|(once|roll) (for|on) each|combine|mix and match|roll twice|sparks?)\b`)
)

func readHead(above []line) (h head) {
	titleIsHeading := false
	for _, l := range above {
		text, die := cutTitleDie(l.Text)
		short := statline.IsShortPhrase(text) && !isSentence(l)
		named := l.header == nil && !isColumnWords(text)
		if named && l.Heading { // what stood above it was about something else
			h = head{}
		}
		switch {
		case die == "":
		case l.Heading || l.header != nil || short:
			h.die = die
		case strings.Contains(strings.ToLower(l.Text), "roll"):
			h.hint = die
		}
		h.readHeader(l.header)
		h.modified = h.modified || modifierWords.MatchString(l.Text)
		h.apart = h.apart || apartWords.MatchString(l.Text)
		caption := short && (die != "" || strings.Trim(l.Text, "*_") != l.Text) && !instruction.MatchString(l.Text)
		fitting := check.Name(text) == nil && (h.title == "" && !strings.HasSuffix(l.Text, ".") || l.isHeading() && !titleIsHeading)
		if named && (l.Heading || caption || fitting) {
			h.title = words.Clip(text, dice.MaxTableName)
			titleIsHeading = l.isHeading()
		}
	}
	return h
}

func (h *head) readHeader(cells []string) {
	dieColumns := 0
	for _, cell := range slices.Backward(cells) {
		text, die := cutTitleDie(cell)
		if !isColumnWords(text) {
			h.column = text
			if die != "" {
				dieColumns++
			}
		}
	}
	h.apart = h.apart || dieColumns > 1
}

// cutTitleDie splits a title into its words and its die, if it names one.
func cutTitleDie(title string) (text string, die dice.Formula) {
	title = source.Unemphasised(title)
	if f, err := dice.Parse(title); err == nil && f.Largest() > 0 {
		return "", f
	}
	if at := titleDie.FindStringSubmatchIndex(title); at != nil {
		if f, err := dice.Parse(strings.Replace(strings.ToLower(title[at[2]:at[3]]), "d00", "d100", 1)); err == nil {
			title = emptyBrackets.Replace(title[:at[0]] + title[at[1]:])
			die = f
		}
	}
	text = words.OneLine(strings.Trim(title, " :,;.|-–—"))
	return strings.TrimPrefix(strings.TrimPrefix(text, "for "), "on "), die
}

var emptyBrackets = strings.NewReplacer("()", "", "[]", "")

// columnWords head a column without naming its table.
var columnWords = source.SetOfWords("roll rolls result results die dice number no entry text description outcome range from to min max low high")

func isColumnWords(text string) bool {
	return !slices.ContainsFunc(strings.Fields(words.Fold(text)), func(word string) bool { return !columnWords[word] })
}

// markTitles finds the titles of plain lists: a line alone above bullets, or one whose die fits its paragraph.
func markTitles(lines []line) {
	end := len(lines)
	for i := len(lines) - 1; i >= 0; i-- {
		l := &lines[i]
		if !l.AfterBlank {
			continue
		}
		if !l.Bullet && !l.span.Found && !l.inGrid && l.header == nil && i+1 < len(lines) && !lines[i+1].span.Found {
			aboveBullets := lines[i+1].Bullet && i > 0 && lines[i-1].Bullet
			l.Heading = l.Heading || aboveBullets || end-i > 2 && namesDieFor(l.Text, end-i-1)
		}
		end = i
	}
}

// namesDieFor tells the title "d6 Omens" above six rows from the row "d6 rats".
func namesDieFor(title string, rows int) bool {
	text, die := cutTitleDie(title)
	_, most := die.Range()
	return die != "" && (source.StartsUpper(text) || !source.IsDie(title)) && (most == rows || most < 100*rows && len(die.Totals()) == rows)
}

// isPlainTitle is true of a first line that is set apart, heads a column, or names the die that fits the rest.
func isPlainTitle(lines []line, untitled bool) bool {
	text, die := cutTitleDie(lines[0].Text)
	switch {
	case lines[0].Bullet:
		return false
	case untitled && (lines[1].AfterBlank && !lines[2].AfterBlank || isAboveSentences(lines)):
		return true
	}
	return columnWords[words.Fold(text)] || die != "" && text == "" && !source.IsDie(lines[1].Text) || namesDieFor(lines[0].Text, len(lines)-1)
}

func isAboveSentences(lines []line) bool {
	isFragment := func(l line) bool { return !isSentence(l) }
	return len(lines) > 3 && isFragment(lines[0]) && statline.IsShortPhrase(lines[0].Text) && !slices.ContainsFunc(lines[1:], isFragment)
}
