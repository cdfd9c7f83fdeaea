package pack

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"oddbot/content/table"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// TOML is the pack as a referee would write it, which Read makes the same pack of.
func (p Pack) TOML() string {
	file := packFile{Name: p.Name, Arcana: p.Arcana, Items: p.Items, Hazards: p.Hazards, Events: p.Events, Notes: p.Notes}
	for _, m := range p.Monsters {
		file.Monsters = append(file.Monsters, monsterEntry{Monster: m})
	}
	for _, t := range p.Tables {
		file.Tables = append(file.Tables, tableEntry{Name: t.Name, Rows: table.Write(t)})
	}
	shelves := Shelve([]Pack{p})
	for _, s := range p.Sites {
		s.Places = slices.Clone(s.Places)
		for i := range s.Places {
			s.Places[i].Foes = shelves.byName(s.Places[i].Foes)
		}
		s.Encounters = slices.Clone(s.Encounters)
		for i := range s.Encounters {
			s.Encounters[i].Foes = shelves.byName(s.Encounters[i].Foes)
		}
		file.Sites = append(file.Sites, s)
	}
	var b strings.Builder
	writeSection(&b, "", reflect.ValueOf(file))
	return b.String()
}

// byName gives each group by name alone, where that would bring back the same monster.
func (l *Shelves) byName(groups []odd.Group) []odd.Group {
	groups = slices.Clone(groups)
	for i, g := range groups {
		if m, found := l.Monsters.Find(g.Name); found && alike(m, g.Monster) {
			groups[i].Monster = odd.Monster{Name: g.Name}
		}
	}
	return groups
}

// keyed is a value that a pack's file has a key for.
type keyed struct {
	key   string
	value reflect.Value
}

// keysOf lists the fields of an entry that are set. The TOML library would write the empty ones too.
func keysOf(entry reflect.Value) (keys []keyed) {
	for field, value := range entry.Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		switch {
		case value.IsZero(), value.Kind() == reflect.Slice && value.Len() == 0:
		case field.Anonymous && key == "":
			keys = append(keys, keysOf(value)...)
		case key != "" && key != "-":
			keys = append(keys, keyed{key, value})
		}
	}
	return keys
}

func writeSection(b *strings.Builder, kind string, entry reflect.Value) {
	var lists []keyed
	for _, k := range keysOf(entry) {
		inner := strings.TrimPrefix(kind+"."+k.key, ".")
		if sectionHeader.MatchString("[[" + inner + "]]") {
			lists = append(lists, keyed{inner, k.value})
		} else {
			fmt.Fprintf(b, "%s = %s\n", k.key, writeValue(k.value, true))
		}
	}
	for _, list := range lists {
		for _, entry := range list.value.Seq2() {
			fmt.Fprintf(b, "\n[[%s]]\n", list.key)
			writeSection(b, list.key, entry)
		}
	}
}

// writeValue spreads a value over several lines only if it has a line to itself.
func writeValue(v reflect.Value, ownLine bool) string {
	v = reflect.Indirect(v)
	if worded, ok := reflect.TypeAssert[encoding.TextMarshaler](v); ok {
		text, _ := worded.MarshalText() // coin, which cannot fail
		return quoted(string(text), false)
	}
	var parts []string
	switch v.Kind() {
	case reflect.String:
		if n, err := strconv.Atoi(v.String()); err == nil && v.Type() == reflect.TypeFor[dice.Formula]() {
			return strconv.Itoa(n)
		}
		return quoted(v.String(), ownLine)
	case reflect.Struct:
		for _, k := range keysOf(v) {
			parts = append(parts, k.key+" = "+writeValue(k.value, false))
		}
		return "{ " + strings.Join(parts, ", ") + " }"
	case reflect.Slice, reflect.Array:
		for _, element := range v.Seq2() {
			parts = append(parts, writeValue(element, false))
		}
		if ownLine && len(parts) > 1 && v.Type().Elem().Kind() == reflect.Struct {
			return "[\n  " + strings.Join(parts, ",\n  ") + ",\n]"
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case reflect.Bool:
		return strconv.FormatBool(v.Bool())
	}
	return strconv.FormatInt(v.Int(), 10)
}

func quoted(text string, ownLine bool) string {
	spread := ownLine && strings.Contains(text, "\n")
	var b strings.Builder
	indented := true // nothing but spaces since the line began
	for _, r := range text {
		switch {
		case r == '\n' && spread:
			b.WriteRune(r)
		case r == '\n':
			b.WriteString(`\n`)
		case r == '"', r == '\\':
			b.WriteString(`\` + string(r))
		case unicode.IsControl(r), r == '\u2028', r == '\u2029', spread && indented && (r == '[' || r == '`'): // would pass for an [[entry]] or a fence
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
		indented = r == '\n' || indented && unicode.IsSpace(r)
	}
	if spread {
		return "\"\"\"\n" + b.String() + `"""`
	}
	return `"` + b.String() + `"`
}
