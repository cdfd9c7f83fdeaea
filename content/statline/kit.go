package statline

import (
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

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
		afterAttack = len(r.Monster.Attacks) > attacks
		if read {
			flush()
			continue
		}
		to = f.all[len(f.all)-1].to
		if from < 0 {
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
		gear := odd.Item{Name: words.Clip(f.head.in(line), check.MaxName)}
		gear.Text = words.Clip(f.bracket.in(line), check.MaxText)
		r.Monster.Gear = append(r.Monster.Gear, gear)
	default:
		return worn
	}
	return true
}

// doubts speaks up about a field that looks meant as a stat or an attack, and is neither.
func (r *statReader) doubts(f statField, line string) bool {
	typed, first := words.Clip(f.all.in(line), check.MaxName), f.all[0]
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
