package document

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/content/giveway"
	"oddbot/content/source"
	"oddbot/content/statline"
)

// key is what a heading such as "Room 2: Cellar" says.
type key struct {
	noun   string // "Room", if it has such a word
	number string
	title  string
	bare   bool // only a space follows its number, which could be a count
}

const (
	placeNouns = `room|area|location|hex|chamber|zone|cave|cavern|place|site|region|building`
	keyNumber  = `[A-Z]{0,2}-?\d{1,4}(?:\.\d{1,2})?[a-zA-Z]?`
)

var (
	keyedTitle = regexp.MustCompile(`^(?:((?i:` + placeNouns + `))s? )?[#(\[]?(` + keyNumber + `(?: ?[-–&/] ?` + keyNumber + `\b)?)(?:([.):,\]]+|\s*[-–—]|$)\s*|\s+)(.*)`)
	// letteredTitle is "B. Cellar", "Area B" or "Entrance: Gate".
	letteredTitle = regexp.MustCompile(`^(?:((?i:` + placeNouns + `)) ([A-Z])\b|([A-Z])[.):] |((?i:entrance))(?:[:.]|$| [-–—]))[ .:,)–—-]*(.*)`)
	pageReference = regexp.MustCompile(`(?i)[, ]*[,(] ?(?:pages?|pp?g?\.?|rooms?) ?\d+[-–\d]*\)?`)
	usualDice     = source.SetOfWords("d4 d6 d8 d10 d12 d20 d66 d100")
)

// withoutPage takes "(p. 16)" off a title.
func withoutPage(title string) string {
	if !strings.ContainsAny(title, ",(") {
		return title
	}
	return pageReference.ReplaceAllString(title, "")
}

// readKey tells "20 Cellar" from "20 sailors", and "D4. Cellar" from "D4 Omens".
func readKey(title string) (key, bool) {
	title = withoutPage(title)
	if m := letteredTitle.FindStringSubmatch(title); m != nil {
		return key{noun: m[1], number: m[2] + m[3] + m[4], title: m[5]}, true
	}
	m := keyedTitle.FindStringSubmatch(title)
	if m == nil {
		return key{}, false
	}
	k := key{noun: m[1], number: strings.NewReplacer(" ", "", "–", "-").Replace(m[2]), title: strings.TrimLeft(m[4], "-–—: ")}
	k.bare = k.noun == "" && m[3] == ""
	return k, !k.bare || !startsLower(strings.TrimPrefix(k.title, "the ")) && !usualDice[strings.ToLower(k.number)]
}

var trailingKey = regexp.MustCompile(`^(.+) [(\[](?:((?i:` + placeNouns + `)) |#)?(` + keyNumber + `)[)\]]$`)

// keyBefore and keyAfter are the two ends at which a title may have its key.
func keyBefore(s *section) (key, bool) { return readKey(s.title) }

func keyAfter(s *section) (key, bool) {
	m := trailingKey.FindStringSubmatch(s.title)
	if m == nil || namesDie(s.title) || s.opensWithStats() { // "Rats (5)"
		return key{}, false
	}
	return key{noun: m[2], number: m[3], title: m[1]}, true
}

var (
	// roomWords and wayWords show that numbered sections are places, and not steps or tables.
	roomWords = source.SetOfWords("room rooms chamber cave cavern cellar crypt tomb vault shrine temple tower lair floor ceiling wall walls " +
		"entrance ruins village forest lake river courtyard kitchen library north south east west")
	keyHeadings = source.SetOfWords("locations rooms areas places")
	rollWords   = source.SetOfWords("table tables rumours rumors hooks steps")
	// stepWords open the numbered headings of a procedure.
	stepWords = source.SetOfWords("roll choose pick decide define determine write create make draw add")
)

// headsRows is true of a title whose numbered parts are rolled on or followed, and not walked through.
func headsRows(title string) bool {
	return mentions(title, wanderingWords) || mentions(title, rollWords) || namesDie(title)
}

// keyedSections gives the sections that are places, or none if they do not add up to a site.
func keyedSections(sections []*section, keyOf func(*section) (key, bool)) map[*section]key {
	keyed, listed := map[*section]key{}, map[*section]key{}
	for _, s := range sections[1:] {
		switch k, ok := keyOf(s); {
		case !ok, k.noun == "" && isCountedCreature(s, k):
		case k.noun == "" && s.parent.level > 1 && (headsRows(s.parent.title) || isWandering(s.parent.title)):
			listed[s] = k
		default:
			keyed[s] = k
		}
	}
	// What is numbered under "Encounters" is a list, unless it reads as places or nothing else does.
	if named := countPlaces(listed, titleNamesPlace); named*3 > len(listed) || len(keyed) < 2 && named > 0 {
		maps.Copy(keyed, listed)
	}
	dropCounts(keyed)
	steps := countPlaces(keyed, func(_ *section, k key) bool { return k.noun == "" && stepWords[firstWord(k.title)] })
	creatures := countPlaces(keyed, func(s *section, k key) bool { return s.opensWithStats() && !titleNamesPlace(s, k) })
	switch {
	case len(keyed) < 2, steps*2 > len(keyed), creatures == len(keyed): // "1. Owl" and "2. Bat" are a bestiary
		return nil
	case countPlaces(keyed, readsAsPlace)*5 >= len(keyed), slices.ContainsFunc(sections[1:], (*section).opensWithStats),
		slices.ContainsFunc(sections[1:], (*section).holdsCreature):
		return keyed
	}
	return nil
}

// dropCounts leaves out a heading such as "12 Tomes" within a place, unless it is numbered in turn.
func dropCounts(keyed map[*section]key) {
	type child struct {
		parent *section
		number int
	}
	within := map[child][]*section{}
	for s, k := range keyed {
		outer, inPlace := keyed[s.parent]
		number, err := strconv.Atoi(k.number)
		if err == nil && k.bare && inPlace && outer.number != strconv.Itoa(number-1) {
			within[child{s.parent, number}] = append(within[child{s.parent, number}], s)
		}
	}
	for c, alike := range within {
		if within[child{c.parent, c.number - 1}] == nil && within[child{c.parent, c.number + 1}] == nil {
			for _, s := range alike {
				delete(keyed, s)
			}
		}
	}
}

func countPlaces(keyed map[*section]key, test func(*section, key) bool) (n int) {
	for s, k := range giveway.Over(maps.All(keyed)) {
		if test(s, k) {
			n++
		}
	}
	return n
}

func titleNamesPlace(s *section, k key) bool {
	return k.noun != "" || mentions(k.title, roomWords) || mentions(k.title, wayWords) || mentions(s.parent.title, keyHeadings)
}

func readsAsPlace(s *section, k key) bool {
	return titleNamesPlace(s, k) || slices.ContainsFunc(s.body, func(l source.Line) bool {
		return mentions(l.Text, roomWords) || mentions(l.Text, wayWords) || mentions(l.Text, trapWords)
	})
}

func (s *section) opensWithStats() bool {
	return statline.HasStats(s.head) || len(s.body) > 0 && statline.StartsWithStat(unstyled(s.body[0].Text))
}

// isCountedCreature is true of "100 Bats" above a stat line.
func isCountedCreature(s *section, k key) bool {
	return k.bare && strings.Trim(k.number, "0123456789") == "" && !titleNamesPlace(s, k) && s.opensWithStats()
}

// unkeyedSections numbers the sections under a heading such as "Locations".
func unkeyedSections(sections []*section) map[*section]key {
	keyed := map[*section]key{}
	for _, s := range sections[1:] {
		if keyHeadings[strings.ToLower(s.parent.title)] && s.level < keyLevel && !s.opensWithStats() && !divides(s.title) && !namesDie(s.title) {
			keyed[s] = key{number: strconv.Itoa(len(keyed) + 1), title: s.title}
		}
	}
	if len(keyed) < 2 {
		return nil
	}
	return keyed
}
