// Package document reads a page of Markdown or plain text. Each section is judged for itself: a keyed place, a
// creature, an item, a random table, or prose.
package document

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/pack"
	"oddbot/content/source"
	"oddbot/content/statline"
	"oddbot/content/table"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Document is what a text holds, and what was not made of it.
type Document struct {
	Monsters []odd.Monster
	Arcana   []odd.Item
	Tables   []dice.Table
	Sites    []site.Site // none or one
	Notes    []pack.Note // only if it holds nothing else
	Remarks  []Remark    // in the order of their lines
}

// reader gathers a Document section by section.
type reader struct {
	Document
	known    statline.Known
	raw      []string
	used     []bool // by line number: something was made of it, or a Remark was
	sections []*section
	places   []*place
	homeless []odd.Monster   // that live in no place
	names    map[string]*int // how many entries have wanted each kind and name
	alike    map[string]bool // the entries so far, whole
}

// Read reads as much as it can. What has no title of its own takes name. It refuses only text that is past a limit.
func Read(name, text string, known statline.Known) (Document, error) {
	raw, err := source.SplitLines(text)
	if err != nil {
		return Document{}, err
	}
	raw, numbers := withoutFurniture(raw)
	r := &reader{known: known, raw: raw, used: make([]bool, len(raw)+1), names: map[string]*int{}, alike: map[string]bool{}}
	title := cutFrontMatter(raw)
	sections, keyed := outline(source.MarkedLines(raw))
	r.sections = sections
	r.places = findPlaces(sections, keyed)
	if len(r.places) > site.MaxPlaces {
		return Document{}, check.Refuse("That has more than %d places. Split it into smaller files.", site.MaxPlaces)
	}
	for i, s := range giveway.All(r.sections) {
		s.lists = findLists(s)
		r.readItem(s)
		r.readCreatures(i)
	}
	r.doubtStatless()
	tables := r.readTables(name)
	if len(r.places) > 0 {
		r.Sites = []site.Site{r.readSite(cmp.Or(nameFrom(r.title()), nameFrom(title), name), tables)}
	}
	entries := len(r.Monsters) + len(r.Arcana) + len(r.Tables) + len(r.Sites)
	if entries == 0 && len(r.Remarks) == 0 {
		r.readNotes()
	}
	if entries+len(r.Notes) > source.MaxEntries {
		return Document{}, check.Refuse("That has more than %d entries. Split it into smaller files.", source.MaxEntries)
	}
	r.remarkOnProse()
	for i, remark := range r.Remarks {
		r.Remarks[i].First = numbers[remark.First]
		r.Remarks[i].Last = numbers[remark.Last]
	}
	for kept, number := range numbers {
		if number != kept {
			r.remark(Prose, kept, "", "Page numbers and running heads are left out from here on.")
			break
		}
	}
	slices.SortStableFunc(r.Remarks, func(a, b Remark) int { return a.First - b.First })
	r.Remarks = slices.Compact(r.Remarks)
	return r.Document, nil
}

var frontMatterKey = regexp.MustCompile(`^[a-z][\w-]*:`)

// cutFrontMatter blanks the settings that site generators and note-taking apps put at the top, and gives their title.
func cutFrontMatter(raw []string) (title string) {
	isFence := func(line string) bool { return strings.TrimSpace(line) == "---" }
	start := slices.IndexFunc(raw, func(line string) bool { return !isBlank(line) }) + 1
	if start == 0 || !isFence(raw[start-1]) {
		return ""
	}
	settings := raw[start : start+slices.IndexFunc(raw[start:], isFence)+1]
	if !slices.ContainsFunc(settings, frontMatterKey.MatchString) {
		return ""
	}
	for _, line := range settings {
		if value, found := strings.CutPrefix(line, "title:"); found {
			title = strings.Trim(value, `"' `)
		}
	}
	clear(settings)
	return title
}

// title is the heading that the whole document stands under, if there is one.
func (r *reader) title() string {
	s := r.sections[1]
	if s.place == nil && !s.isEntry && (s.level == 1 || s.level == titleLevel) && !divides(s.title) {
		return s.title
	}
	return ""
}

func (r *reader) use(first, last int) {
	for n := first; n <= last; n++ {
		r.used[n] = true
	}
}

func (r *reader) unused(lines []source.Line) []source.Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l source.Line) bool { return r.used[l.Number] })
}

func (r *reader) remark(kind RemarkKind, line int, title, text string) {
	r.Remarks = append(r.Remarks, Remark{Kind: kind, First: line, Title: title, Text: text})
}

// readNotes keeps the headed sections of a page that is all prose, such as a gazetteer or house rules.
func (r *reader) readNotes() {
	for _, s := range giveway.All(r.sections[1:]) {
		var lines []string
		for _, p := range passages(s.body) {
			lines = append(lines, p.asNote())
		}
		note := pack.Note{Name: nameFrom(s.title), Text: strings.Join(lines, "\n")}
		if note.Text == "" || note.Validate() != nil {
			continue
		}
		r.use(s.head.Number, s.body[len(s.body)-1].Number)
		if name, isNew := r.claim("note", note.Name, whole(&note)); isNew {
			note.Name = name
			r.Notes = append(r.Notes, note)
		}
	}
	if len(r.Notes) > 0 {
		r.remark(Fault, 0, "", "I found no places, creatures or tables. Its sections can be kept as notes, for you to find with /lookup.")
	}
}

func (r *reader) remarkOnProse() {
	for _, s := range giveway.All(r.sections) {
		if s.place != nil {
			continue
		}
		if left := passages(r.unused(s.body)); len(left) > 0 {
			r.Remarks = append(r.Remarks, Remark{
				Kind: Prose, First: left[0].first(), Last: left[len(left)-1].last(), Title: s.title, Text: "It is no place, creature, item or random table.",
			})
		}
	}
}

// claim gives an entry a name that no other of its kind has. An entry that is there already is not new.
func (r *reader) claim(kind, name, whole string) (unique string, isNew bool) {
	if r.alike[whole] {
		return name, false
	}
	r.alike[whole] = true
	first := kind + words.Fold(name)
	unique = name
	for r.names[kind+words.Fold(unique)] != nil {
		*r.names[first]++
		unique = fmt.Sprintf("%s (%d)", words.Clip(name, check.MaxName-len(" (2000)")), *r.names[first])
	}
	r.names[kind+words.Fold(unique)] = new(1)
	return unique, true
}

// readTables has every list and grid that nothing else took read in one go, since one may refer to another.
func (r *reader) readTables(name string) []table.Found {
	blocks, spans := r.blocks()
	found, unread := table.ReadBlocks(name, blocks)
	for _, t := range found {
		r.Tables = append(r.Tables, t.Table)
		if t.Doubt != "" {
			r.remark(Doubt, t.Line, t.Name, t.Doubt)
		}
		r.use(spans[t.Block].first, spans[t.Block].last)
	}
	for _, u := range unread {
		switch {
		case !u.Prose:
			r.use(spans[u.Block].first, spans[u.Block].last)
			r.remark(Fault, u.Line, u.Title, u.Why)
		case r.used[u.Line] && spans[u.Block].whole: // beside a table, in the same block
			r.remark(Prose, u.Line, u.Title, u.Why)
		}
	}
	return found
}
