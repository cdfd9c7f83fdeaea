package statline

import (
	"slices"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var (
	// Dice with these words beside them count something other than damage.
	countBefore = source.SetOfWords("of for every in within after appearing appears number pack group summons summon heals heal regains regain regenerates lasts")
	countAfter  = source.SetOfWords("in per round rounds turn turns minutes hours days weeks times uses doses charges appear appearing " +
		"s p g gp sp shilling shillings pennies guilders coins gold silver pips ft feet")
	damageWords = source.SetOfWords("damage dmg loss")
	// attackTags may follow a die without being the attack's name.
	attackTags = source.SetOfWords("damage dmg loss blast ignores ignoring ignore each to str dex wil cha ranged melee bulky")
	// With one of the first after it, or one of the second before it, a die is damage whatever words follow.
	harmWords = source.SetOfWords("poison poisonous venom venomous fire burning cold acid lightning shock piercing slashing crushing bludgeoning")
	blowWords = source.SetOfWords("bite claw claws sting fangs jaws talons beak horns tusks fist fists slam tail tentacle tentacles pincers touch " +
		"sword axe club dagger knife spear mace bow pistol musket rifle")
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

// attackWords is an attack as it was written.
type attackWords struct {
	name    tokens
	damage  token
	remarks []tokens
}

// wordsEnd is where the name that follows a die ends: "d8 claws | ignoring Armour".
func wordsEnd(ts tokens) int {
	if end := slices.IndexFunc(ts, func(t token) bool { return attackTags[t.text] || t.kind != wordToken || sentenceWords[t.text] }); end >= 0 {
		return end
	}
	return len(ts)
}

// attackParts reports false for a field that is no attack.
func (f statField) attackParts() (attackWords, bool) {
	if at := damageAt(f.head); at >= 0 {
		name, damage, remarks := f.head[:at].trimmed(), f.head[at], []tokens{f.head[at+1:], f.bracket}
		if name.count(wordToken) == 0 || name.at(len(name)-1).text == "x" && name.count(wordToken) == 1 {
			rest := f.head[at+1:]
			var tag tokens // "d6 blast stomp"
			if (damageWords[rest.at(0).text] || rest.at(0).text == "blast") && rest.at(1).kind == wordToken && !attackTags[rest.at(1).text] {
				tag = rest[:1]
				rest = rest[1:]
			}
			end := wordsEnd(rest)
			return attackWords{rest[:end], damage, []tokens{name, tag, rest[end:], f.bracket}}, isShortPhrase(rest[:end]) && !gearHeadings[f.heading]
		}
		if last := len(name) - 1; dealingWords[name[last].text] && (last == 1 || last > 0 && name[last].text != "for") { // "stings for d4 damage"
			name = name[:last]
		}
		name = withoutArming(name)
		// Mid-sentence, as in "spits d6 pebbles", a die is not plainly damage.
		next := f.head.at(at + 1)
		plain := next.kind != wordToken || attackTags[next.text] || f.heading != "" || harmWords[next.text] || blowWords[name[len(name)-1].text]
		return attackWords{name, damage, remarks}, isAttackName(name) && plain
	}
	if at := damageAt(f.bracket); at >= 0 {
		before := f.bracket[:at].trimmed()
		if len(before) == 1 && damageWords[before[0].text] {
			before = nil
		}
		name := withoutArming(f.head)
		return attackWords{name, f.bracket[at], []tokens{before, f.bracket[at+1:]}}, (isAttackName(name) || at == 0 && isLongName(name)) && !before.has(saveWords)
	}
	if len(f.all) == 1 && f.all[0].kind == numberToken && damageWords[f.heading] {
		return attackWords{damage: f.all[0]}, true
	}
	return attackWords{}, false
}

var (
	saveWords  = source.SetOfWords("save saves")
	groupWords = source.SetOfWords("appearing number pack flock herd gang group")
	// The name of an attack does not end in these.
	unfinished = source.SetOfWords("at to by for of lose loses take heals regains")
	arming     = source.SetOfWords("it he she they is are armed attacks fights with wields wield wielding carries carry carrying has have a an")
)

// withoutArming takes "It is armed with a" off the name of an attack.
func withoutArming(name tokens) tokens {
	for len(name) > 1 && arming[name[0].text] {
		name = name[1:]
		if name[0].text == "a" || name[0].text == "an" {
			return name[min(1, len(name)-1):]
		}
	}
	return name
}

func isAttackName(name tokens) bool {
	return isShortPhrase(name) && !name.has(saveWords) && !name.endsUnfinished()
}

func isLongName(name tokens) bool {
	const mostWords = 10
	return name.count(wordToken) == len(name) && len(name) <= mostWords && !name.has(sentenceWords) && !name.has(saveWords) && !name.endsUnfinished()
}

func (ts tokens) endsUnfinished() bool {
	last := ts.at(len(ts) - 1).text
	return unfinished[last] || groupWords[last]
}

func (f statField) isAttack() bool {
	_, ok := f.attackParts()
	return ok
}

func (r *statReader) arm(words attackWords, line string) {
	attack, err := words.attack(line)
	r.Monster.Attacks = append(r.Monster.Attacks, attack)
	r.faults = append(r.faults, err)
}

// qualify gives an attack words that stand apart from it, such as "ignoring Armour", if they are nothing but rules.
func qualify(attack *odd.Item, ts tokens, line string) bool {
	qualified := *attack
	if readRemark(&qualified, ts, token{}, line) != "" {
		return false
	}
	*attack = qualified
	return true
}

func (w attackWords) attack(line string) (odd.Item, error) {
	damage := w.damage
	item := odd.Item{Name: words.Clip(w.name.in(line), check.MaxName)}
	if words.Fold(item.Name) == "" {
		item.Name = "attack"
	}
	var err error
	item.Damage, err = dice.Parse(damage.text)
	if err != nil {
		return item, check.In(item.Name, err)
	}
	item.KeepHigher = strings.Count(damage.text, "d") > 1
	var said []string
	for _, remark := range w.remarks {
		remark, rule := cutCritical(remark.trimmed())
		if len(rule) > 0 {
			item.Critical = criticalEffect(rule.in(line))
		}
		if text := readRemark(&item, remark, damage, line); text != "" {
			said = append(said, text)
		}
	}
	item.Text = words.Clip(strings.Join(said, ", "), check.MaxText)
	return item, nil
}

var ignoreWords = source.SetOfWords("ignore ignores ignoring bypass bypasses bypassing")

// readRemark applies what the rules can do by themselves, and returns the words that say more than that.
func readRemark(item *odd.Item, ts tokens, damage token, line string) string {
	var said []string
	var end int
	for start := 0; start < len(ts); start = end + 1 {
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

var ruleWords = source.SetOfWords("all blast damage damages dmg loss to armour armor armour-piercing armor-piercing str dex wil cha")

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
			item.Reach = odd.Area
			applied = true
		case s == statArmour && (ignoreWords[before] || before == "all" && ignoreWords[clause.at(i-2).text]), t.text == "armour-piercing", t.text == "armor-piercing":
			item.IgnoreArmour = true
			applied = true
		case (s == statSTR || s == statDEX || s == statWIL) && item.To == "" && !clause.has(insteadWords) &&
			(afterDie && i == 0 || i == 1 && (before == "to" || before == "damages") || i == 0 && damageWords[clause.at(1).text]):
			item.To = odd.Ability(s)
			applied = true
		}
	}
	return applied && !slices.ContainsFunc(clause, func(t token) bool { return !ruleWords[t.text] && !ignoreWords[t.text] })
}

var (
	conditionWords = source.SetOfWords("not no on once against vs critical")
	// "Damages WIL instead of STR" still goes through HP first, which Effect.To would not.
	insteadWords = source.SetOfWords("instead")
)
