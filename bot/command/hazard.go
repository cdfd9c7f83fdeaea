package command

import (
	"regexp"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

func suggestHazards(a *Action, typed string) []chat.Choice {
	return shelved(a.knownLibrary().Hazards, "").suggest(typed)
}

var leadingVerb = regexp.MustCompile(`(?i)^(lose|take)s? `)

// parseHarm reads "d8", "d12 DEX" or "2d6 ignores armour".
func parseHarm(text string) (e odd.Effect, err error) {
	var rest string
	const unreadable odd.Refusal = "I can't read that as harm. Write 3, d8 or d12 DEX, or name a hazard."
	if e.Damage, rest, err = dice.Cut(leadingVerb.ReplaceAllString(text, "")); err != nil {
		return e, unreadable
	}
	for word := range strings.FieldsSeq(words.Fold(rest)) {
		switch word {
		case "hp", "damage", "loss", "to", "armour", "armor":
		case "ignore", "ignores", "ignoring", "no":
			e.IgnoreArmour = true
		default:
			if e.To != "" || e.To.UnmarshalText([]byte(word)) != nil {
				return e, unreadable
			}
		}
	}
	return e, odd.CheckDice("Harm", e.Damage, 0, odd.MaxHP)
}

// hazard resolves an option to harm as it is typed, or to a hazard by its name.
func (a *Action) hazard(o Option[string]) (odd.Hazard, error) {
	harm, err := parseHarm(o.of(a))
	hazards := shelved(a.knownLibrary().Hazards, "")
	if err == nil || len(hazards.match(o.of(a))) == 0 {
		return odd.Hazard{Effect: harm}, err
	}
	known, err := hazards.one(a, o)
	if err != nil {
		return odd.Hazard{}, err
	}
	return known.Thing, nil
}

// spring lets a hazard fall on each of its victims.
func (a *Action) spring(h odd.Hazard, victims odd.Creatures) error {
	if h.Name != "" {
		a.scene.TellOf(victims[0], view.Line{Text: chat.Textf("**%s**", h.Name)})
	}
	for _, c := range victims {
		if err := a.scene.Apply(h.Effect, c, odd.Cause{Name: h.Name}, odd.Hand{Save: saveRolledOption.of(a)}); err != nil {
			return err
		}
	}
	if h.Condition != nil {
		a.offerRelief(h.Condition.Name, victims)
	}
	return nil
}

// offerRelief lets the referee end a hazard's Condition, or work it once more where no fight counts the rounds.
func (a *Action) offerRelief(name string, victims odd.Creatures) {
	if victims = victims.InSight().Where(func(c *odd.Creature) bool { return c.Has(name) }); len(victims) == 0 {
		return
	}
	end := call("char condition", conditionOption.is(name), endOption.is(true))
	a.public.Menus = append(a.public.Menus, menu("No longer "+name+"…", chat.Again, end, whoOption, a.creatures().choices(victims)))
	if !a.game.Fight.On() && victims[0].SuffersEachRound() {
		a.offer(button("Another round", chat.Once, call("hazard round", conditionOption.is(name), victimsOption.is(refs(victims)))))
	}
}

func hazardRound(a *Action) error {
	victims := carriedIn(a, victimsOption, a.game.Creatures).Where(func(c *odd.Creature) bool { return c.Has(conditionOption.of(a)) })
	if len(victims) == 0 {
		return odd.Refuse("Nobody is %s any more.", conditionOption.of(a))
	}
	for _, c := range victims {
		a.scene.BeginTurn(c)
	}
	a.offerRelief(conditionOption.of(a), victims)
	return nil
}
