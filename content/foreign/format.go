package foreign

import (
	"encoding/json"
	"path"
	"regexp"
	"strings"
)

// The formats, as a refusal names them.
const (
	formatJSON      = "JSON of another kind"
	formatYAML      = "YAML"
	formatHTML      = "HTML or XML"
	formatPerchance = "a Perchance generator"
	formatCommands  = "a script of chat commands"
	formatPDF       = "a PDF (copy its text into a .txt file)"
	formatOffice    = "a word processor’s, spreadsheet’s or archive’s own format"
)

var byEnding = map[string]string{
	".json": formatJSON, ".yaml": formatYAML, ".yml": formatYAML, ".html": formatHTML, ".htm": formatHTML, ".xml": formatHTML,
}

var byOpening = []struct {
	opening *regexp.Regexp
	format  string
}{
	{regexp.MustCompile(`^((\[\s*)?\{\s*"|\[\s*(\[\s*)?"[^"\n]*"\s*,)`), formatJSON},
	{regexp.MustCompile(`^%PDF`), formatPDF},
	{regexp.MustCompile(`^%YAML`), formatYAML},
	{regexp.MustCompile(`(?i)^<(\?xml|!doctype|html)`), formatHTML},
	{regexp.MustCompile(`^(\{\\rtf|PK\x03\x04|\\documentclass)`), formatOffice},
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// formatOf names a structured format, or gives nothing for text that people write by hand.
func formatOf(name, text string) string {
	text = strings.TrimSpace(text)
	for _, known := range byOpening {
		if known.opening.MatchString(text) {
			return known.format
		}
	}
	if format := byEnding[strings.ToLower(path.Ext(name))]; format != "" {
		return format
	}
	if strings.ContainsAny(text[:min(len(text), 1)], "[{") && json.Valid([]byte(text)) {
		return formatJSON
	}
	lines := sample(text)
	switch {
	case count(lines, tagLine)*2 > len(lines):
		return formatHTML
	case count(lines, commandLine)*2 > len(lines):
		return formatCommands
	case isYAML(lines):
		return formatYAML
	case isPerchance(lines):
		return formatPerchance
	}
	return ""
}

// sample is the first lines that say something, past any front matter.
func sample(text string) (lines []string) {
	const most, longest = 200, 200
	if rest, ok := strings.CutPrefix(text, "---\n"); ok {
		if _, body, _ := strings.Cut(rest, "\n---"); strings.TrimSpace(body) != "" {
			text = body
		}
	}
	for line := range strings.Lines(text) {
		line = strings.TrimRight(line[:min(len(line), longest)], " \t\r\n")
		if line != "" {
			lines = append(lines, line)
		}
		if len(lines) == most {
			break
		}
	}
	return lines
}

var (
	tagLine     = regexp.MustCompile(`^\s*</?[a-zA-Z][\w:-]*[ />]`)
	commandLine = regexp.MustCompile(`^![a-z]`)

	yamlValue  = regexp.MustCompile(`^\s*(- )?[a-z_][\w-]*: +\S`)
	yamlParent = regexp.MustCompile(`^\s*(- )?[a-z_][\w-]*:$`)
	yamlOther  = regexp.MustCompile(`^(\s|- |#|---)`)

	perchanceName = regexp.MustCompile(`^[a-z$][\w$]*$`)
	perchanceTop  = regexp.MustCompile(`^([\w$]+( *=.*)?$|//)`)
	perchanceItem = regexp.MustCompile(`^\s+[^-*+•\d\s]`)
	perchanceOdds = regexp.MustCompile(`\pL\^[\d.]+$`)
	perchanceSign = regexp.MustCompile(`^\s.*(\^\d|\{.*\|.*\})`)
)

func count(lines []string, form *regexp.Regexp) (n int) {
	for _, line := range lines {
		if form.MatchString(line) {
			n++
		}
	}
	return n
}

// isYAML wants both values and nesting, since a stat block has the one and a titled list the other.
func isYAML(lines []string) bool {
	for _, line := range lines {
		if !yamlOther.MatchString(line) && !yamlValue.MatchString(line) && !yamlParent.MatchString(line) {
			return false
		}
	}
	return count(lines, yamlValue) >= 2 && count(lines, yamlParent) >= 1
}

// isPerchance is true of bare names with their items indented below them, or of items with odds such as "hail^2".
func isPerchance(lines []string) bool {
	if count(lines, perchanceOdds)*4 > len(lines) {
		return true
	}
	tops, items := count(lines, perchanceTop), count(lines, perchanceItem)
	marked := count(lines, perchanceName) > 0 || count(lines, perchanceSign) > 0
	return marked && tops > 0 && items > 0 && items*3 >= len(lines) && (tops+items)*3 >= len(lines)*2
}
