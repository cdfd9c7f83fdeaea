package table

import (
	"cmp"
	"regexp"
	"strings"

	"oddbot/content/source"
)

var (
	// rollerCode is how Obsidian's dice roller marks a roll or a draw.
	rollerCode = regexp.MustCompile("`dice(?:-mod|[+-])?: *([^`]+)`")
	// wikiLink is "[[note]]", "[[note#heading]]" or "[[note^anchor]]", perhaps with an alias.
	wikiLink = regexp.MustCompile(`\[\[([^\[\]#^|/]*)(?:#?\^([\w-]+)|#([^\[\]|]+))?(?:\|[^\[\]]*)?\]\]`)
	// noteMarks are a checkbox, a comment and an anchor, which a note's reader does not see as words.
	noteMarks = regexp.MustCompile(`^\[[ xX]\] |%%.*?%%| \^[\w-]+$`)
)

// rowText leaves a row with no markup but bold, italics, and rolls and draws in square brackets.
func rowText(text string, anchors map[string]string) string {
	if strings.ContainsAny(text, "`^[%") {
		text = noteMarks.ReplaceAllString(text, "")
		text = rollerCode.ReplaceAllStringFunc(text, func(code string) string {
			inner := rollerCode.FindStringSubmatch(code)[1]
			if strings.Contains(inner, "[[") || strings.HasPrefix(text, code+" ") { // dice that open a row are rolled anyway
				return inner
			}
			return "[" + inner + "]"
		})
		text = wikiLink.ReplaceAllStringFunc(text, func(link string) string {
			match := wikiLink.FindStringSubmatch(link)
			return "[" + cmp.Or(match[3], anchors[match[2]], match[2], match[1]) + "]"
		})
	}
	return source.Styled(text)
}
