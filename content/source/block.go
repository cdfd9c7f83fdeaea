package source

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"oddbot/content/giveway"
)

// blockParser knows no HTML blocks or link definitions, which would swallow lines.
var blockParser = parser.NewParser(parser.WithBlockParsers(
	util.Prioritized(parser.NewSetextHeadingParser(), 1),
	util.Prioritized(parser.NewThematicBreakParser(), 2),
	util.Prioritized(parser.NewListParser(), 3),
	util.Prioritized(parser.NewListItemParser(), 4),
	util.Prioritized(parser.NewCodeBlockParser(), 5),
	util.Prioritized(parser.NewATXHeadingParser(), 6),
	util.Prioritized(parser.NewBlockquoteParser(), 7),
	util.Prioritized(parser.NewParagraphParser(), 8),
))

const (
	printedBullets = "•◦▪‣●·"
	// maxMargin is the most indentation and markers that are followed, since each level costs time on every line below.
	maxMargin = 60
)

// parseBlocks gives every line without the markers of its heading, quotation or bullet. A list's numbers stay.
func parseBlocks(raw []string) []Line {
	lines := make([]Line, len(raw))
	starts := make([]int, len(raw))
	size := 0
	for _, typed := range raw {
		size += len(typed) + 1
	}
	written := make([]byte, 0, size)
	for i, typed := range giveway.All(raw) {
		typed = strings.TrimRight(typed, " \t")
		trailing := typed[len(strings.TrimRight(typed, ",;")):]
		typed = asMarkdown(typed)
		if DigitAt(typed, 0) && i+1 < len(raw) && (i == 0 || strings.TrimSpace(raw[i-1]) == "") {
			typed = underlinedAs(raw[i+1], typed) + typed
		}
		lines[i] = Line{Number: i + 1, Text: typed, Trailing: trailing}
		starts[i] = len(written)
		if len(typed)-len(strings.TrimLeft(typed, " \t>-*+.)0123456789")) > maxMargin {
			typed = ""
		}
		written = append(append(written, typed...), '\n')
	}
	whole := string(written)
	var walk func(node ast.Node, depth int)
	reader := &pausingReader{Reader: text.NewReader(written)}
	walk = func(node ast.Node, depth int) {
		reader.job.Step()
		if list, ok := node.(*ast.List); ok && (!list.IsOrdered() || depth > 0) {
			depth++
		}
		for i := range node.Lines().Len() {
			segment := node.Lines().At(i)
			after, _ := slices.BinarySearch(starts, segment.Start+1)
			lines[after-1].mark(node, whole[starts[after-1]:segment.Start], whole[segment.Start:segment.Stop], depth)
		}
		for child := node.FirstChild(); child != nil && child.Type() == ast.TypeBlock; child = child.NextSibling() {
			walk(child, depth)
		}
	}
	walk(blockParser.Parse(reader), 0)
	return lines
}

// pausingReader makes a Job of parsing.
type pausingReader struct {
	text.Reader
	job giveway.Job
}

func (r *pausingReader) AdvanceLine() {
	r.job.Step()
	r.Reader.AdvanceLine()
}

// underlinedAs gives the heading's marker for a numbered title with a rule under it, which Markdown would take for a list.
func underlinedAs(rule, title string) string {
	switch rule = strings.TrimSpace(rule); {
	case len(rule) <= len("---") || strings.ContainsAny(title, ",:|"):
	case strings.Trim(rule, "=") == "":
		return "# "
	case strings.Trim(rule, "-") == "":
		return "## "
	}
	return ""
}

func (l *Line) mark(block ast.Node, margin, text string, depth int) {
	l.Text = strings.TrimSpace(text)
	l.Depth = depth
	// Dashes under a stat line rule it off, and make no heading of it.
	if h, ok := block.(*ast.Heading); ok && (strings.Contains(margin, "#") || h.Lines().Len() == 1 && !strings.ContainsAny(text, ",:|")) {
		l.Text, _, _ = strings.Cut(l.Text, " {#") // the anchor that exporters add
		l.Heading = true
		l.Level = h.Level
		return
	}
	l.Bullet = strings.ContainsAny(margin, "-*+")
	l.Quoted = strings.Contains(margin, ">")
	if number := strings.IndexAny(margin, "0123456789"); number >= 0 {
		l.Text = margin[number:] + l.Text
	} else if len(l.Text) > 1 && strings.ContainsAny(l.Text[:1], "-*+") && l.Text[1] == ' ' { // indented too far for Markdown
		l.Text = l.Text[2:]
		l.Bullet = true
		l.Depth++
	}
}

// asMarkdown mends what word processors and hasty typists make of a line.
func asMarkdown(line string) string {
	rest := strings.TrimLeft(line, " \t")
	indent := line[:len(line)-len(rest)]
	rest = unquoted(strings.TrimSuffix(strings.TrimSpace(rest), `\`))
	if item := strings.TrimLeft(rest, printedBullets); item != rest {
		return indent + "- " + strings.TrimSpace(item)
	}
	if item := strings.TrimLeft(rest, "–—"); item != rest && strings.HasPrefix(item, " ") {
		return indent + "-" + item
	}
	if title := strings.TrimLeft(rest, "#"); len(rest)-len(title) > 1 {
		return rest[:len(rest)-len(title)] + " " + title
	}
	return indent + rest
}
