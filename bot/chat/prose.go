package chat

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Prose is Escape for what a referee wrote to be read: its **bold** and *italics* show as such, and nothing else does.
func Prose(text string) Text {
	escaped := Escape(text)
	if !strings.ContainsAny(text, "*_") {
		return escaped
	}
	lines := strings.Split(string(escaped), "\n")
	for i, line := range lines {
		lines[i] = emphasised(line)
	}
	return Text(strings.Join(lines, "\n"))
}

// emphasised frees the escaped marks that stand in pairs round whole words, so that none can run on into other text.
func emphasised(line string) string {
	const longestMark = 3
	var parts []string
	var open []int // the parts that are marks, and wait for their like
	for at := 0; at < len(line); {
		size := 1
		if line[at] == '\\' && at+1 < len(line) {
			size = 2
		}
		mark := line[at : at+size]
		isMark := mark == `\*` || mark == `\_`
		for isMark && strings.HasPrefix(line[at+size:], mark) {
			size += len(mark)
		}
		run := line[at : at+size]
		before, _ := utf8.DecodeLastRuneInString(line[:at])
		after, _ := utf8.DecodeRuneInString(line[at+size:])
		at += size
		switch {
		case !isMark || size > longestMark*len(mark):
		case len(open) > 0 && parts[open[len(open)-1]] == run && !unicode.IsSpace(before) && !isInWord(after):
			run = strings.Repeat("*", size/len(mark))
			parts[open[len(open)-1]] = run
			open = open[:len(open)-1]
		case !isInWord(before) && !unicode.IsSpace(after):
			open = append(open, len(parts))
		}
		parts = append(parts, run)
	}
	return strings.Join(parts, "")
}

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
