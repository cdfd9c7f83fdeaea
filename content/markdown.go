package content

import (
	"regexp"
	"strings"

	"oddbot/rules/words"
)

// textLine is a line that says something, with its Markdown taken off and noted.
type textLine struct {
	number     int
	text       string
	heading    bool
	level      int // of a Markdown heading
	bullet     bool
	afterBlank bool
	bold       string // the bold words that it starts with
}

var (
	lineMarker   = regexp.MustCompile(`^(> ?)*(#{1,6} +|##+|[-*+–—] +|[•◦▪‣●·] *)?`)
	emphasis     = regexp.MustCompile("\\*+|`+|\\b_+|_+\\b|</?(b|i|em|strong|p)>")
	timesStar    = regexp.MustCompile(`(\d) ?\* ?(\d)`)
	markdownLink = regexp.MustCompile(`\[([^\]]*)\]\([^ )]*[/#][^ )]*\)`)
)

// markedLines drops blank lines and rules, and reads the markup of the others.
func markedLines(raw []string) []textLine {
	var lines []textLine
	afterBlank := true
	for i, text := range raw {
		text = words.OneLine(unquoted(strings.TrimSuffix(strings.TrimSpace(text), `\`)))
		switch {
		case isTableRule(text), strings.HasPrefix(text, ":::"):
		case strings.Trim(text, "-=_*>#—– ") == "":
			if !afterBlank && strings.HasPrefix(text, "===") {
				lines[len(lines)-1].heading = true
			}
			afterBlank = true
		default:
			line := markedLine(text)
			line.number, line.afterBlank, afterBlank = i+1, afterBlank, false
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

// isTableRule is true of the line under the header of a Markdown table.
func isTableRule(line string) bool {
	return strings.Contains(line, "|") && strings.Contains(line, "-") && strings.Trim(line, "|-:+ \t") == ""
}

func markedLine(text string) textLine {
	marker := lineMarker.FindString(text)
	line := textLine{text: text[len(marker):], heading: strings.Contains(marker, "#"), level: strings.Count(marker, "#")}
	if line.bullet = !line.heading && strings.Trim(marker, "> ") != ""; line.heading {
		line.text = strings.TrimRight(line.text, "# ")
	}
	if rest, ok := strings.CutPrefix(strings.TrimLeft(line.text, "0123456789.) "), "**"); ok {
		bold, _, _ := strings.Cut(rest, "**")
		line.bold = unemphasised(bold)
	}
	return line
}

func unemphasised(text string) string {
	if !strings.ContainsAny(text, "*_`<[") {
		return text
	}
	text = markdownLink.ReplaceAllString(timesStar.ReplaceAllString(text, "$1×$2"), "$1")
	return words.OneLine(emphasis.ReplaceAllString(text, ""))
}
