package pack

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/travel"
	"oddbot/rules/words"
)

// packFile is a pack as it is written.
type packFile struct {
	Name     string         `toml:"name"`
	Monsters []monsterEntry `toml:"monster"`
	Arcana   []odd.Item     `toml:"arcanum"`
	Items    []odd.Item     `toml:"item"`
	Hazards  []odd.Hazard   `toml:"hazard"`
	Tables   []tableEntry   `toml:"table"`
	Events   []travel.Row   `toml:"event"`
	Sites    []site.Site    `toml:"site"`
	Notes    []Note         `toml:"note"`
}

type monsterEntry struct {
	odd.Monster
	Stats string `toml:"stats"` // a stat line, in place of the numbers
}

type tableEntry struct {
	Name string `toml:"name"`
	Rows string `toml:"rows"` // as they would be pasted
}

// section is one [[entry]] of a file. Each is decoded by itself, so that one pass finds the faults in all of them.
type section struct {
	line int
	kind string // "monster", "site.place"; empty for the top of the file
	text string
}

var (
	sectionHeader = regexp.MustCompile(`(?i)^[ \t]*\[\[[ \t]*(monster|arcanum|item|hazard|table|event|note|site|site\.place|site\.encounter)[ \t]*\]\]`)
	sectionName   = regexp.MustCompile(`(?im)^[ \t]*(?:name|title)[ \t]*=[ \t]*["“'](.+?)["”'][ \t]*(?:#.*)?$`)
	anyHeader     = regexp.MustCompile(`(?m)^[ \t]*\[\[[\w. ]+\]\][ \t]*(#.*)?$`)
	straightened  = strings.NewReplacer("“", `"`, "”", `"`, "\u00a0", " ")
)

// maxBrackets is how deep a pack nests. TOML sets no limit, and real entries need 6.
const maxBrackets = 16

func sections(text string) []section {
	lines := strings.SplitAfter(text, "\n")
	found := []section{{line: 1}}
	from := 0
	for i, line := range giveway.All(lines) {
		if source.IsFence(line) {
			lines[i] = "\n"
		}
		header := sectionHeader.FindStringSubmatch(line)
		if header != nil {
			found[len(found)-1].text = strings.Join(lines[from:i], "")
			from = i
			found = append(found, section{line: i + 1, kind: strings.ToLower(header[1])})
		}
	}
	found[len(found)-1].text = strings.Join(lines[from:], "")
	return found
}

// fault says where in the file each of the faults in err lies.
func (s section) fault(line int, err error) error {
	if err == nil {
		return nil
	}
	where := fmt.Sprintf("Line %d", line)
	if s.kind != "" {
		where += ", " + s.kind[strings.LastIndexByte(s.kind, '.')+1:]
		if name := sectionName.FindStringSubmatch(s.text); name != nil {
			where += " “" + words.Clip(name[1], check.MaxName/2) + "”"
		}
	}
	return check.In(where, err)
}

func (s section) decode() (packFile, error) {
	if nesting(s.text) > maxBrackets {
		return packFile{}, s.fault(s.line, check.Refuse("Brackets nest more than %d deep.", maxBrackets))
	}
	text, firstLine := s.text, s.line
	if strings.Contains(s.kind, ".") {
		text = "[[site]]\n" + text
		firstLine--
	}
	file, err := DecodeStrictly[packFile](text)
	if err == nil {
		return file, nil
	}
	if plain := straightened.Replace(text); plain != text { // as phones and word processors type quotes
		if retried, retryErr := DecodeStrictly[packFile](plain); retryErr == nil {
			return retried, nil
		}
	}
	at := func(e *toml.DecodeError, cause error) error {
		row, _ := e.Position()
		return s.fault(firstLine+row-1, cause)
	}
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		var faults []error
		for _, e := range unknown.Errors {
			faults = append(faults, at(&e, check.Refuse("“%s” is not something that a pack has. /pack template shows what is.",
				words.Clip(strings.Join(e.Key(), "."), check.MaxName))))
		}
		return file, errors.Join(faults...)
	} else if e, ok := errors.AsType[*toml.DecodeError](err); ok {
		return file, at(e, check.Refusal(plainCause(e)))
	}
	return file, s.fault(s.line, err)
}

// plainCause is the TOML library's complaint, without the names of Go types.
func plainCause(e *toml.DecodeError) string {
	cause := words.Clip(strings.TrimPrefix(e.Error(), "toml: "), check.MaxText/10)
	if given, _, mismatch := strings.Cut(strings.TrimPrefix(cause, "cannot decode TOML "), " into "); mismatch {
		return fmt.Sprintf("%s can't be given as this kind of value (%s).", cmp.Or(strings.Join(e.Key(), "."), "That"), given)
	}
	for _, known := range tomlComplaints {
		if strings.Contains(cause, known.about) {
			return known.plainly
		}
	}
	return "This is not valid TOML: " + cause + "."
}

// tomlComplaints says the commonest mistakes in plain words.
var tomlComplaints = []struct{ about, plainly string }{
	{"cannot have new lines", `A closing quotation mark is missing. Text of several lines goes between three of them: """like this""".`},
	{"not terminated", "A closing quotation mark is missing."},
	{"unterminated", "A closing quotation mark or bracket is missing."},
	{"escape", `A backslash in text has to be doubled, as in \\.`},
	{"already", "This is given twice. Keep one of them. Each further entry of a kind needs a heading of its own, such as [[monster]]."},
	{"expected ','", "A comma or a closing bracket is missing."},
	{"expected newline", `Something follows the value. A quotation mark inside text is written \", and a remark begins with #.`},
	{"must be quoted", `Text goes between straight quotation marks, "like this".`},
	{"start of value", `Text goes between straight quotation marks, "like this".`},
	{"after key", `A line is a key, an equals sign and a value, as in name = "Rat".`},
}

// DecodeStrictly reads TOML, and refuses a key that T lacks.
func DecodeStrictly[T any](text string) (file T, err error) {
	if err := toml.NewDecoder(strings.NewReader(text)).DisallowUnknownFields().Decode(&file); err != nil {
		return file, err
	}
	return file, parseWords("", reflect.ValueOf(&file))
}

// parseWords has dice, abilities and the like read their own text. The TOML library leaves that out for types that are strings.
func parseWords(key string, v reflect.Value) (err error) {
	switch v.Kind() {
	case reflect.String:
		if word, ok := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); ok && v.Len() > 0 {
			return check.In(key, word.UnmarshalText([]byte(v.String())))
		}
	case reflect.Pointer:
		return parseWords(key, v.Elem())
	case reflect.Slice:
		for i := range v.Len() {
			err = errors.Join(err, parseWords(key, v.Index(i)))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Field(i); !field.IsZero() {
				err = errors.Join(err, parseWords(v.Type().Field(i).Tag.Get("toml"), field))
			}
		}
	}
	return err
}

// tomlString is a string or a comment, whose brackets are only words.
var tomlString = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#[^\n]*`)

// nesting is how deep brackets and dotted keys go.
func nesting(text string) (deepest int) {
	marks := strings.Count(text, "[") + strings.Count(text, "{")
	for line := range strings.Lines(text) {
		marks += strings.Count(line[:strings.LastIndexByte(line, '=')+1], ".")
	}
	if marks <= maxBrackets {
		return 0
	}
	depth, dots := 0, 0
	for _, r := range tomlString.ReplaceAllString(text, "s") {
		switch r {
		case '[', '{':
			depth++
		case ']', '}':
			depth = max(depth-1, 0)
		case '.':
			dots++
		case '=':
			deepest = max(deepest, depth+dots)
			dots = 0
		case '\n', ',':
			dots = 0
		}
		deepest = max(deepest, depth)
	}
	return deepest
}

// HasEntries is true of text with a line such as [[monster]].
func HasEntries(text string) bool { return strings.Contains(text, "[[") && anyHeader.MatchString(text) }
