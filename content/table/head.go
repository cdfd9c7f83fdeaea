package table

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// markTitles finds the titles of plain lists: a line alone above bullets, or one whose die fits its paragraph.
func markTitles(lines []tableLine) {
	end := len(lines)
	for i := len(lines) - 1; i >= 0; i-- {
		l := &lines[i]
		if !l.AfterBlank {
			continue
		}
		if !l.Bullet && !l.span.Found && l.header == nil && i+1 < len(lines) && !lines[i+1].span.Found {
			l.Heading = l.Heading || lines[i+1].Bullet && i > 0 && lines[i-1].Bullet || end-i > 2 && namesDieFor(l.Text, end-i-1)
		}
		end = i
	}
}

// namesDieFor tells the title "d6 Omens" above six rows from the row "d6 rats".
func namesDieFor(title string, rows int) bool {
	words, die := cutTitleDie(title)
	least, most := die.Range()
	return die != "" && (most-least+1 == rows || die == "d66" && rows == 36) && (source.StartsUpper(words) || !source.IsDie(title))
}

// columnWords head a column without naming its table.
var columnWords = source.SetOfWords("roll rolls result results die dice number no entry text description outcome range from to min max low high")

func isColumnWords(text string) bool {
	return !slices.ContainsFunc(strings.Fields(words.Fold(text)), func(word string) bool { return !columnWords[word] })
}

// isPlainTitle is true of a first line that is set apart, heads a column, or names the die that fits the rest.
func isPlainTitle(lines []tableLine, untitled bool) bool {
	text, die := cutTitleDie(lines[0].Text)
	return !lines[0].Bullet && (untitled && lines[1].AfterBlank && !lines[2].AfterBlank || columnWords[words.Fold(text)] ||
		die != "" && text == "" && !source.IsDie(lines[1].Text) ||
		namesDieFor(lines[0].Text, len(lines)-1) || untitled && isAboveSentences(lines))
}

func isAboveSentences(lines []tableLine) bool {
	isFragment := func(l tableLine) bool { return !strings.ContainsAny(l.Text[max(len(l.Text)-1, 0):], ".!?") }
	return len(lines) > 3 && isFragment(lines[0]) && statline.IsShortPhrase(lines[0].Text) && !slices.ContainsFunc(lines[1:], isFragment)
}

// readTableHead finds the title, the heading of the results' column and the die in the lines above a table.
func readTableHead(head []tableLine) (title, column string, die dice.Formula) {
	titleIsHeading := false
	for _, l := range head {
		words, named := cutTitleDie(l.Text)
		if named != "" && (l.header != nil || statline.IsShortPhrase(words) || strings.Contains(strings.ToLower(l.Text), "roll")) {
			die = named
		}
		for _, cell := range slices.Backward(l.header) {
			if words, _ := cutTitleDie(cell); !isColumnWords(words) {
				column = words
			}
		}
		if l.header == nil && !isColumnWords(words) && odd.CheckName(words) == nil && (l.Heading || title == "" && !strings.HasSuffix(l.Text, ".") || l.isHeading() && !titleIsHeading) {
			title, titleIsHeading = words, l.isHeading()
		}
	}
	return title, column, die
}

// titleDie is the die in a title or header: "d6 Weather", "Loot (2d6)", "Roll 1d20".
var titleDie = regexp.MustCompile(`(?i)(\broll (an? )?)?\b(\d*d(\d+|%)(\+\d*d?\d+)*)`)

// cutTitleDie splits a title into its words and its die, if it names one.
func cutTitleDie(title string) (text string, die dice.Formula) {
	title = source.Unemphasised(title)
	if at := titleDie.FindStringSubmatchIndex(title); at != nil {
		if f, err := dice.Parse(strings.Replace(strings.ToLower(title[at[6]:at[7]]), "d00", "d100", 1)); err == nil {
			title, die = strings.NewReplacer("()", "", "[]", "").Replace(title[:at[0]]+title[at[1]:]), f
		}
	}
	text = words.OneLine(strings.Trim(title, " :,;.|-–—"))
	return strings.TrimPrefix(strings.TrimPrefix(text, "for "), "on "), die
}
