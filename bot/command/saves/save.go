package saves

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/rules"
	"oddbot/rules/odd"
)

var (
	abilityOption = action.ChoiceOption("ability", "The score to roll at or under", odd.Abilities...).Public()
	reasonOption  = action.LineOption("reason", "What it is for").Public()
	onFailOption  = action.LineOption("on_fail", "The damage if it fails, such as d8 or d12 DEX, or the name of a hazard").PublicFromPlayers().Suggesting(action.SuggestHazards)
)

func saveCommands() []action.Command {
	return []action.Command{
		{Name: "save", For: action.Anyone, Help: "Roll a Save: a d20, at or under a score", Run: save,
			Options: []action.AnyOption{abilityOption.Required(), action.SaversOption, reasonOption, onFailOption, action.D20RolledOption, hiddenSaveOption}},
	}
}

func save(a *action.Action) error {
	peril := rules.Peril{Ability: abilityOption.Of(a), Reason: reasonOption.Of(a)}
	if onFailOption.Given(a) {
		if err := a.Must(action.Players); err != nil {
			return err
		}
		hazard, err := a.Hazard(onFailOption)
		if err != nil {
			return err
		}
		peril.OnFail = &hazard
	}
	if hiddenSaveOption.Of(a) {
		return hiddenSave(a, peril)
	}
	if action.MeansEveryone(action.SaversOption.Of(a)) {
		return askEveryone(a, peril)
	}
	savers, err := a.SeveralOrOwn(action.SaversOption)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(savers, func(c *odd.Creature) bool { return c.Rerolls > 0 }) {
		_ = a.Must(action.Players) // where they may only look and roll, the roll is not kept open
	}
	return a.Game.Save(a.Scene, peril, savers, action.D20RolledOption.Of(a))
}
