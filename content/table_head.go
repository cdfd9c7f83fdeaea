package content

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// markTitles finds the titles of plain lists: a line alone above bullets, or one whose die fits its paragraph.
func markTitles(lines []tableLine) {
	end := len(lines)
	for i := len(lines) - 1; i >= 0; i-- {
		l := &lines[i]
		if !l.afterBlank {
			continue
		}
		if !l.bullet && !l.span.found && l.header == nil && i+1 < len(lines) && !lines[i+1].span.found {
			l.heading = l.heading || lines[i+1].bullet && i > 0 && lines[i-1].bullet || end-i > 2 && namesDieFor(l.text, end-i-1)
		}
		end = i
	}
}

// namesDieFor tells the title "d6 Omens" above six rows from the row "d6 rats".
func namesDieFor(title string, rows int) bool {
	words, die := cutTitleDie(title)
	least, most := die.Range()
	return die != "" && (most-least+1 == rows || die == "d66" && rows == 36) && (startsUpper(words) || !isDie(title))
}

// columnWords head a column without naming its table.
var columnWords = setOfWords("roll rolls result results die dice number no entry text description outcome range from to min max low high")

func isColumnWords(text string) bool {
	return !slices.ContainsFunc(strings.Fields(words.Fold(text)), func(word string) bool { return !columnWords[word] })
}

// isPlainTitle is true of a first line that is set apart, heads a column, or names the die that fits the rest.
func isPlainTitle(lines []tableLine, untitled bool) bool {
	text, die := cutTitleDie(lines[0].text)
	return !lines[0].bullet && (untitled && lines[1].afterBlank && !lines[2].afterBlank || columnWords[words.Fold(text)] ||
		die != "" && text == "" && !isDie(lines[1].text) ||
		namesDieFor(lines[0].text, len(lines)-1) || untitled && isAboveSentences(lines))
}

func isAboveSentences(lines []tableLine) bool {
	isFragment := func(l tableLine) bool { return !strings.ContainsAny(l.text[max(len(l.text)-1, 0):], ".!?") }
	return len(lines) > 3 && isFragment(lines[0]) && isShortPhrase(tokenise(lines[0].text)) && !slices.ContainsFunc(lines[1:], isFragment)
}

// readTableHead finds the title, the heading of the results' column and the die in the lines above a table.
func readTableHead(head []tableLine) (title, column string, die dice.Formula) {
	titleIsHeading := false
	for _, l := range head {
		words, named := cutTitleDie(l.text)
		if named != "" && (l.header != nil || isShortPhrase(tokenise(words)) || strings.Contains(strings.ToLower(l.text), "roll")) {
			die = named
		}
		for _, cell := range slices.Backward(l.header) {
			if words, _ := cutTitleDie(cell); !isColumnWords(words) {
				column = words
			}
		}
		if l.header == nil && !isColumnWords(words) && odd.CheckName(words) == nil && (l.heading || title == "" && !strings.HasSuffix(l.text, ".") || l.isHeading() && !titleIsHeading) {
			title, titleIsHeading = words, l.isHeading()
		}
	}
	return title, column, die
}

// titleDie is the die in a title or header: "d6 Weather", "Loot (2d6)", "Roll 1d20".
var titleDie = regexp.MustCompile(`(?i)(\broll (an? )?)?\b(\d*d(\d+|%)(\+\d*d?\d+)*)`)

// cutTitleDie splits a title into its words and its die, if it names one.
func cutTitleDie(title string) (text string, die dice.Formula) {
	title = unemphasised(title)
	if at := titleDie.FindStringSubmatchIndex(title); at != nil {
		if f, err := dice.Parse(strings.Replace(strings.ToLower(title[at[6]:at[7]]), "d00", "d100", 1)); err == nil {
			title, die = strings.NewReplacer("()", "", "[]", "").Replace(title[:at[0]]+title[at[1]:]), f
		}
	}
	text = words.OneLine(strings.Trim(title, " :,;.|-–—"))
	return strings.TrimPrefix(strings.TrimPrefix(text, "for "), "on "), die
}
