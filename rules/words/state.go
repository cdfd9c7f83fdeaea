package words

import (
	"slices"
	"strings"
)

var (
	stateEndings = []string{"ed", "ing", "ous", "less", "ful", "frozen", "broken", "stricken"}
	stateWords   = strings.Fields("in inside on under behind held caught stuck lost full ill sick blind deaf drunk asleep afraid prone feral invisible half-alive")
	nouns        = strings.Fields("greed speed bleed seed weed sting ring wing lightning poisoning blessing")
)

// IsState reports whether a phrase can follow "is", as "Blinded" and "in smoke" can and "smoke" cannot. When unsure, it says no.
func IsState(phrase string) bool {
	first, _, _ := strings.Cut(strings.ToLower(phrase), " ")
	hasEnding := slices.ContainsFunc(stateEndings, func(ending string) bool { return strings.HasSuffix(first, ending) })
	return slices.Contains(stateWords, first) || hasEnding && !slices.Contains(nouns, first)
}
