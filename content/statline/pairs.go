package statline

import (
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

// stat is what a label in a stat line stands for.
type stat string

const (
	statHP      stat = "HP"
	statSTR     stat = "STR"
	statDEX     stat = "DEX"
	statWIL     stat = "WIL"
	statArmour  stat = "Armour"
	statForeign stat = "another game's"
)

var statLabels = map[string]stat{
	"hp": statHP, "hps": statHP, "hit protection": statHP, "hit points": statHP, "hit point": statHP, "hitpoints": statHP, "gd": statHP,
	"str": statSTR, "strength": statSTR, "vig": statSTR, "vigour": statSTR, "vigor": statSTR,
	"dex": statDEX, "dexterity": statDEX, "cla": statDEX, "clarity": statDEX,
	"wil": statWIL, "will": statWIL, "willpower": statWIL, "cha": statWIL, "charisma": statWIL, "spi": statWIL, "spirit": statWIL,
	"armour": statArmour, "armor": statArmour, "arm": statArmour, "ar": statArmour, "armoured": statArmour, "armored": statArmour,
	"hd": statForeign, "hit dice": statForeign, "ac": statForeign, "armor class": statForeign, "armour class": statForeign,
	"con": statForeign, "int": statForeign, "wis": statForeign,
}

var (
	// convertedLabels come from related games, whose scores do not mean quite the same.
	convertedLabels = source.SetOfWords("gd vig vigour vigor cla clarity cha charisma spi spirit")
	// These words before or after a stat show that it is part of a sentence: "regains 2 HP", "d6 STR damage".
	proseBefore = source.SetOfWords("regain regains regenerate regenerates recover recovers heal heals restore restores gain gains " +
		"lose loses losing drain drains steal steals cost costs take takes deal deals ignore ignores ignoring grant grants " +
		"at to below under above over than by for if when its their")
	proseAfter = source.SetOfWords("damage dmg loss lost drain save saves per every against vs if when while until from")
)

// statPair is a label with its value, in either order.
type statPair struct {
	stat        stat
	label       string
	value       token
	first, last int  // its tokens
	opens       bool // no word runs into it, or into the pairs that it follows
	closes      bool // and likewise after it
	inRun       bool // another pair stands beside it
	doubt       error
}

// link is a label or a value in a chain where the two alternate, such as "2 HP 5 STR".
type link struct {
	first, last int
	label       string // empty for a value
}

// labelAt reads the label that starts at token i.
func labelAt(line string, ts tokens, i int) (l link, ok bool) {
	t, next := ts[i], ts.at(i+1)
	switch {
	case t.kind != wordToken:
		return l, false
	case next.kind == wordToken && (t.text == "hit" || next.text == "class") && statLabels[t.text+" "+next.text] != "":
		l = link{i, i + 1, t.text + " " + next.text}
	case statLabels[t.text] != "":
		l = link{i, i, t.text}
	case t.text == "guard" && ts.at(i-1).kind == numberToken && strings.Contains(line, "VIG"):
		l = link{i, i, "gd"}
	case t.text == "a" && next.kind == numberToken && next.from == t.to && len(next.text) == 1 &&
		(ts.at(i-1).kind != wordToken || statLabels[ts.at(i-1).text] != "") && (i > 0 || ts.at(2).kind != wordToken && ts.at(2).kind != colonToken):
		return link{i, i, "armour"}, true // Mythic Bastionland's A2
	default:
		return l, false
	}
	if ts.at(l.last+1).kind == colonToken {
		l.last++
	}
	if after := ts.at(l.last + 1).text; ts.at(l.last+2).isValue() && (after == "+" || isLabelDash(ts, l)) {
		l.last++
	}
	return l, true
}

// isLabelDash is true of "STR - 12" and "Str. 12", but not of "3 HP - 12 STR" or "Living Armour - 3 HP".
func isLabelDash(ts tokens, l link) bool {
	before, after := ts.at(l.first-1), ts.at(l.last+1)
	return (after.isDash() || after.text == ".") && !before.isValue() && statLabels[ts.at(l.last+3).text] == ""
}

// findPairs pairs the labels and values of a line, and leaves out those that belong to a sentence.
func findPairs(line string, ts tokens) []statPair {
	const usualLinks = 8
	var pairs []statPair
	chain := make([]link, 0, usualLinks)
	for i := 0; i <= len(ts); i++ {
		l, ok := link{first: i, last: i}, ts.at(i).isValue()
		if !ok && i < len(ts) {
			l, ok = labelAt(line, ts, i)
		}
		if len(chain) > 0 && (!ok || (l.label == "") == (chain[len(chain)-1].label == "")) {
			pairs = pairChain(pairs, line, ts, chain)
			chain = chain[:0]
		}
		if ok {
			chain = append(chain, l)
			i = l.last
		}
	}
	kept := pairs[:0]
	for start, end := 0, 1; start < len(pairs); start, end = end, end+1 {
		for end < len(pairs) && pairs[end].first == pairs[end-1].last+1 {
			end++
		}
		before, after := ts.at(pairs[start].first-1), ts.at(pairs[end-1].last+1)
		for _, p := range pairs[start:end] {
			p.opens = before.kind != wordToken
			p.closes = after.kind != wordToken
			p.inRun = end-start > 1
			aboutAnother := len(kept) > 0 && (before.text == "has" || before.text == "have") // "its mate has 6 HP"
			if !aboutAnother && (p.inRun || !p.isProse(line, ts)) {
				kept = append(kept, p)
			}
		}
	}
	return kept
}

// pairChain adds the pairs of a chain. With a link to spare, one of its ends belongs to the words beside it.
func pairChain(pairs []statPair, line string, ts tokens, chain []link) []statPair {
	var doubt error
	if len(chain) > 1 && len(chain)%2 == 1 {
		first, last := spareEnds(ts, chain)
		if first == last {
			doubt = check.Refuse("I can't tell which number goes with which label in “%s”. Put commas between them.",
				words.Clip(ts[chain[0].first:chain[len(chain)-1].last+1].in(line), check.MaxName))
		}
		if first {
			chain = chain[1:]
		}
	}
	for ; len(chain) > 1; chain = chain[2:] {
		label, value := chain[0], chain[1]
		if label.label == "" {
			label, value = value, label
		}
		p := statPair{stat: statLabels[label.label], label: label.label, value: ts[value.first], first: chain[0].first, last: chain[1].last, doubt: doubt}
		if p.stat != statArmour || p.value.kind != diceToken || ts.at(p.first-1).kind != wordToken && ts.at(p.last+1).kind != wordToken {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

// spareEnds says which ends of an odd chain could be left out of it.
func spareEnds(ts tokens, chain []link) (first, last bool) {
	head, tail := chain[0], chain[len(chain)-1]
	before, after := ts.at(head.first-1), ts.at(tail.last+1)
	touch := func(a, b link) bool { return ts[a.last].to == ts[b.first].from }
	gluedHead, gluedTail := touch(head, chain[1]), touch(chain[len(chain)-2], tail)
	switch {
	case gluedHead != gluedTail:
		return gluedTail, gluedHead
	case head.label != "": // "Living Armour 5 HP", "STR 12 Armour of bone"
		return before.kind == wordToken || head.first == 0 && statLabels[tail.label] == statHP, after.kind == wordToken && statLabels[tail.label] != statHP
	case ts[chain[1].last].kind == colonToken && ts[tail.first].kind != diceToken: // "Guard 2 HP: 5"
		return true, false
	case ts[head.first].kind != ts[tail.first].kind: // "3 HP d6 bite", "bite d6 HP 3"
		return ts[head.first].kind == diceToken && after.kind != wordToken, ts[tail.first].kind == diceToken || after.kind == wordToken
	}
	return before.kind == wordToken, after.kind == wordToken // "Guard 2 STR 12", "3 HP 2 claws"
}

func (p statPair) isProse(line string, ts tokens) bool {
	before, after, beyond := ts.at(p.first-1), ts.at(p.last+1), ts.at(p.last+2)
	typed := ts[p.first : p.last+1].in(line)
	switch {
	case proseBefore[before.text]:
		return true
	case after.text == "each" || after.text == "a":
		return beyond.kind == wordToken
	case proseAfter[after.text]:
		return beyond.kind != diceToken && beyond.kind != colonToken
	case p.stat == statHP:
		return false
	case p.value.kind == diceToken: // "touch d4 STR", "sting (d4 STR)"
		return !p.closes || p.value.from == ts[p.first].from && (!p.opens || before.kind == openToken || p.value.depth > 0 && p.value.text[0] == 'd')
	}
	return !p.opens && !p.closes && !strings.Contains(typed, strings.ToUpper(p.label)) && p.stat != statArmour
}
