package command

import (
	"slices"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

type handicap string

const (
	impairs  handicap = "attacks are Impaired"
	helpless handicap = "can't act"
)

var (
	conditionOption = nameOption("name", "Such as Blinded or poisoned").suggesting(suggestConditions)
	endOption       = flagOption("remove", "End it instead")
	handicapOption  = choiceOption("effect", "What it does to them", impairs, helpless)
	eachRoundOption = lineOption("each_round", "Harm as each of their turns begins: d6, d4 STR")
	endsOption      = choiceOption("save", "A Save each turn that ends it", odd.Abilities...)
	roundsOption    = numberOption("rounds", "How many of their turns it lasts", 1, 100)
	minutesOption   = numberOption("minutes", "How much game time it lasts", 1, int(odd.Month))

	// commonConditions do something when named alone.
	commonConditions = []odd.Condition{
		{Name: "Blinded", Impairs: true}, {Name: "grappled", Impairs: true}, {Name: "unconscious", Helpless: true}, {Name: "poisoned"},
	}
)

func conditionCommands() []Command {
	return []Command{
		{Name: "char condition", Help: "Give or end a Condition", Run: condition, Options: []AnyOption{
			conditionOption.required(), whoOption, endOption, handicapOption, eachRoundOption, endsOption, roundsOption, minutesOption}},
	}
}

func suggestConditions(a *Action, typed string) []chat.Choice {
	var names []string
	if c, err := a.who(); err == nil {
		names = c.Sighting().Conditions
	}
	for _, k := range commonConditions {
		names = append(names, k.Name)
	}
	return named(names...).suggest(typed)
}

func condition(a *Action) error {
	c, err := a.living()
	if err != nil {
		return err
	}
	name := conditionOption.of(a)
	if endOption.of(a) {
		return endCondition(a, c)
	}
	k := odd.Condition{Name: name}
	if i := slices.IndexFunc(commonConditions, func(k odd.Condition) bool { return words.Fold(k.Name) == words.Fold(name) }); i >= 0 {
		k = commonConditions[i]
	}
	if eachRoundOption.given(a) {
		harm, err := parseHarm(eachRoundOption.of(a))
		if err != nil {
			return err
		}
		k.Damage, k.To, k.IgnoreArmour = harm.Damage, harm.To, harm.IgnoreArmour
	}
	k.Impairs, k.Helpless = k.Impairs || handicapOption.of(a) == impairs, k.Helpless || handicapOption.of(a) == helpless
	if k.Save, k.Minutes = endsOption.of(a), odd.Minutes(minutesOption.of(a)); roundsOption.given(a) {
		k.Rounds = roundsOption.of(a) + 1 // it ends as a turn begins, so it has to see one more begin
	}
	if !c.Hidden {
		a.offer(button("End it", chat.Lasting, call("char condition", whoOption.is(ref(c.ID)), conditionOption.is(k.Name), endOption.is(true))))
	}
	return a.scene.Afflict(c, k)
}

// endCondition offers those that are held if the name fits none, since people type the name of what caused one.
func endCondition(a *Action, c *odd.Creature) error {
	held, typed := named(c.Sighting().Conditions...), conditionOption.of(a)
	if len(held.match(typed)) == 0 {
		return question{chat.Message{Text: chat.Textf("%s has no Condition called “%s”.", c.Name, typed), Menus: []chat.Menu{
			menu("End another…", chat.Once, a.Call.With(conditionOption.Name, ""), conditionOption, held.choices(held.things)),
		}}}
	}
	name, err := held.one(a, conditionOption)
	a.scene.LiftNamed(c, name)
	return err
}
