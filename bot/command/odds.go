package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

func oddsCommands() []Command {
	return []Command{{Name: "odds", Looks: true, Help: "The exact chances of a Save or an attack", Run: odds,
		Options: []AnyOption{targetOption, weaponOption, modeOption, whoOption, abilityOption.about("For the chance of a Save")}}}
}

func odds(a *Action) error {
	c, err := a.anyone(whoOption)
	if err != nil {
		return err
	} else if c.IsFoe() && !a.referee() {
		return odd.Refuse("Only the referee knows the numbers of %s.", c.Name)
	}
	attacking := targetOption.given(a) || weaponOption.given(a) || modeOption.given(a)
	for _, ability := range odd.Abilities {
		if ability == abilityOption.of(a) || !abilityOption.given(a) && !attacking {
			a.tell("%s passes a Save on %s **%s** of the time.", c.Name, view.Score(ability, *c.Score(ability)), view.Percent(odd.SaveOdds(c, ability)))
		}
	}
	if !attacking {
		return nil
	}

	weapon, err := a.weapon(c)
	if err != nil {
		return err
	}
	target, caveat, err := a.oddsTarget()
	if err != nil {
		return err
	}
	chances, err := odd.AttackOdds(odd.Attack{By: c, Weapon: weapon, Mode: modeOption.of(a)}, target)
	a.tell("**%s** on **%s**, rolling %s\nA wound: **%s**\nCritical Damage or worse: **%s**\nDeath: **%s**", c.Name, target.Name, chances.Dice,
		view.Percent(chances.Wound), view.Percent(chances.Critical), view.Percent(chances.Death))
	a.tell("%s", view.Small(caveat))
	return err
}

// oddsTarget is the target as the user may know it. For a player, an ordinary person stands in for any foe.
func (a *Action) oddsTarget() (target *odd.Creature, caveat chat.Text, err error) {
	standIn := odd.Monster{Name: "an ordinary person"}.Make(nil, odd.Foe)
	caveat = chat.Textf("That is STR %d, %d HP and no Armour.", odd.AverageScore, odd.OrdinaryHP)
	if !targetOption.given(a) {
		return standIn, caveat, nil
	}
	if target, err = a.anyone(targetOption); err != nil || !target.IsFoe() || a.referee() {
		return target, "", err
	}
	return standIn, caveat + chat.Textf(" The numbers of %s are the referee’s secret.", target.Name), nil
}
