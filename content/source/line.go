package source

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"oddbot/rules/words"
)

// Line is a line that says something, with its Markdown taken off and noted.
type Line struct {
	Number     int
	Text       string
	Heading    bool
	Level      int // of a Markdown heading
	Bullet     bool
	Depth      int // how many lists it is inside, if that is known
	AfterBlank bool
	Bold       string // the bold words that it starts with
}

var lineMarker = regexp.MustCompile(`^(> ?)*(#{1,6} +|##+|[-*+–—] +|[•◦▪‣●·] *)?`)

// MarkedLines drops blank lines and rules, and reads the markup of the others.
func MarkedLines(raw []string) []Line {
	var lines []Line
	afterBlank := true
	for i, text := range raw {
		text = words.OneLine(unquoted(strings.TrimSuffix(strings.TrimSpace(text), `\`)))
		switch {
		case IsTableRule(text), strings.HasPrefix(text, ":::"):
		case strings.Trim(text, "-=_*>#—– ") == "":
			if !afterBlank && strings.HasPrefix(text, "===") {
				lines[len(lines)-1].Heading = true
			}
			afterBlank = true
		default:
			line := MarkedLine(text)
			line.Number, line.AfterBlank, afterBlank = i+1, afterBlank, false
			lines = append(lines, line)
		}
	}
	return lines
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

func MarkedLine(text string) Line {
	marker := lineMarker.FindString(text)
	line := Line{Text: text[len(marker):], Heading: strings.Contains(marker, "#"), Level: strings.Count(marker, "#")}
	if line.Bullet = !line.Heading && strings.Trim(marker, "> ") != ""; line.Heading {
		line.Text = strings.TrimRight(line.Text, "# ")
	}
	if rest, ok := strings.CutPrefix(strings.TrimLeft(line.Text, "0123456789.) "), "**"); ok {
		bold, _, _ := strings.Cut(rest, "**")
		line.Bold = Unemphasised(bold)
	}
	return line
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
