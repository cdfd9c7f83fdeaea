package statline

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"oddbot/content/source"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var (
	criticalWords = source.SetOfWords("critical crit")
	criticalLeads = source.SetOfWords("and on a")
	victimWords   = source.SetOfWords("the target victim they also lose loses take takes suffer suffers")
)

// cutCritical parts an attack's remark from what it says of Critical Damage, before or after the words that announce it.
func cutCritical(remark tokens) (rest, rule tokens) {
	at := slices.IndexFunc(remark, func(t token) bool { return criticalWords[t.text] })
	if at < 0 {
		return remark, nil
	}
	start, end := at, at+1
	for criticalLeads[remark.at(start-1).text] {
		start--
	}
	if remark.at(end).text == "damage" {
		end++
	}
	clause := start
	for clause > 0 && remark[clause-1].kind != stopToken {
		clause--
	}
	switch after := remark[end:].trimmed(); {
	case clause == start && len(after) > 0 && (start < at || remark[end].kind == colonToken || dealingWords[after[0].text]):
		return remark[:start].trimmed(), after
	case clause < start && start < at && len(after) == 0:
		return remark[:clause].trimmed(), remark[clause:start]
	}
	return remark, nil
}

// criticalEffect words a rule as a sentence, since it is narrated. One as plain as "d6 DEX loss" is also rolled.
func criticalEffect(rule string) *odd.Effect {
	effect := &odd.Effect{Text: rule}
	if !source.IsDie(rule) {
		effect.Text = source.Capitalised(rule)
	}
	if last, _ := utf8.DecodeLastRuneInString(rule); unicode.IsLetter(last) || unicode.IsDigit(last) || last == ')' {
		effect.Text += "."
	}
	effect.Text = words.Clip(effect.Text, check.MaxText)
	ts := tokenise(rule).trimmed().without(victimWords).without(dealingWords)
	score := odd.Ability(statLabels[ts.at(1).text])
	if slices.Contains(odd.Abilities, score) && len(ts[2:].without(damageWords)) == 0 {
		if loss, err := dice.Parse(strings.TrimPrefix(ts[0].text, "-")); err == nil {
			effect.Damage = loss
			effect.To = score
		}
	}
	return effect
}
