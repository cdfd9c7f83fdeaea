package statline

import (
	"slices"
	"strconv"
	"strings"

	"oddbot/content/source"
)

// statField is one thing that a line says besides its stats: "bite (d6, blast)", "tin whistle", "hates the light".
type statField struct {
	all     tokens
	head    tokens // before the bracket
	bracket tokens // inside it
	heading string // the last of the fieldHeadings before it, in its sentence
	after   token  // what parts it from the field before
}

var conjunctions = source.SetOfWords("or and & + plus then")

// splitFields cuts at punctuation, after brackets, and between two attacks.
func splitFields(ts tokens) (fields []statField) {
	var heading string
	var after token
	for i := 0; i < len(ts); {
		t := ts[i]
		switch {
		case t.kind == stopToken, t.kind == colonToken, t.kind == closeToken, conjunctions[t.text] && t.text != "+" || t.text == "+" && i > 0:
			after = t
			i++
			if t.text == "." {
				heading = ""
			}
		case fieldHeadings[t.text] && (ts.at(i+1).kind == colonToken || ts.at(i+1).kind == diceToken || t.text == "carries"):
			heading = t.text
			i++
		default:
			f := cutField(ts[i:])
			if end := i + len(f.all); attackHeadings[heading] && damageAt(f.all) < 0 && ts.at(end+1).kind == diceToken && ts.at(end+2).kind != wordToken {
				f = statField{all: ts[i : end+2], head: ts[i : end+2]} // "Attack: nails, d6"
			}
			f.heading = heading
			f.after = after
			after = token{}
			fields = append(fields, f)
			i += len(f.all)
		}
	}
	return fields
}

func cutField(ts tokens) statField {
	hasDie := false
	for i, t := range ts {
		next := ts.at(i + 1)
		switch {
		case t.kind == openToken:
			end := ts.closing(i)
			inside := ts[i+1 : end]
			for ts.at(end+1).kind == openToken {
				end = ts.closing(end + 1)
				inside = ts[i+1 : end]
			}
			return statField{all: ts[:min(end+1, len(ts))], head: ts[:i].trimmed(), bracket: inside}
		case i == 0:
		case t.text == "/" && ts[i-1].kind == next.kind && ts[i-1].to == t.from && (!hasDie || next.kind == diceToken): // "d6/d8", "tooth/claw"
		case t.isDash() && !hasDie && next.kind == diceToken && ts.at(i+2).kind != wordToken: // "bite - d6"
		case t.kind == stopToken, hasDie && conjunctions[t.text], hasDie && t.kind == diceToken && ts[0].kind == diceToken && ts[i-1].text != "/",
			hasDie && t.kind == wordToken && next.kind == diceToken && ts[i-1].kind == diceToken && ts[0].kind != diceToken:
			return statField{all: ts[:i], head: ts[:i]}
		}
		hasDie = hasDie || t.kind == diceToken
	}
	return statField{all: ts, head: ts}
}

// wornArmour reads "mail (Armour 1)", "shield (+1 Armour)" and "leather armour (1)".
func (f statField) wornArmour(line string) (points int, adds, ok bool) {
	if !isShortPhrase(f.head) {
		return 0, false, false
	}
	value := f.bracket.at(0)
	ok = len(f.bracket) == 1 && slices.ContainsFunc(f.head, func(t token) bool { return statLabels[t.text] == statArmour })
	for _, p := range findPairs(line, f.bracket) {
		if p.stat == statArmour && p.opens && p.closes {
			value = p.value
			ok = true
		}
	}
	points, err := strconv.Atoi(value.text)
	before := line[:max(value.from, 0)]
	return points, strings.HasSuffix(before, "+") || strings.HasSuffix(strings.ToUpper(before), "A"), ok && err == nil
}

// lacksDie is true of what is written like an attack but has no damage: "claws (46)", "glare (blast)".
func (f statField) lacksDie() bool {
	first := f.bracket.at(0).text
	return isAttackName(f.head) && (attackHeadings[f.heading] || len(f.bracket) > 0 && f.bracket.count(wordToken) == 0 || first == "blast" || first == "d")
}

// isKit is true of a line that lists attacks or armour, as against prose that mentions some.
func (l *statLine) isKit() bool {
	fields := splitFields(l.tokens)
	for i, f := range fields {
		if _, _, worn := f.wornArmour(l.Text); worn || f.isAttack() && (i == 0 || f.after.text != ".") || f.lacksDie() || f.all[0].kind == vagueToken && len(l.tokens) == 1 || gearHeadings[f.heading] || attackHeadings[f.heading] {
			return true
		}
		if !f.isGear() && (l.Bullet || !isShortPhrase(f.head) || f.after.text == ".") {
			break
		}
	}
	return false
}

// isOnlyAttacks is true of "Bite (d6) or kick (d4)", and false of "Bite (d6) if disarmed".
func (l *statLine) isOnlyAttacks() bool {
	return !slices.ContainsFunc(splitFields(l.tokens), func(f statField) bool { return f.bracket == nil || !f.isAttack() })
}

var (
	gearHeadings   = source.SetOfWords("gear equipment items carries loot treasure")
	attackHeadings = source.SetOfWords("attack attacks atk damage dmg weapon weapons")
	traitWords     = source.SetOfWords("as detachment warband immune resistant vulnerable weak no none not never always only very fast slow large small " +
		"huge tiny blind undead flies swims climbs fly swim morale speed move stealthy amphibious aquatic solitary unarmed unarmoured unarmored")
	pluralGearJoiners = source.SetOfWords("of and")
)

// isGear tells a thing that is carried from a trait. Either way its words are kept.
func (f statField) isGear() bool {
	const mostWords = 4
	first := f.head.at(0).text
	if f.head.count(wordToken) == 0 || !isShortPhrase(f.head) {
		return false
	} else if gearHeadings[f.heading] {
		return true
	}
	ends := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(s string) bool { return len(first) > len(s)+2 && strings.HasSuffix(first, s) })
	}
	verb := len(f.head) > 1 && ends("s") && !ends("ss", "'s", "’s", "ous") && !pluralGearJoiners[f.head[1].text] || first == "smells"
	adjective := len(f.head) == 1 && ends("ing", "ed", "less", "ous", "ible", "ful")
	return f.heading == "" && f.head.count(wordToken) <= mostWords && !verb && !adjective && !traitWords[first] &&
		f.head.count(diceToken)+f.head.count(colonToken) == 0 && !f.head.has(saveWords) && !f.head[len(f.head)-1].isValue()
}
