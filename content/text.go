package content

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"oddbot/rules/odd"
)

// Limits on what is pasted or uploaded.
const (
	MaxFile    = 2 << 20 // bytes
	MaxEntries = 2000    // monsters or tables
	maxLines   = 50_000  // that are not blank
	maxFaults  = 100     // that are told at once
	maxLine    = 10_000  // characters
)

var (
	errFileTooBig = odd.Refuse("That is more than %d MiB. Split it into smaller files.", MaxFile>>20)
	errManyLines  = odd.Refuse("That has more than %d lines. Split it into smaller files.", maxLines)
	newlines      = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")
)

// Decode gives an uploaded file as text, with \n between its lines.
func Decode(file []byte) (string, error) {
	if len(file) > MaxFile {
		return "", errFileTooBig
	}
	return DecodeWhole(file)
}

// DecodeWhole is Decode for a file whose size has another limit.
func DecodeWhole(file []byte) (string, error) {
	decoded, _, err := transform.Bytes(textunicode.BOMOverride(transform.Nop), file)
	if err != nil || !utf8.Valid(decoded) || slices.Contains(decoded, 0) {
		return "", odd.Refusal("I can't read that file as text. Save it as UTF-8 (in a spreadsheet, as “CSV UTF-8”) and upload it again.")
	}
	return newlines.Replace(string(decoded)), nil
}

// splitLines gives every line of the text, blank ones too, or refuses text that is past the limits.
func splitLines(text string) ([]string, error) {
	if len(text) > MaxFile {
		return nil, errFileTooBig
	}
	lines, filled := strings.Split(strings.Map(visibleRune, newlines.Replace(text)), "\n"), 0
	for i, line := range lines {
		if isFence(line) {
			lines[i] = ""
		}
		if err := odd.CheckLength("A line", line, maxLine); err != nil {
			return nil, faultAt(i+1, "", err)
		}
		if strings.TrimSpace(line) != "" {
			filled++
		}
	}
	if filled > maxLines {
		return nil, errManyLines
	}
	return lines, nil
}

// isFence is true of a line that only wraps the content: a Markdown fence, or Excel's "sep=;".
func isFence(line string) bool {
	language, fenced := strings.CutPrefix(strings.TrimSpace(line), "```")
	return fenced && strings.TrimFunc(language, unicode.IsLower) == "" || len(line) == len("sep=;") && strings.HasPrefix(line, "sep=")
}

// visibleRune undoes what typesetting leaves in copied text: special spaces and invisible marks.
func visibleRune(r rune) rune {
	const emojiJoiner = '\u200d'
	switch {
	case r == '\n', r == '\t', r == emojiJoiner, r >= ' ' && r <= '~':
		return r
	case unicode.IsSpace(r), unicode.IsControl(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// faultAt puts the line and the entry's name before each fault in err.
func faultAt(line int, entry string, err error) error {
	where := fmt.Sprint("Line ", line)
	if entry != "" {
		where += ", " + entry
	}
	return odd.In(where, err)
}

// joinFaults returns the values only if there is no fault.
func joinFaults[T any](values []T, faults []error) ([]T, error) {
	faults = odd.Faults(errors.Join(faults...))
	if len(faults) > maxFaults {
		faults = append(faults[:maxFaults], odd.Refuse("There are %d faults in all.", len(faults)))
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return values, nil
}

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
		text = odd.OneLine(unquoted(strings.TrimSuffix(strings.TrimSpace(text), `\`)))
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
	return odd.OneLine(emphasis.ReplaceAllString(text, ""))
}

// wordSet is a vocabulary, in lower case.
type wordSet map[string]bool

func setOfWords(words string) wordSet {
	set := wordSet{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

func (s wordSet) has(word string) bool { return s[word] }

func startsUpper(text string) bool {
	r, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `"'“‘(`))
	return unicode.IsUpper(r)
}

func capitalised(text string) string {
	r, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(r)) + text[size:]
}
