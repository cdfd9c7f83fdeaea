package action

import (
	"regexp"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

func SuggestHazards(a *Action, typed string) []chat.Choice {
	return FromShelf(a.KnownLibrary().Hazards, "").Suggest(typed)
}

var leadingVerb = regexp.MustCompile(`(?i)^(lose|take)s? `)

// ParseHarm reads "d8", "d12 DEX poison" or "2d6 ignores armour".
func ParseHarm(text string) (e odd.Effect, err error) {
	var rest string
	const unreadable check.Refusal = "I can't read that as harm. Write 3, d8 or d12 DEX, or name a hazard."
	e.Damage, rest, err = dice.Cut(leadingVerb.ReplaceAllString(text, ""))
	if err != nil {
		return e, unreadable
	}
	for word := range strings.FieldsSeq(words.Fold(rest)) {
		switch word {
		case "hp", "damage", "loss", "to", "armour", "armor":
		case "ignore", "ignores", "ignoring", "no":
			e.IgnoreArmour = true
		case string(odd.Fire), string(odd.Cold), string(odd.Poison), string(odd.Water):
			e.Type = odd.HarmType(word)
		default:
			if e.To != "" || e.To.UnmarshalText([]byte(word)) != nil {
				return e, unreadable
			}
		}
	}
	return e, check.Dice("Harm", e.Damage, 0, odd.MaxHP)
}

// Hazard resolves an option to harm as it is typed, or to a hazard by its name.
func (a *Action) Hazard(o Option[string]) (odd.Hazard, error) {
	harm, err := ParseHarm(o.Of(a))
	hazards := FromShelf(a.KnownLibrary().Hazards, "")
	if err == nil || len(hazards.Match(o.Of(a))) == 0 {
		return odd.Hazard{Effect: harm}, err
	}
	known, err := hazards.One(a, o)
	if err != nil {
		return odd.Hazard{}, err
	}
	return known.Thing, nil
}
