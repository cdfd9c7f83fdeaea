// Package source turns what was pasted or uploaded into lines, cells and row numbers, for the readers.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"oddbot/content/giveway"
	"oddbot/rules/check"
)

// Limits on what is pasted or uploaded.
const (
	MaxFile    = 2 << 20 // bytes
	MaxEntries = 2000    // monsters or tables
	maxLines   = 50_000  // that are not blank
	maxFaults  = 100     // that are told at once
	MaxLine    = 10_000  // characters
)

var (
	errFileTooBig = check.Refuse("That is more than %d MiB. Split it into smaller files.", MaxFile>>20)
	errManyLines  = check.Refuse("That has more than %d lines. Split it into smaller files.", maxLines)
	newlines      = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\u00ad\n", "-\n", "\u00ad\r\n", "-\n")
)

// ErrNoText refuses a file that is not UTF-8, and has no mark to say what it is.
const ErrNoText check.Refusal = "I can't read that file as text. Save it as UTF-8 (in a spreadsheet, as “CSV UTF-8”) and upload it again."

// Text reads a file as UTF-8.
func Text(file io.Reader) io.Reader {
	return transform.NewReader(file, transform.Chain(textunicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
}

// Decode gives an uploaded file as text, with \n between its lines.
func Decode(file []byte) (string, error) {
	if len(file) > MaxFile {
		return "", errFileTooBig
	}
	var text strings.Builder
	text.Grow(len(file))
	_, err := io.Copy(&text, giveway.Reader(Text(bytes.NewReader(file))))
	if err != nil || strings.Contains(text.String(), "\x00") {
		return "", ErrNoText
	}
	return withPlainNewlines(text.String()), nil
}

func withPlainNewlines(text string) string {
	has := func(mark string) bool { return strings.Contains(text, mark) }
	if !slices.ContainsFunc([]string{"\r", "\u2028", "\u2029", "\u00ad"}, has) {
		return text
	}
	return newlines.Replace(text)
}

// SplitLines gives every line of the text, blank ones too, or refuses text that is past the limits.
func SplitLines(text string) ([]string, error) {
	if len(text) > MaxFile {
		return nil, errFileTooBig
	}
	lines, filled := strings.Split(withPlainNewlines(text), "\n"), 0
	for i, line := range giveway.All(lines) {
		line = strings.Map(VisibleRune, line)
		lines[i] = line
		if IsFence(line) {
			lines[i] = ""
		}
		if err := check.Length("A line", line, MaxLine); err != nil {
			return nil, FaultAt(i+1, "", err)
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

// IsFence is true of a line that only wraps the content: a Markdown fence, or Excel's "sep=;".
func IsFence(line string) bool {
	language, fenced := strings.CutPrefix(strings.TrimSpace(line), "```")
	return fenced && strings.TrimFunc(language, unicode.IsLower) == "" || len(line) == len("sep=;") && strings.HasPrefix(line, "sep=")
}

// VisibleRune undoes what typesetting leaves in copied text: special spaces and invisible marks.
func VisibleRune(r rune) rune {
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

// FaultAt puts the line and the entry's name before each fault in err.
func FaultAt(line int, entry string, err error) error {
	where := fmt.Sprint("Line ", line)
	if entry != "" {
		where += ", " + entry
	}
	return check.In(where, err)
}

// JoinFaults returns the values only if there is no fault.
func JoinFaults[T any](values []T, faults []error) ([]T, error) {
	faults = check.Faults(errors.Join(faults...))
	if len(faults) > maxFaults {
		faults = append(faults[:maxFaults], check.Refuse("There are %d faults in all.", len(faults)))
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return values, nil
}
