package source

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"oddbot/content/giveway"
	"oddbot/rules/words"
)

// Line is a line that says something, with its Markdown taken off and noted.
type Line struct {
	Number     int
	Text       string
	Heading    bool
	Level      int // of a Markdown heading
	Bullet     bool
	Quoted     bool
	Trailing   string // the commas and semicolons taken off its end, as a spreadsheet leaves them
	Depth      int    // how many bulleted lists it is inside
	AfterBlank bool
	Bold       string // the bold words that it starts with
}

// MarkedLines drops blank lines and rules, and reads the markup of the others.
func MarkedLines(raw []string) []Line {
	all := parseBlocks(raw)
	lines := all[:0]
	afterBlank := true
	for _, line := range giveway.All(all) {
		line.Text = words.OneLine(line.Text)
		switch {
		case IsTableRule(line.Text), strings.HasPrefix(line.Text, ":::"):
		case strings.Trim(line.Text, "-=_*>#—– ") == "":
			afterBlank = true
		default:
			line.Bold = leadingBold(line.Text)
			line.AfterBlank = afterBlank
			afterBlank = false
			lines = append(lines, line)
		}
	}
	return lines
}

// MarkedLine reads the markup of a line by itself.
func MarkedLine(text string) Line {
	if strings.IndexAny(text, "#>-*+–—"+printedBullets) == 0 {
		if lines := MarkedLines([]string{text}); len(lines) > 0 {
			return lines[0]
		}
	}
	return Line{Text: text, Bold: leadingBold(text)}
}

func leadingBold(text string) string {
	rest, marked := strings.CutPrefix(strings.TrimLeft(text, "0123456789.) "), "**")
	if !marked {
		return ""
	}
	bold, _, _ := strings.Cut(rest, "**")
	return Unemphasised(bold)
}

// unquoted undoes what a spreadsheet does to a row with one cell: quotes round it, and separators after it.
func unquoted(line string) string {
	line = strings.TrimRight(line, ",;")
	if len(line) > 1 && line[0] == '"' && line[len(line)-1] == '"' {
		if inner := line[1 : len(line)-1]; !strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
			return strings.ReplaceAll(inner, `""`, `"`)
		}
	}
	return line
}

// IsTableRule is true of the line under the header of a Markdown table.
func IsTableRule(line string) bool {
	return strings.Contains(line, "|") && strings.Contains(line, "-") && strings.Trim(line, "|-:+ \t") == ""
}

// BreaksWord is true where a page's margin cut a word in two: "Ar-" and "mour".
func BreaksWord(line, next string) bool {
	start, hyphenated := strings.CutSuffix(line, "-")
	last, _ := utf8.DecodeLastRuneInString(start)
	first, _ := utf8.DecodeRuneInString(next)
	return hyphenated && unicode.IsLetter(last) && unicode.IsLower(first)
}

// Unwrap joins a line to the next.
func Unwrap(line, next string) string {
	if BreaksWord(line, next) {
		return strings.TrimSuffix(line, "-") + next
	}
	return line + " " + next
}
