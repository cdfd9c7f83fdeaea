package command

import (
	"oddbot/bot/chat"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

var (
	forceOption    = lineOption("force", "A Unit or a ship").suggesting(func(a *Action, typed string) []chat.Choice { return a.forces().suggest(typed) })
	attackerOption = lineOption("attacker", "A Unit, a ship, a fort or a lone character").suggesting(suggestCombatants)
	defenderOption = lineOption("target", "A Unit, a ship, a building or a lone character").suggesting(suggestCombatants)
)

func battleCommands() []Command {
	return []Command{
		{Name: "battle", Help: "One attack by or on a Unit, a ship or a fort", Run: battle, Options: []AnyOption{
			attackerOption.required(), defenderOption.required(), modeOption, rolledOption, weaponOption.about("A lone attacker's weapon"), saveRolledOption}},
		{Name: "company nerve", Help: "A WIL Save for a Unit's morale, or a ship's hard manoeuvre", Run: nerve,
			Options: []AnyOption{forceOption.required(), whoOption.about("Its leader or Captain, if that is a character"), d20RolledOption}},
	}
}

// forces is every Unit, ship and building that the user may know of.
func (a *Action) forces() picker[company.Combatant] {
	return picker[company.Combatant]{
		things: a.game.Companies.Combatants(), name: company.Combatant.Name,
		unknown: "Nothing in the field is called “%s”. /company show lists a Company's forces.",
		id:      company.Combatant.ID,
		note: func(c company.Combatant) string {
			if c.Force == nil {
				return a.creatureNote(c.Creature)
			}
			return c.Company.Name + ", " + c.Force.Look()
		},
	}.where(func(c company.Combatant) bool { return !c.Company.Hidden || a.referee() })
}

func (a *Action) combatants() picker[company.Combatant] {
	p := a.forces()
	for _, c := range a.creatures().where((*odd.Creature).InPlay).things {
		p.things = append(p.things, company.Combatant{Creature: c})
	}
	return p
}

func suggestCombatants(a *Action, typed string) []chat.Choice { return a.combatants().suggest(typed) }

func (a *Action) ownForce(o Option[string]) (company.Combatant, error) {
	c, err := a.forces().one(a, o)
	if err != nil {
		return c, err
	}
	return c, a.mustManage(c.Company)
}

func battle(a *Action) (err error) {
	assault := company.Assault{Mode: modeOption.of(a), Hand: a.hand()}
	if assault.By, err = a.combatants().one(a, attackerOption); err != nil {
		return err
	}
	if lone := assault.By.Creature; lone == nil {
		err = a.mustManage(assault.By.Company)
	} else if err = a.mustControl(lone); err == nil {
		assault.Weapon, err = a.weapon(lone)
	}
	if err != nil {
		return err
	}
	if assault.Target, err = a.combatants().one(a, defenderOption); err != nil {
		return err
	}
	if err := company.Battle(a.scene, assault); err != nil {
		return err
	}
	if f := assault.Target.Force; f != nil && f.Plight() == "" && f.Damage != "" {
		a.offer(button("Strike back", chat.Lasting, call("battle", attackerOption.is(ref(f.ID)), defenderOption.is(ref(assault.By.ID())))))
	}
	return nil
}

func nerve(a *Action) error {
	c, err := a.ownForce(forceOption)
	if err != nil {
		return err
	}
	var leader *odd.Creature
	if own := a.game.Character(a.user); whoOption.given(a) || own != nil && c.Force.Kind == company.Ship && !c.Company.Enemy {
		if leader, err = a.living(); err != nil {
			return err
		}
	}
	return company.Nerve(a.scene, c, leader, d20RolledOption.of(a))
}
