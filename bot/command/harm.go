package command

import (
	"oddbot/rules/odd"
)

// pool is HP or an ability.
type pool string

const hp pool = "HP"

var (
	victimsOption      = listOption("who", "One or several, with commas, or everyone").suggesting(suggestList(suggestControlled, everyone, allFoes))
	harmOption         = lineOption("amount", "A number, dice or a hazard").suggesting(suggestHazards)
	healingOption      = diceOption("amount", "A number or dice")
	poolOption         = choiceOption("to", "HP unless you name a score", hp, pool(odd.STR), pool(odd.DEX), pool(odd.WIL))
	ignoreArmourOption = flagOption("ignore_armour", "Armour does not help")
)

func harmCommands() []Command {
	return []Command{
		{Name: "damage", Help: "Deal damage, or take points straight off a score", Run: damage,
			Options: []AnyOption{victimsOption.required(), harmOption.required(), poolOption, ignoreArmourOption, saveRolledOption}},
		{Name: "heal", Help: "Give back HP, or points of a score", Options: []AnyOption{victimsOption.required(), healingOption.required(), poolOption}, Run: heal},
	}
}

func (p pool) ability() odd.Ability {
	if p == hp {
		return ""
	}
	return odd.Ability(p)
}

func damage(a *Action) error {
	victims, err := a.severalOrOwn(victimsOption)
	if err != nil {
		return err
	}
	hazard, err := a.hazard(harmOption)
	if err != nil {
		return err
	}
	if poolOption.given(a) {
		hazard.To = poolOption.of(a).ability()
	}
	ignoreArmourOption.set(a, &hazard.IgnoreArmour)
	if a.game.Fight.On() && len(victims.InSight()) > 0 {
		defer a.offerFightSteps()
	}
	return a.spring(hazard, victims)
}

func heal(a *Action) error {
	patients, err := a.severalOrOwn(victimsOption)
	if err != nil {
		return err
	}
	for _, c := range patients {
		roll := healingOption.of(a).Roll(a.scene)
		if len(roll.Faces) > 0 {
			a.scene.TellOf(c, odd.Rolled{Roll: roll})
		}
		a.scene.Heal(c, poolOption.of(a).ability(), roll.Total)
	}
	return nil
}
