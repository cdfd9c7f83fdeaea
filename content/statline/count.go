package statline

import (
	"slices"
	"strconv"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// weaponWords tell the attack "d6 claws" from the count "d6 rats".
var weaponWords = source.SetOfWords("claws talons teeth fangs jaws mandibles pincers horns tusks antlers hooves paws fists hands nails arms " +
	"wings tentacles tendrils spines spikes quills thorns stings bites kicks blades hooks swords knives daggers axes clubs spears " +
	"arrows bows guns pistols muskets rifles bombs attacks")

// cutCounts takes "d6" off "d6 Looters (5hp)", or off a title above the stats. Bare numbers that run 1, 2, 3 are a list's.
func cutCounts(lines []statLine) {
	numbered := numberedRows(lines)
	for i := range lines {
		l := &lines[i]
		switch titled := i > 0 && !l.AfterBlank && !lines[i-1].hasStats(); {
		case slices.Contains(numbered, i):
			l.reread(l.tokens[1:].in(l.Text))
			l.listed = true
		case l.givesHP():
			l.cutCount(titled)
		case (l.AfterBlank || l.Heading) && len(l.pairs) == 0 && i+1 < len(lines) && lines[i+1].hasStats():
			l.cutCount(false)
		}
	}
}

func numberedRows(lines []statLine) (rows []int) {
	for i := range lines {
		if l := &lines[i]; l.tokens.at(0).text == strconv.Itoa(len(rows)+1) && l.tokens.at(1).kind == wordToken && l.givesHP() && l.pairs[0].first > 1 {
			rows = append(rows, i)
		}
	}
	if len(rows) < 2 {
		return nil
	}
	return rows
}

// reread takes the line apart afresh, without its number.
func (l *statLine) reread(text string) {
	l.Text = text
	l.tokens = tokenise(text)
	l.claimPairs(findPairs(l.Text, l.tokens))
}

// cutCount leaves alone what reads better as an attack. Under a title, that is all but the plainest counts.
func (l *statLine) cutCount(titled bool) {
	lead := l.tokens
	if len(l.pairs) > 0 {
		lead = l.lead()
	}
	count, rest := cutCount(lead.in(l.Text))
	subject := tokenise(subjectOf(rest))
	if count == "" || lead[0].text == "the" || subject.at(0).kind != wordToken || subject.count(diceToken) > 0 || subject.has(sentenceWords) {
		return
	}
	parts := strings.Fields(subject.in(rest))
	noun := strings.ToLower(parts[headNoun(parts)])
	plural := words.Singulars(noun)[0] != noun
	least, most := count.Range()
	next := l.tokens.at(len(lead)).text
	framed := next == "(" || next == "[" || next == ":"
	times := lead.has(timesSigns)
	switch rolled := least != most; {
	case weaponWords[noun], damageWords[noun], rolled && !plural && !framed, !plural && most > odd.MaxGroup:
		return
	case !lead[0].isValue() && !times, lead[0].kind == vagueToken: // "Seven Sisters", "Rats (d6)", "1-3 Rats"
		l.doubtfulCount = true
	case rolled:
		l.doubtfulCount = !framed && next == ","
	default:
		l.doubtfulCount = !plural && !times && most > 1
	}
	if titled && (l.doubtfulCount || !framed) {
		l.doubtfulCount = false
		return
	}
	l.count = count
	l.reread(strings.TrimSpace(rest) + l.Text[lead[len(lead)-1].to:])
}

// takeCount is for the line that names the creature.
func (r *statReader) takeCount(l *statLine) {
	if l.count == "" {
		return
	}
	r.Count = l.count
	r.Monster.Name = NameOfOne(l.count, r.Monster.Name)
	r.faults = append(r.faults, check.Dice("The count", l.count, 1, odd.MaxGroup))
	if l.doubtfulCount {
		r.warn("I read “%s” as %s of “%s”. If that is no count, put the name first, as in “Rat: 2hp, bite (d4)”.",
			words.Clip(l.whole, check.MaxName), l.count, r.Monster.Name)
	}
}

// splitCreatures cuts "Owl: 4hp; Bat: 2hp" in two, since a Discord option holds no line breaks.
func (l *statLine) splitCreatures() []statLine {
	if hp := slices.IndexFunc(l.pairs, func(p statPair) bool { return p.stat == statHP }); hp < 0 || !strings.Contains(l.whole, ";") {
		return []statLine{*l}
	}
	var lines []statLine
	part := func(from, to int) statLine {
		return newStatLine(source.Line{Text: strings.TrimSpace(l.whole[from:to]), Number: l.Number, Bullet: l.Bullet, AfterBlank: l.AfterBlank})
	}
	start, from, hasHP := 0, 0, false
	for _, t := range append(tokenise(l.whole), token{text: ";", from: len(l.whole)}) {
		if t.text != ";" || t.depth > 0 {
			continue
		}
		if next := part(from, t.from); next.givesHP() {
			if hasHP && len(next.lead()) > 0 && !next.isSentence() {
				lines = append(lines, part(start, from-len(";")))
				start = from
			}
			hasHP = true
		}
		from = t.to
	}
	if len(lines) == 0 {
		return []statLine{*l}
	}
	return append(lines, part(start, len(l.whole)))
}
