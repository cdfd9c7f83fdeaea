package characters

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
)

type handicap string

const (
	impairs  handicap = "attacks are Impaired"
	helpless handicap = "can't act"
)

var (
	conditionOption = action.NameOption("name", "The Condition, such as Blinded or poisoned").PublicFromPlayers().Suggesting(suggestConditions)
	sufferersOption = action.VictimsOption.About("A name, or several names with commas; your character if left out")
	endOption       = action.FlagOption("remove", "End it instead").Public()
	handicapOption  = action.ChoiceOption("effect", "What it does to them", impairs, helpless).PublicFromPlayers()
	eachRoundOption = action.LineOption("each_round", "Damage at the start of each of their turns, such as d6 or d4 STR").PublicFromPlayers()
	endsOption      = action.ChoiceOption("save", "A Save that they make each turn to end it", odd.Abilities...).PublicFromPlayers()
	roundsOption    = action.NumberOption("rounds", "How many of their turns it lasts", 1, 100).PublicFromPlayers()
	minutesOption   = action.NumberOption("minutes", "How much game time it lasts", 1, int(odd.Month)).PublicFromPlayers()
)

func conditionCommands() []action.Command {
	return []action.Command{
		{Name: "char condition", Help: "Give or end a Condition", Run: condition, Options: []action.AnyOption{
			conditionOption.Required(), sufferersOption, endOption, handicapOption, eachRoundOption, endsOption, roundsOption, minutesOption}},
	}
}

func suggestConditions(a *action.Action, typed string) []chat.Choice {
	var names []string
	if sufferers, err := a.SeveralOrOwn(sufferersOption); err == nil {
		names = heldConditions(sufferers)
	}
	for _, k := range rules.CommonConditions {
		names = append(names, k.Name)
	}
	return action.FromNames(names...).Suggest(typed)
}

func condition(a *action.Action) error {
	sufferers, err := a.SeveralLiving(sufferersOption)
	if err != nil {
		return err
	}
	name := conditionOption.Of(a)
	if err := a.MayTouch(action.Wish("change the Condition “%s” of %s", name), sufferers...); err != nil {
		return err
	}
	if endOption.Of(a) {
		return endCondition(a, sufferers)
	}
	k := odd.Condition{
		Name:     name,
		Impairs:  handicapOption.Of(a) == impairs,
		Helpless: handicapOption.Of(a) == helpless,
		Save:     endsOption.Of(a),
		Rounds:   roundsOption.Of(a),
		Minutes:  odd.Minutes(minutesOption.Of(a)),
	}
	if eachRoundOption.Given(a) {
		harm, err := action.ParseHarm(eachRoundOption.Of(a))
		if err != nil {
			return err
		}
		k.Damage, k.To = harm.Damage, harm.To
		k.IgnoreArmour = harm.IgnoreArmour
		k.Type = harm.Type
	}
	for _, c := range sufferers {
		if err := a.Game.Afflict(a.Scene, c, k); err != nil {
			return err
		}
	}
	return nil
}

func heldConditions(sufferers odd.Creatures) (names []string) {
	for _, c := range sufferers {
		names = append(names, c.Sighting().Conditions...)
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// endCondition offers those that are held if the name fits none, since people type the name of what caused one.
func endCondition(a *action.Action, sufferers odd.Creatures) error {
	held := action.FromNames(heldConditions(sufferers)...)
	typed := conditionOption.Of(a)
	if len(held.Match(typed)) == 0 {
		text := chat.Textf("%s has no Condition called “%s”.", sufferers[0].Name, typed)
		if len(sufferers) > 1 {
			text = chat.Textf("None of them has a Condition called “%s”.", typed)
		}
		return action.Question{Text: text, Menus: []chat.Menu{a.AgainMenu("End another…", chat.Once, conditionOption, held.Choices(held.Things))}}
	}
	name, err := held.One(a, conditionOption)
	for _, c := range sufferers {
		a.Scene.LiftNamed(c, name)
	}
	return err
}
