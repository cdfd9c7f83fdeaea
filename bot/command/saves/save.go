package saves

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
)

var (
	abilityOption = action.ChoiceOption("ability", "The score to roll under", odd.Abilities...).Public()
	reasonOption  = action.LineOption("reason", "What it is for").Public()
	onFailOption  = action.LineOption("on_fail", "What failing costs: d8, d12 DEX, or a hazard").PublicFromPlayers().Suggesting(action.SuggestHazards)
)

func saveCommands() []action.Command {
	return []action.Command{
		{Name: "save", For: action.Anyone, Help: "Roll a Save: a d20, at or under a score", Run: save,
			Options: []action.AnyOption{abilityOption.Required(), action.SaversOption, reasonOption, onFailOption, action.D20RolledOption}},
		action.Control(action.Players, rerollSave),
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
	if action.MeansEveryone(action.SaversOption.Of(a)) {
		return askEveryone(a, peril)
	}
	savers, err := a.SeveralOrOwn(action.SaversOption)
	if err != nil {
		return err
	} else if len(savers) > 1 && action.D20RolledOption.Given(a) {
		return odd.Refusal("One die can't serve several Saves. Leave out rolled, or name one character.")
	}
	if peril.Reason != "" {
		a.Scene.TellOf(savers[0], chat.Line{Text: view.Small(chat.Escape(peril.Reason))})
	}
	for _, c := range savers {
		passed, err := peril.Face(a.Scene, c, action.D20RolledOption.Of(a))
		if err != nil {
			return err
		}
		if !passed && peril.OnFail == nil && c.Rerolls > 0 {
			a.Offer(call.Button("Reroll for "+c.Name, chat.Once, call.RerollSave{Who: c.ID, Ability: peril.Ability}))
		}
	}
	return nil
}

func rerollSave(a *action.Action, again call.RerollSave) error {
	c, err := action.Alive(a.ControlledID(again.Who))
	if err != nil {
		return err
	} else if c.Rerolls == 0 {
		return odd.Refuse("%s has no Reroll left.", c.Name)
	}
	c.Rerolls--
	a.ToTable("%s spends a Reroll.", c.Name)
	a.Scene.Save(c, again.Ability, 0)
	return nil
}
