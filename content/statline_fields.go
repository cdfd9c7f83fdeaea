package content

import (
	"slices"
	"strconv"
	"strings"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// statField is one thing that a line says besides its stats: "bite (d6, blast)", "tin whistle", "hates the light".
type statField struct {
	all     tokens
	head    tokens // before the bracket
	bracket tokens // inside it
	heading string // the last of the fieldHeadings before it, in its sentence
	after   token  // what parts it from the field before
}

var conjunctions = setOfWords("or and & + plus then")

// splitFields cuts at punctuation, after brackets, and between two attacks.
func splitFields(ts tokens) (fields []statField) {
	var heading string
	var after token
	for i := 0; i < len(ts); {
		t := ts[i]
		switch {
		case t.kind == stopToken, t.kind == colonToken, t.kind == closeToken, conjunctions[t.text] && t.text != "+" || t.text == "+" && i > 0:
			if after, i = t, i+1; t.text == "." {
				heading = ""
			}
		case fieldHeadings[t.text] && (ts.at(i+1).kind == colonToken || ts.at(i+1).kind == diceToken || t.text == "carries"):
			heading, i = t.text, i+1
		default:
			f := cutField(ts[i:])
			f.heading, f.after, after = heading, after, token{}
			fields, i = append(fields, f), i+len(f.all)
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
		case strings.Contains("-–—", t.text) && !hasDie && next.kind == diceToken && ts.at(i+2).kind != wordToken: // "bite - d6"
		case t.kind == stopToken, hasDie && conjunctions[t.text], hasDie && t.kind == diceToken && ts[0].kind == diceToken && ts[i-1].text != "/",
			hasDie && t.kind == wordToken && next.kind == diceToken && ts[i-1].kind == diceToken && ts[0].kind != diceToken:
			return statField{all: ts[:i], head: ts[:i]}
		}
		hasDie = hasDie || t.kind == diceToken
	}
	return statField{all: ts, head: ts}
}

var (
	// Dice with these words beside them count something other than damage.
	countBefore = setOfWords("of for every in within after appearing appears number pack group summons summon heals heal regains regain regenerates lasts")
	countAfter  = setOfWords("round rounds turn turns minutes hours days weeks times uses doses charges appear appearing " +
		"s p g gp sp shilling shillings pennies guilders coins gold silver pips ft feet")
	damageWords = setOfWords("damage dmg loss")
	// attackTags may follow a die without being the attack's name.
	attackTags = setOfWords("damage dmg loss blast ignores ignoring ignore each to str dex wil cha")
)

// damageAt finds the die, or the number in "1 damage", that says how hard an attack hits.
func damageAt(ts tokens) int {
	for i, t := range ts {
		before, after := ts.at(i-1), ts.at(i+1)
		if before.kind == colonToken {
			before = ts.at(i - 2)
		}
		stated := damageWords[after.text] || statLabels[after.text] != "" && damageWords[ts.at(i+2).text]
		if t.kind == diceToken && (stated || !countBefore[before.text] && !countAfter[after.text]) || t.kind == numberToken && stated {
			return i
		}
	}
	return -1
}

// attackParts splits a field into an attack's name, its damage and its remarks, if it is an attack.
func (f statField) attackParts() (name tokens, damage token, remarks []tokens, ok bool) {
	if at := damageAt(f.head); at >= 0 {
		name, damage, remarks = f.head[:at].trimmed(), f.head[at], []tokens{f.head[at+1:], f.bracket}
		if name.count(wordToken) == 0 || name.at(len(name)-1).text == "x" && name.count(wordToken) == 1 {
			rest := f.head[at+1:]
			if damageWords[rest.at(0).text] && rest.at(1).kind == wordToken && !attackTags[rest.at(1).text] {
				rest = rest[1:]
			}
			end := slices.IndexFunc(rest, func(t token) bool { return attackTags[t.text] || t.kind != wordToken || sentenceWords[t.text] })
			if end < 0 {
				end = len(rest)
			}
			return rest[:end], damage, []tokens{name, rest[end:], f.bracket}, isShortPhrase(rest[:end])
		}
		// Mid-sentence, as in "spits d6 pebbles", a die is not plainly damage.
		next := f.head.at(at + 1)
		return name, damage, remarks, isAttackName(name) && (next.kind != wordToken || attackTags[next.text] || f.heading != "")
	}
	if at := damageAt(f.bracket); at >= 0 {
		before := f.bracket[:at].trimmed()
		if len(before) == 1 && damageWords[before[0].text] {
			before = nil
		}
		return f.head, f.bracket[at], []tokens{before, f.bracket[at+1:]}, isAttackName(f.head) && !before.has(saveWords)
	}
	if len(f.all) == 1 && f.all[0].kind == numberToken && damageWords[f.heading] {
		return nil, f.all[0], nil, true
	}
	return nil, token{}, nil, false
}

var (
	saveWords  = setOfWords("save saves")
	groupWords = setOfWords("appearing number pack flock herd gang group")
)

func isAttackName(name tokens) bool {
	return isShortPhrase(name) && !name.has(saveWords) && !groupWords[name.at(len(name)-1).text] && !proseBefore[name.at(len(name)-1).text]
}

func (f statField) isAttack() bool {
	_, _, _, ok := f.attackParts()
	return ok
}

// attack builds the attack of a field that isAttack.
func (f statField) attack(line string) (odd.Item, error) {
	name, damage, remarks, _ := f.attackParts()
	item := odd.Item{Name: odd.Clip(name.in(line), odd.MaxName)}
	if odd.Fold(item.Name) == "" {
		item.Name = "attack"
	}
	var err error
	if item.Damage, err = dice.Parse(damage.text); err != nil {
		return item, odd.In(item.Name, err)
	}
	item.KeepHigher = strings.Count(damage.text, "d") > 1
	var said []string
	for _, remark := range remarks {
		remark = remark.trimmed()
		if text := readRemark(&item, remark, damage, line); text != "" {
			said = append(said, text)
		}
	}
	item.Text = odd.Clip(strings.Join(said, ", "), odd.MaxText)
	return item, nil
}

var ignoreWords = setOfWords("ignore ignores ignoring bypass bypasses bypassing")

// readRemark applies what the rules can do by themselves, and returns the words that say more than that.
func readRemark(item *odd.Item, ts tokens, damage token, line string) string {
	var said []string
	for start, end := 0, 0; start < len(ts); start = end + 1 {
		for end = start; end < len(ts) && ts[end].text != "," && ts[end].text != ";" && ts[end].kind != closeToken && ts[end].kind != openToken; {
			end++
		}
		clause := ts[start:end]
		if start == 0 && damageWords[clause.at(0).text] {
			clause = clause[1:]
		}
		if len(clause) > 0 && !applyClause(item, clause, start == 0 && ts[0].from <= damage.to+1) {
			said = append(said, clause.in(line))
		}
	}
	return strings.Join(said, ", ")
}

var ruleWords = setOfWords("blast damage damages dmg loss to armour armor armour-piercing armor-piercing str dex wil cha")

// applyClause reports whether the clause said nothing but what it applied.
func applyClause(item *odd.Item, clause tokens, afterDie bool) bool {
	if clause.has(sentenceWords) || clause.has(saveWords) || clause.count(diceToken) > 0 || clause.has(conditionWords) {
		return false
	}
	applied := false
	for i, t := range clause {
		before, s := clause.at(i-1).text, statLabels[t.text]
		switch {
		case t.text == "blast":
			item.Reach, applied = odd.Area, true
		case s == statArmour && ignoreWords[before], t.text == "armour-piercing", t.text == "armor-piercing":
			item.IgnoreArmour, applied = true, true
		case (s == statSTR || s == statDEX || s == statWIL) && item.To == "" && !clause.has(insteadWords) &&
			(afterDie && i == 0 || i == 1 && (before == "to" || before == "damages") || i == 0 && damageWords[clause.at(1).text]):
			item.To, applied = odd.Ability(s), true
		}
	}
	return applied && !slices.ContainsFunc(clause, func(t token) bool { return !ruleWords[t.text] && !ignoreWords[t.text] })
}

var (
	conditionWords = setOfWords("not no on once against vs critical")
	// "Damages WIL instead of STR" still goes through HP first, which Effect.To would not.
	insteadWords = setOfWords("instead")
)

// wornArmour reads "mail (Armour 1)", "shield (+1 Armour)" and "leather armour (1)".
func (f statField) wornArmour(line string) (points int, adds, ok bool) {
	if !isShortPhrase(f.head) {
		return 0, false, false
	}
	value := f.bracket.at(0)
	ok = len(f.bracket) == 1 && slices.ContainsFunc(f.head, func(t token) bool { return statLabels[t.text] == statArmour })
	for _, p := range findPairs(line, f.bracket) {
		if p.stat == statArmour && p.opens && p.closes {
			value, ok = p.value, true
		}
	}
	points, err := strconv.Atoi(value.text)
	return points, strings.HasSuffix(line[:max(value.from, 0)], "+"), ok && err == nil
}

// isKit is true of a line that lists attacks or armour, as against prose that mentions some.
func (l *statLine) isKit() bool {
	fields := splitFields(l.tokens)
	for _, f := range fields {
		if _, _, worn := f.wornArmour(l.text); worn || f.isAttack() || gearHeadings[f.heading] || attackHeadings[f.heading] {
			return true
		}
		if !f.isGear() {
			break
		}
	}
	return false
}

var (
	gearHeadings   = setOfWords("gear equipment items carries loot treasure")
	attackHeadings = setOfWords("attack attacks atk damage dmg weapon weapons")
	traitWords     = setOfWords("detachment warband immune resistant vulnerable weak no none not never always only very fast slow large small " +
		"huge tiny blind undead flies swims climbs fly swim morale speed move stealthy amphibious aquatic unarmed unarmoured unarmored")
	pluralGearJoiners = setOfWords("of and")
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
