package statline

import (
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/words"
)

const noAttackWarning = "It has no attack, though its notes mention a die. An attack is written like “bite (d6)”."

var (
	dealingWords = source.SetOfWords("cause causes causing deal deals dealing do does doing inflict inflicts inflicting for")
	strikeWords  = source.SetOfWords("attack attacks fight fights strike strikes hits armed")
	ownerWords   = source.SetOfWords("it he she they its his her their the a an each is are")
	// provisoWords show that a sentence tells of something other than an ordinary attack.
	provisoWords = source.SetOfWords("if when whenever while until unless once per on at after upon save saves instead extra additional more " +
		"anyone whoever against vs can may not no never only death dies dying critical it them")
)

// readProse finds the attacks of a creature that has them only in sentences: "Its pincers cause d12 Damage."
func (r *statReader) readProse() {
	m := &r.Monster
	armed := len(m.Attacks) > 0
	for _, note := range r.prose {
		for _, sentence := range tokenise(note).split(endsSentence) {
			switch parts, ok := attackInProse(sentence); {
			case ok && !armed:
				r.arm(parts, note)
			case ok:
				r.warnOfAttack(sentence.in(note))
			default:
				r.readProseRule(sentence, note)
			}
		}
	}
	hasDie := func(note string) bool { return damageAt(tokenise(note)) >= 0 }
	if len(m.Attacks) == 0 && !r.warnedOfAttack && slices.ContainsFunc(r.lore, hasDie) {
		r.warn(noAttackWarning)
	}
}

func (r *statReader) warnOfAttack(typed string) {
	r.warnedOfAttack = true
	r.warn("“%s” is kept as a note. If it is an attack, write it like “bite (d6)”.", words.Clip(typed, check.MaxName))
}

// readProseRule applies "Its attacks ignore Armour", and speaks up about "Its hide gives it Armour 2".
func (r *statReader) readProseRule(sentence tokens, note string) {
	ts := sentence.without(ownerWords)
	for i := range r.Monster.Attacks {
		if a := &r.Monster.Attacks[i]; len(ts) > 1 && (attackHeadings[ts[0].text] || strings.EqualFold(ts[0].text, a.Name)) {
			qualify(a, ts[1:], note)
		}
	}
	_, stated := r.stats[statArmour]
	givesArmour := func(p statPair) bool { return p.stat == statArmour }
	if !stated && r.Monster.Armour == 0 && slices.ContainsFunc(findPairs(note, sentence), givesArmour) {
		r.warn("%s", noArmourWarning(sentence.in(note)))
	}
}

func endsSentence(t token) bool {
	return t.kind == stopToken && t.depth == 0 && strings.ContainsAny(t.text, ".;!")
}

// attackInProse reads "Its pincers cause d12 Damage", "It bites for d6" and "Attacks with d8 claws".
func attackInProse(ts tokens) (attackWords, bool) {
	ts = ts.without(ownerWords)
	at := damageAt(ts)
	if at < 1 || ts[:at].has(provisoWords) || ts[:at].count(diceToken) > 0 {
		return attackWords{}, false
	}
	name, rest := ts[:at], ts[at+1:]
	with := strikeWords[name[0].text] && name.at(1).text == "with"
	if with {
		name = name[2:].without(ownerWords)
	}
	switch last := name.at(len(name) - 1); {
	case with && len(name) == 0:
		end := wordsEnd(rest)
		name = rest[:end]
		rest = rest[end:]
	case dealingWords[last.text] && (damageWords[rest.at(0).text] || damageWords[rest.at(1).text] || rest.at(0).kind != wordToken),
		with && last.kind == openToken:
		name = name[:len(name)-1].trimmed()
	default:
		return attackWords{}, false
	}
	remark, _ := cutCritical(rest)
	if remark.has(provisoWords) || remark.count(diceToken) > 0 || name.count(wordToken) < len(name) || !isAttackName(name) {
		return attackWords{}, false
	}
	return attackWords{name, ts[at], []tokens{rest}}, true
}
