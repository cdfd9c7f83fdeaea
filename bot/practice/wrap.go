package practice

import (
	"io"
	"regexp"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/width"
)

// wrapper writes to a terminal, and breaks lines between words where the terminal would break them anywhere.
type wrapper struct {
	to io.Writer
	// limit is its width, which is asked for at each write, since the window can be resized. It is 0 if it is not known.
	limit func() int
}

// widthOf is that of the terminal that out is, if it is one.
func widthOf(out io.Writer) func() int {
	return func() int {
		file, ok := out.(interface{ Fd() uintptr })
		if !ok {
			return 0
		}
		limit, _, err := term.GetSize(int(file.Fd()))
		if err != nil {
			return 0
		}
		return limit
	}
}

func (w wrapper) Write(text []byte) (int, error) {
	limit := w.limit()
	lines := strings.Split(string(text), "\n")
	for i, line := range lines {
		lines[i] = wrap(line, limit)
	}
	if _, err := io.WriteString(w.to, strings.Join(lines, "\n")); err != nil {
		return 0, err
	}
	return len(text), nil
}

// unbroken is a word, or a button with its number, with the spaces before it.
var unbroken = regexp.MustCompile(` *(\[\d+ [^\]]{1,40}\]|[^ ]+)`)

// wrap breaks a line, and begins each further piece with the indent and the card's edge that the line has.
func wrap(line string, limit int) string {
	if limit == 0 || columns(line) < limit {
		return line
	}
	words := strings.TrimLeft(line, " │")
	margin := strings.TrimSuffix(line, words)
	pieces := []string{margin}
	for _, word := range unbroken.FindAllString(words, -1) {
		last := &pieces[len(pieces)-1]
		if *last == margin || columns(*last+word) < limit {
			*last += word
		} else {
			pieces = append(pieces, margin+strings.TrimLeft(word, " "))
		}
	}
	return strings.Join(pieces, "\n")
}

// columns is how wide a terminal shows text.
func columns(text string) (n int) {
	for _, r := range text {
		n++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			n++
		}
	}
	return n
}
