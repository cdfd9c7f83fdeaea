package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
)

var (
	abilityOption = choiceOption("ability", "The score to roll under", odd.Abilities...)
	saversOption  = listOption("who", "Your own character if left out; the referee can ask everyone").suggesting(suggestList(suggestControlled, everyone))
	reasonOption  = lineOption("reason", "What it is for")
	onFailOption  = lineOption("on_fail", "What failing costs: d8, d12 DEX, or a hazard").suggesting(suggestHazards)
)

func saveCommands() []Command {
	return []Command{
		{Name: "save", Help: "Roll a Save: a d20, at or under a score", Run: save,
			Options: []AnyOption{abilityOption.required(), saversOption, reasonOption, onFailOption, d20RolledOption}},
		{Name: "reroll save", Internal: true, Run: rerollSave},
	}
}

func save(a *Action) error {
	peril := rules.Peril{Ability: abilityOption.of(a), Reason: reasonOption.of(a)}
	if onFailOption.given(a) {
		hazard, err := a.hazard(onFailOption)
		if err != nil {
			return err
		}
		peril.OnFail = &hazard
	}
	if meansEveryone(saversOption.of(a)) {
		return a.askEveryone(peril)
	}
	savers, err := a.severalOrOwn(saversOption)
	if err != nil {
		return err
	} else if len(savers) > 1 && d20RolledOption.given(a) {
		return odd.Refusal("One die can't serve several Saves. Leave out rolled, or name one character.")
	}
	if a.looks = peril.OnFail == nil; peril.Reason != "" {
		a.scene.TellOf(savers[0], view.Line{Text: view.Small(chat.Escape(peril.Reason))})
	}
	for _, c := range savers {
		passed, err := peril.Face(a.scene, c, d20RolledOption.of(a))
		if err != nil {
			return err
		}
		if !passed && peril.OnFail == nil && c.Rerolls > 0 {
			a.offer(button("Reroll for "+c.Name, chat.Once, call("reroll save", whoOption.is(ref(c.ID)), abilityOption.kept(a))))
		}
	}
	return nil
}

func rerollSave(a *Action) error {
	c, err := a.living()
	if err != nil {
		return err
	} else if c.Rerolls == 0 {
		return odd.Refuse("%s has no Reroll left.", c.Name)
	}
	c.Rerolls--
	a.say("%s spends a Reroll.", c.Name)
	a.scene.Save(c, abilityOption.of(a), 0)
	return nil
}
