// Package statline reads creatures from stat lines, as books and referees write them.
package statline

import (
	"fmt"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Reading is a creature read from a stat line, with whatever its referee should check.
type Reading struct {
	Monster  odd.Monster
	Count    dice.Formula // how many, if the line says: "d6 Looters"
	Warnings []string
}

// ErrNoHP is for stats that lack the one that is needed.
const ErrNoHP check.Refusal = "I found no HP. A stat line needs at least that, as in “Rat: 2hp, DEX 14, bite (d4)”."

// Read reads one creature, from one line or a block of them. Its Name is empty if the text gives none.
func Read(text string) (Reading, error) {
	raw, err := source.SplitLines(text)
	if err != nil {
		return Reading{}, err
	}
	if sheet, ok := findBestiarySheet(raw); ok {
		readings, err := sheet.read()
		if err != nil {
			return Reading{}, err
		} else if len(readings) > 1 {
			return Reading{}, check.Refuse("That lists %d creatures. Give one at a time here.", len(readings))
		}
		return readings[0], nil
	}
	lines := statLines(source.MarkedLines(raw))
	first := slices.IndexFunc(lines, func(l statLine) bool { return l.hasStats() })
	if first < 0 {
		return Reading{}, ErrNoHP
	}
	reading, err := readEntry(statEntry{lines: lines, title: findTitle(lines[:first]), first: first})
	if err != nil {
		return Reading{}, err
	}
	return reading, nil
}

// statEntry is the lines of one creature.
type statEntry struct {
	lines []statLine
	title int // the line that may name it, or -1
	first int // its first line of stats, or len(lines)
}

// statReader gathers a creature from its lines.
type statReader struct {
	Reading
	stats          map[stat]statPair
	worn, added    []int // Armour from gear, and from gear that says "+1"
	lore           []string
	critical       string
	armedInline    bool     // it has an attack on a line of stats
	prose          []string // the lore that may tell of its own attacks
	inBullet       bool     // where a die may be a variant's
	warnedOfAttack bool
	faults         []error
}

// readEntry gives the creature's name even with an error.
func readEntry(e statEntry) (Reading, error) {
	r := statReader{stats: map[stat]statPair{}}
	var lead tokens
	if e.first < len(e.lines) {
		r.Monster.Name, lead = e.lines[e.first].ownName(e.title >= 0)
		r.takeCount(&e.lines[e.first])
	}
	if source.IsDie(r.Monster.Name) {
		r.refuse("“%s” could be a count or an attack. Write “d6 Rats (2hp)”, or “Rat: 2hp, bite (d6)”.", words.Clip(r.Monster.Name, check.MaxName))
	}
	for i := range e.lines {
		l := &e.lines[i]
		r.inBullet = l.Bullet && i != e.first
		switch {
		case i == e.title && r.Monster.Name == "":
			var rest tokens
			r.Monster.Name, rest = l.headName()
			r.takeCount(l)
			r.readFields(l, rest, false)
		case i == e.first:
			r.readStats(l, lead)
		case l.hasStats() && r.isVariant(l, &e.lines[e.first]):
			r.warn("“%s” has numbers of its own, and is kept as a note.", words.Clip(l.whole, check.MaxName))
			r.lore = append(r.lore, l.whole)
			r.warnedOfAttack = true
			continue
		case l.hasStats():
			r.readStats(l, l.lead())
		case l.isKit() && (!l.Bullet || !r.armedInline || l.isOnlyAttacks()):
			r.readFields(l, l.tokens, true)
		default:
			r.note(l.Text)
		}
		r.Monster.Drive = strings.TrimSpace(r.Monster.Drive + " " + l.drive)
		r.critical = strings.TrimSpace(r.critical + " " + l.critical)
	}
	return r.finish()
}

// isVariant is true of a bullet that gives other numbers for a leader, a mount or a mood.
func (r *statReader) isVariant(l, first *statLine) bool {
	_, hasHP := r.stats[statHP]
	return hasHP && (l.Bullet && !first.Bullet && len(l.lead()) > 0 || l.isSentence())
}

func (r *statReader) warn(format string, args ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, args...))
}

func (r *statReader) refuse(format string, args ...any) {
	const mostFaults = 10
	if len(r.faults) < mostFaults {
		r.faults = append(r.faults, check.Refuse(format, args...))
	}
}

func (r *statReader) note(text string) {
	text = strings.Trim(text, " ,;")
	if words.Fold(text) != "" {
		r.lore = append(r.lore, text)
		if !r.inBullet {
			r.prose = append(r.prose, text)
		}
	}
}

func (r *statReader) readStats(l *statLine, lead tokens) {
	r.readFields(l, lead, false)
	for i, p := range l.pairs {
		r.take(p)
		end := len(l.tokens)
		if i+1 < len(l.pairs) {
			end = l.pairs[i+1].first
		}
		rest := l.tokens[p.last+1 : end]
		if rest.at(0).kind == openToken && rest.count(diceToken) == 0 || rest.at(0).kind == openToken && !cutField(rest).isAttack() {
			// A remark on the stat itself: "Armour 2 (see below)".
			remark := cutField(rest)
			if !r.wear(remark, l.Text) {
				r.note(l.tokens[p.first : p.last+1+len(remark.all)].in(l.Text))
			}
			rest = rest[len(remark.all):]
		}
		r.readFields(l, rest, true)
	}
	r.armedInline = len(r.Monster.Attacks) > 0
}

func (p statPair) String() string {
	label := strings.ToUpper(p.label)
	if len(label) > len("WILL") {
		label = source.Capitalised(p.label)
	}
	return label + " " + words.Clip(p.value.text, check.MaxName)
}

func (r *statReader) take(p statPair) {
	if p.stat != statArmour {
		p.value = p.value.whole()
	}
	earlier, repeated := r.stats[p.stat]
	switch {
	case p.doubt != nil:
		if !slices.Contains(r.faults, p.doubt) {
			r.faults = append(r.faults, p.doubt)
		}
	case p.stat == statForeign:
	case p.stat == statArmour && p.value.kind == diceToken:
		r.refuse("Armour is a number from 0 to 3, not dice.")
	case p.value.kind == vagueToken:
		r.refuse("%s is not one value. Give a number, or dice such as d6+4.", p)
	case repeated && p.label != earlier.label && p.value.text != earlier.value.text:
		r.refuse("%s and %s both give %s. Keep one of them.", earlier, p, p.stat)
	case repeated && (p.stat == statHP || p.value.text != earlier.value.text):
		r.refuse("%s is given twice, as %s and %s. Give one creature per entry.", p.stat, earlier, p)
	}
	if !repeated {
		r.stats[p.stat] = p
	}
}
