package site

import (
	"regexp"
	"strconv"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Chance is odds as adventures write them: "4 in 6". None is a certainty.
type Chance string

var chanceWords = regexp.MustCompile(`^(\d{1,3})[ -]*(?:in|/)[ -]*(\d{1,3})$`)

func (c Chance) odds() (ways, of int) {
	m := chanceWords.FindStringSubmatch(strings.ToLower(words.OneLine(string(c))))
	if m == nil {
		return 0, 0
	}
	ways, _ = strconv.Atoi(m[1])
	of, _ = strconv.Atoi(m[2])
	return ways, of
}

func (c Chance) validate() error {
	ways, of := c.odds()
	if c != "" && (ways < 1 || ways >= of || of > int(dice.D100)) {
		return check.Refuse("Write a chance such as “4 in 6”, not “%s”.", words.Clip(string(c), check.MaxName))
	}
	return nil
}

// comesUp rolls the chance in secret.
func (c Chance) comesUp(scene *odd.Scene, what string) bool {
	if c == "" {
		return true
	}
	ways, of := c.odds()
	roll := dice.Die(of).Formula().Roll(scene)
	scene.Whisper(odd.Detail{Fact: odd.Rolled{For: what + ", " + string(c), Roll: roll}})
	return roll.Total <= ways
}
