package source

import (
	"html"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"oddbot/rules/words"
)

var (
	inlineParser = parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...))
	timesStar = regexp.MustCompile(`(\d) ?\* ?(\d)`)
	// htmlTags is what each tag stands for. Any other, such as <name>, is somebody's words.
	htmlTags = map[string]string{
		"b": "**", "strong": "**", "i": "*", "em": "*", "br": " ", "p": " ", "div": " ", "center": " ", "img": " ",
		"a": "", "u": "", "span": "", "sup": "", "sub": "", "small": "", "details": "", "summary": "",
	}
	strayMarks = strings.NewReplacer("*", "", "`", "", " _", " ", "_ ", " ", "_:", ":", ":_", ":")
)

// maxMarks is more markup than a real paragraph has. Matching marks up takes time that grows with their square.
const maxMarks = 400

// Styled is a line of Markdown as words, with **bold** and *italics* the only markup left.
func Styled(line string) string {
	line = words.OneLine(line)
	marks := 0
	for i := range len(line) {
		if strings.IndexByte("*_`<[&\\", line[i]) >= 0 {
			marks++
		}
	}
	if marks == 0 || marks > maxMarks {
		return line
	}
	if at := strings.IndexByte(line, '*'); at > 0 && (DigitAt(line, at-1) || line[at-1] == ' ' && DigitAt(line, max(at-2, 0))) {
		line = timesStar.ReplaceAllString(line, "$1×$2")
	}
	if !strings.ContainsAny(line, "_`<[&\\") { // it is already as it would come out
		return line
	}
	var b strings.Builder
	written := []byte(line)
	writeInline(&b, inlineParser.Parse(text.NewReader(written)), written)
	return words.OneLine(b.String())
}

func writeInline(b *strings.Builder, node ast.Node, written []byte) {
	var before, after string
	switch n := node.(type) {
	case *ast.Text:
		before = html.UnescapeString(string(util.UnescapePunctuations(n.Value(written))))
	case *ast.Emphasis:
		before = strings.Repeat("*", n.Level)
		after = before
	case *ast.AutoLink:
		before = string(n.URL(written))
	case *ast.Link:
		if IsDie(string(n.Destination)) { // [Rats](d6)
			after = " (" + string(n.Destination) + ")"
		}
	case *ast.Image:
		return
	case *ast.RawHTML:
		before = tagText(string(n.Segments.Value(written)))
	}
	b.WriteString(before)
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		writeInline(b, child, written)
	}
	b.WriteString(after)
}

func tagText(tag string) string {
	name, _, _ := strings.Cut(strings.Trim(tag, "</>"), " ")
	if meaning, known := htmlTags[strings.ToLower(name)]; known || strings.HasPrefix(name, "!--") {
		return meaning
	}
	return tag
}

// Unemphasised is a line of Markdown as words alone.
func Unemphasised(line string) string {
	if !strings.ContainsAny(line, "*_`<[&\\") {
		return line
	}
	return words.OneLine(strayMarks.Replace(Styled(line)))
}
