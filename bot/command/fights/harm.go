package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// pool is HP or an ability.
type pool string

const hp pool = "HP"

var (
	harmOption         = action.LineOption("amount", "A number, dice or a hazard").PublicFromPlayers().PublicIf(action.IsDice).Suggesting(action.SuggestHazards)
	healingOption      = action.DiceOption("amount", "A number or dice").Public()
	poolOption         = action.ChoiceOption("to", "Which score it changes; HP if left out", hp, pool(odd.STR), pool(odd.DEX), pool(odd.WIL)).Public()
	ignoreArmourOption = action.FlagOption("ignore_armour", "Armour does not help").Public()
)

func harmCommands() []action.Command {
	return []action.Command{
		{Name: "damage", Help: "Deal damage, or take points straight off a score", Run: damage,
			Options: []action.AnyOption{action.VictimsOption.Required(), harmOption.Required(), poolOption, ignoreArmourOption, action.SaveRolledOption}},
		{Name: "heal", Help: "Give back HP, or points of a score", Options: []action.AnyOption{action.VictimsOption.Required(), healingOption.Required(), poolOption}, Run: heal},
		action.Control(action.Referees, hazardRound),
	}
}

func (p pool) ability() odd.Ability {
	if p == hp {
		return ""
	}
	return odd.Ability(p)
}

func damage(a *action.Action) error {
	victims, err := a.SeveralLiving(action.VictimsOption)
	if err != nil {
		return err
	}
	if err := a.MayTouch(action.Wish("deal damage (%s) to %s", harmOption.Of(a)), victims...); err != nil {
		return err
	}
	hazard, err := a.Hazard(harmOption)
	if err != nil {
		return err
	}
	if poolOption.Given(a) {
		hazard.To = poolOption.Of(a).ability()
	}
	if a.Request.Kind == chat.Command || ignoreArmourOption.Of(a) { // a form's empty box leaves a hazard as it is
		ignoreArmourOption.Set(a, &hazard.IgnoreArmour)
	}
	a.InScene = a.Game.Fight.On() || a.OnPanel()
	if !action.SaveRolledOption.Given(a) {
		return a.Game.Threaten(a.Scene, hazard, victims, a.User, a.Terms())
	}
	return a.Game.Spring(a.Scene, hazard, victims, action.SaveRolledOption.Of(a))
}

func hazardRound(a *action.Action, round call.HazardRound) error {
	return a.Game.AnotherRound(a.Scene, round.Name, action.Among(a.Game.Creatures, round.Who))
}

func heal(a *action.Action) error {
	patients, err := a.SeveralOrOwn(action.VictimsOption)
	if err != nil {
		return err
	}
	a.Game.Heal(a.Scene, patients, poolOption.Of(a).ability(), healingOption.Of(a))
	return nil
}
