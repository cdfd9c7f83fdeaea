package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
)

func harmFormCommands() []action.Command {
	return []action.Command{action.Control(action.Referees, askForDamage)}
}

func askForDamage(a *action.Action, _ call.AskForDamage) error {
	victims := append(a.Game.Party(), a.Game.Foes()...)
	if len(victims) == 0 {
		return check.Refusal("There is nobody here to harm.")
	}
	a.OpenForm("Deal damage", chat.Lasting, call.Damage{},
		action.VictimsOption.Field("Who", "").About("").AnyOf(a.Creatures().Choices(victims)),
		harmOption.Field("Amount", "").About("A number, dice such as d6, or the name of a hazard"),
		poolOption.Field("Taken from", "").About("HP first and then STR, unless you pick a score").OrEmpty(),
		ignoreArmourOption.Field("Ignores Armour", "").About(""))
	return nil
}
