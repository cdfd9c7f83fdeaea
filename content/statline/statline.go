// Package statline reads creatures from stat lines, as books and referees write them.
package statline

import (
	"fmt"
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Reading is a creature read from a stat line, with whatever its referee should check.
type Reading struct {
	Monster  odd.Monster
	Count    dice.Formula // how many, if the line says: "d6 Looters"
	Warnings []string
}

// ErrNoHP is for stats that lack the one that is needed.
const ErrNoHP odd.Refusal = "I found no HP. A stat line needs at least that, as in “Rat: 2hp, DEX 14, bite (d4)”."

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
			return Reading{}, odd.Refuse("That lists %d creatures. Give one at a time here.", len(readings))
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
		r.refuse("“%s” could be a count or an attack. Write “d6 Rats (2hp)”, or “Rat: 2hp, bite (d6)”.", words.Clip(r.Monster.Name, odd.MaxName))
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
			r.warn("“%s” has numbers of its own, and is kept as a note.", words.Clip(l.whole, odd.MaxName))
			r.lore, r.warnedOfAttack = append(r.lore, l.whole), true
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
		r.faults = append(r.faults, odd.Refuse(format, args...))
	}
}

func (r *statReader) note(text string) {
	if text = strings.Trim(text, " ,;"); words.Fold(text) != "" {
		if r.lore = append(r.lore, text); !r.inBullet {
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
	return label + " " + words.Clip(p.value.text, odd.MaxName)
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

func (r *statReader) wear(f statField, line string) bool {
	points, adds, ok := f.wornArmour(line)
	if ok && adds {
		r.added = append(r.added, points)
	} else if ok {
		r.worn = append(r.worn, points)
	}
	return ok
}

// readFields sorts what is not a stat into attacks, gear and lore.
func (r *statReader) readFields(l *statLine, ts tokens, mayCarry bool) {
	from, to := -1, -1 // the prose so far, which is kept in one piece
	flush := func() {
		if from >= 0 {
			if strings.HasPrefix(l.Text[to:], ".") {
				to++
			}
			r.note(l.Text[from:to])
		}
		from = -1
	}
	fields, afterAttack := splitFields(ts), false
	for i, f := range fields {
		if afterAttack && qualify(&r.Monster.Attacks[len(r.Monster.Attacks)-1], f.all, l.Text) {
			continue
		}
		attacks := len(r.Monster.Attacks)
		if other, _ := f.attackParts(); afterAttack && f.after.text == "or" && f.bracket.at(0).kind == diceToken && other.damage.kind == diceToken && isShortPhrase(f.head) {
			r.arm(other, l.Text) // whatever its name suggests: "talons (d8) or flock (d4)"
			continue
		}
		// Once a sentence has begun, "and claws" or ", cold and wet" is more of it.
		inSentence := from >= 0 && (conjunctions[f.after.text] || f.after.kind == edgeToken || fields[i-1].all.count(wordToken) > 3 && !f.isAttack())
		mayCarry = mayCarry && (f.after.text != "." || f.bracket != nil || i+1 < len(fields) && fields[i+1].after.text == "," || gearHeadings[f.heading])
		read := !inSentence && r.readField(f, l.Text, mayCarry)
		if afterAttack = len(r.Monster.Attacks) > attacks; read {
			flush()
			continue
		}
		if to = f.all[len(f.all)-1].to; from < 0 {
			from = f.all[0].from
		}
	}
	flush()
}

// readField reports false for a field that is only words.
func (r *statReader) readField(f statField, line string, mayCarry bool) bool {
	worn := r.wear(f, line)
	switch attack, isAttack := f.attackParts(); {
	case isAttack:
		r.arm(attack, line)
	case len(f.all) == 1 && f.all[0].text == "each":
	case !worn && r.doubts(f, line):
		return false
	case len(f.head) > 0 && worn || mayCarry && f.isGear():
		gear := odd.Item{Name: words.Clip(f.head.in(line), odd.MaxName)}
		gear.Text = words.Clip(f.bracket.in(line), odd.MaxText)
		r.Monster.Gear = append(r.Monster.Gear, gear)
	default:
		return worn
	}
	return true
}

// doubts speaks up about a field that looks meant as a stat or an attack, and is neither.
func (r *statReader) doubts(f statField, line string) bool {
	typed, first := words.Clip(f.all.in(line), odd.MaxName), f.all[0]
	label := statLabels[first.text]
	switch {
	case f.all.count(wordToken) == 0 && first.isValue():
		r.refuse("“%s” has no label, and I won't guess. Label each number, as in “STR 9, DEX 8, WIL 14”.", typed)
	case label != "" && label != statArmour && len(first.text) <= len("STR") && f.all.count(wordToken) == 1:
		r.refuse("I can't read a value in “%s”. Write it as “%s 12”, or leave it out.", typed, label)
	case len(f.all) == 2 && f.all.count(numberToken) == 1 && (typed == strings.ToUpper(typed) || first.kind == wordToken && len(first.text) == len("STR")):
		r.warn("I don't know the stat “%s”, so it is kept as a note.", typed)
	case f.lacksDie():
		r.warn("%s", noDieWarning(typed))
	case damageAt(f.all) >= 0 && isShortPhrase(f.head) && !f.head.has(groupWords):
		if _, told := attackInProse(f.all); !told || r.inBullet {
			r.warnOfAttack(typed)
		}
	default:
		return false
	}
	return true
}
