package dice

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	dieInText = regexp.MustCompile(`(?i)\b\d*d\d+`)
	// statInText shows that a stat line has begun, in which "d6 bite" is an attack.
	statInText = regexp.MustCompile(`(?i)\d ?hp\b|\b(hp|str|dex|wil):? ?\d`)
)

// The words around a die that tell an amount, rolled now, from a die that is kept for play.
var (
	beforeKept   = strings.Fields("a roll rolls deal deals dealing damage dmg hp str dex wil cha")
	afterKept    = strings.Fields("damage dmg hp str dex wil cha armour armor blast ignores ignoring each per to or if vs on table")
	beforeAmount = strings.Fields("of and plus worth")
	afterAmount  = strings.Fields("s p g gp sp shilling shillings pennies guilders coins gold silver pips " +
		"rounds turns minutes hours days weeks months years feet ft yards metres miles doses uses more")
)

// rollAmounts turns "d4 rats" into "3 rats", and leaves "bite (d6)" and "d6 damage" alone.
func rollAmounts(text string, r Roller) string {
	var b strings.Builder
	done := 0
	for _, at := range dieInText.FindAllStringIndex(text, -1) {
		if at[0] < done {
			continue
		}
		f, rest := cutAmount(text[at[0]:])
		if f == "" {
			continue
		}
		end := len(text) - len(rest)
		if isAmount(text[:at[0]], rest) {
			b.WriteString(text[done:at[0]] + strconv.Itoa(f.Roll(r).Total))
		} else {
			b.WriteString(text[done:end])
		}
		done = end
	}
	return b.String() + text[done:]
}

var notationInText = regexp.MustCompile(`(?i)^\d*d\d+(k[hl]?\d+)?( ?[+x×*] ?(\d*d)?\d+|[-−]\d+)*`)

// cutAmount reads less notation than Cut does, since in prose "d6!" is an exclamation and "d6 - rats" no sum.
func cutAmount(text string) (f Formula, rest string) {
	written := notationInText.FindString(text)
	f, err := Parse(written)
	if err != nil {
		return "", text
	}
	return f, text[len(written):]
}

func isAmount(before, after string) bool {
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	lead := strings.TrimRight(before, " *_")
	trail := strings.TrimLeft(after, " *_")
	previous := strings.ToLower(lead[len(strings.TrimRightFunc(lead, unicode.IsLetter)):])
	next := strings.ToLower(trail[:len(trail)-len(strings.TrimLeftFunc(trail, unicode.IsLetter))])
	touching, _ := utf8.DecodeRuneInString(after)
	switch {
	case strings.Count(before, "[") > strings.Count(before, "]"), strings.Count(before, "{") > strings.Count(before, "}"):
		return false
	case slices.Contains(afterAmount, next):
		return true
	case slices.Contains(afterKept, next), slices.Contains(beforeKept, previous), !notLetter(touching):
		return false
	case strings.Count(before, "(") > strings.Count(before, ")"):
		return previous == "of"
	case slices.Contains(beforeAmount, previous), lead == "":
		return true
	}
	sentence := before[strings.LastIndexAny(before, ");")+1:]
	return (next != "" || strings.HasPrefix(trail, "[")) && !statInText.MatchString(sentence)
}
