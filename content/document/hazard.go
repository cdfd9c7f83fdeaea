package document

import (
	"regexp"
	"strings"

	"oddbot/content/source"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	harmWords = source.SetOfWords("save damage")
	healWords = source.SetOfWords("heal heals recover recovers restore restores")
	// avoidingSave is one whose pass avoids what follows, unlike "a DEX save to climb".
	avoidingSave = regexp.MustCompile(`(?i)\b(?:(STR|DEX|WIL) save|save (?:vs\.? |versus )?(STR|DEX|WIL))\b,? (?:or|to (?:avoid|dodge|resist))\b`)
	harm         = regexp.MustCompile(`(?i)(?:^|[^\w+])(\d*d\d+(?: ?\+ ?\d*d?\d+)*|\d+) (?:(STR|DEX|WIL) )?(?:\w+ )?(?:damage|loss)\b(?: to (STR|DEX|WIL)\b)?`)
	loss         = regexp.MustCompile(`(?i)\bloses? (\d*d\d+|\d+) (STR|DEX|WIL)\b`)
	unarmoured   = regexp.MustCompile(`(?i)ignor\w+ armou?r`)
)

// readHazard reads "DEX save or take 3d6 STR damage". Its words stay in the place's notes, since a hazard's are told.
func readHazard(sentence string) (e odd.Effect, found bool) {
	if !mentions(sentence, harmWords) || mentions(sentence, healWords) && !strings.Contains(strings.ToLower(sentence), "save") {
		return e, false
	}
	// The patterns are slow, so each starts near where it could match.
	fromSave := sentence[min(max(strings.Index(strings.ToLower(sentence), "save")-len(" STR "), 0), len(sentence)):]
	fromNumber := sentence[max(strings.IndexAny(sentence, "0123456789")-len(" d"), 0):]
	if m := avoidingSave.FindStringSubmatch(fromSave); m != nil {
		e.Save = odd.Ability(strings.ToUpper(m[1] + m[2]))
	}
	if m := harm.FindStringSubmatch(fromNumber); m != nil {
		e.Damage, _ = dice.Parse(m[1])
		e.KeepHigher = strings.Count(string(e.Damage), "d") > 1
		e.To = odd.Ability(strings.ToUpper(m[2]))
		if m[3] != "" {
			e.To = odd.Ability(strings.ToUpper(m[3]))
		}
		e.IgnoreArmour = strings.Contains(sentence, "gnor") && unarmoured.MatchString(sentence)
	} else if m := loss.FindStringSubmatch(sentence); m != nil {
		e.Damage, _ = dice.Parse(m[1])
		e.To = odd.Ability(strings.ToUpper(m[2]))
	}
	return e, e.Touches() && e.Validate() == nil
}
