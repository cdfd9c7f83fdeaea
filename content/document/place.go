package document

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// place is a site's place as it is gathered from its section and those that belong to it.
type place struct {
	site.Place
	key     key
	floor   int // how many times the keys have started again above it
	section *section
	parts   []*section
	notes   []string
	quoted  bool // the notes have a quotation
}

// findPlaces gives each keyed section a place, with the sections under it and those that lie between it and the next.
func findPlaces(sections []*section, keyed map[*section]key) (places []*place) {
	var open *place
	uses := map[string]int{}
	floor := 0
	flat := false // places have parts that are headed at their own level, so the last may too
	for _, s := range sections {
		if k, isKeyed := keyed[s]; isKeyed {
			uses[k.number]++
			floor = max(floor, uses[k.number]-1)
			open = newPlace(s, k, floor, uses[k.number])
			places = append(places, open)
		} else if open != nil && open.holds(s, len(places) < len(keyed) || flat) {
			flat = flat || s.level <= open.section.level
			open.parts = append(open.parts, s)
		} else {
			open = nil
		}
		s.place = open
	}
	return places
}

// newPlace gives players a title that says nothing, and keeps the written one for the referee.
func newPlace(s *section, k key, floor, use int) *place {
	p := &place{key: k, floor: floor, section: s}
	p.Key = site.Key(k.number)
	if use > 1 {
		p.Key += site.Key(fmt.Sprintf(" (%d)", use))
	}
	p.Title = source.Capitalised(strings.ToLower(cmp.Or(k.noun, "place"))) + " " + string(p.Key)
	if strings.EqualFold(k.number, "entrance") {
		p.Title = string(p.Key)
	}
	p.SecretTitle = nameFrom(strings.TrimSuffix(k.title, "."))
	if utf8.RuneCountInString(k.title) > check.MaxName {
		p.note(noteHeading(k.title))
	}
	return p
}

func (p *place) holds(s *section, runsOn bool) bool {
	if mentions(s.title, wanderingWords) || mentions(s.title, appendixWords) {
		return false
	}
	below := s.level > p.section.level
	beside := s.level == p.section.level || p.section.level == keyLevel && s.level > 2 // a key in plain text has no true rank
	return below && (s.level < titleLevel || runsOn || !divides(s.title)) || beside && runsOn && !divides(s.title)
}

// How a place's notes show what was a bullet or a heading.
const (
	bulletMark = "• "
	nestedMark = "◦ "
)

func noteHeading(title string) string { return "**" + title + "**" }

// note adds a paragraph, cut between sentences or words if it is too long to be read out at once.
func (p *place) note(text string) {
	for utf8.RuneCountInString(text) > check.MaxText {
		head := string([]rune(text[:min(len(text), check.MaxText*utf8.UTFMax)])[:check.MaxText])
		end := cmp.Or(strings.LastIndex(head, ". ")+1, strings.LastIndex(head, " ")+1, len(head))
		p.notes = append(p.notes, strings.TrimSpace(text[:end]))
		text = strings.TrimSpace(text[end:])
	}
	p.notes = append(p.notes, text)
}

func (p passage) asNote() string {
	switch {
	case p.depth > 1:
		return nestedMark + p.text
	case p.depth == 1:
		return bulletMark + p.text
	}
	return p.text
}

// read takes in one of the place's sections. Every passage ends up in a detail or in the notes.
func (p *place) read(s *section, lines []source.Line, index placeIndex) {
	heading := ""
	if s != p.section && (len(lines) > 0 || !s.isEntry) {
		heading = s.title
		p.note(noteHeading(heading))
	}
	all := passages(lines)
	for len(all) > 0 {
		end := 1
		for end < len(all) && all[0].depth > 0 && all[end].depth > all[0].depth {
			end++
		}
		p.readBullet(heading, all[:end], index)
		all = all[end:]
	}
}

// readBullet reads a passage with those nested under it.
func (p *place) readBullet(heading string, group []passage, index placeIndex) {
	label, text := cutLabel(group[0].text)
	name := cmp.Or(label, heading)
	for i, part := range group {
		isRow := isGridLine(part.lines[0]) || rowNumber(part.lines[0]).Marked
		tuckedAway := i > 0 && !tellsOfWay(cmp.Or(label, group[0].text), group[0].text, part.text)
		p.readExits(part.text, tuckedAway || isRow || mentions(heading, secretWords), index)
		if !isRow {
			p.readHazards(name, part.plain())
			p.readLoot(name, part.plain(), group[0].plain()+" "+part.plain())
		}
	}
	detail := site.Detail{Name: nameFrom(label)}
	detail.Text, detail.Secret = cutAtSecret(text)
	for _, nested := range group[1:] {
		detail.Secret = strings.TrimSpace(detail.Secret + "\n" + nested.text)
	}
	isDetail := group[0].depth == 1 && label != "" && heading == "" && detail.Text+detail.Secret != ""
	if isDetail && len(p.Details) < site.MaxFeatures && check.Text(detail.Text, detail.Secret) == nil {
		if isForReferee(label) || mentions(label, lootLabels) {
			detail.Secret = strings.TrimSpace(detail.Text + " " + detail.Secret)
			detail.Text = ""
		}
		p.Details = append(p.Details, detail)
		return
	}
	if heading == "" && label == "" && p.isBoxed(group[0]) {
		group[0].text = aloudLabel + text
	}
	for _, part := range group {
		p.note(part.asNote())
		p.quoted = p.quoted || part.lines[0].Quoted
	}
}

func (p *place) readHazards(name, text string) {
	for _, sentence := range sentences(text) {
		if effect, ok := readHazard(sentence); ok {
			p.Hazards = append(p.Hazards, odd.Hazard{Name: cmp.Or(nameFrom(name), "Danger"), Effect: effect})
		}
	}
}

var keyRange = regexp.MustCompile(`^(\d+)[-&/](\d+)$`)

// numbers is the keys by which the text may refer to it: "16-17" is both 16 and 17.
func (k key) numbers() []string {
	const longestRange = 20
	numbers := []string{k.number}
	if m := keyRange.FindStringSubmatch(k.number); m != nil {
		first, _ := strconv.Atoi(m[1])
		last, _ := strconv.Atoi(m[2])
		for n := first; n <= min(last, first+longestRange); n++ {
			numbers = append(numbers, strconv.Itoa(n))
		}
	}
	return slices.Compact(numbers)
}
