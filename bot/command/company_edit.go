package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

var (
	treasuryOption = priceOption("treasury", "What its treasury holds")
	managerOption  = userOption("manager", "Let someone run it too, or stop them")
	disbandOption  = flagOption("disband", "Remove the force, or with none named the whole Company")
	sizeOption     = scoreOption("size", "A Unit's size")
	nerveOption    = numberOption("wil", "The WIL of a force's leader or Captain", 1, odd.MaxScore)
)

func companyEditCommands() []Command {
	return []Command{
		{Name: "company edit", Help: "Rename, share or disband; the referee can change any number", Run: editCompany, Options: []AnyOption{
			companyOption, newNameOption.about("A new name"), managerOption, membersOption, treasuryOption, militaryOption, enemyOption,
			hiddenOption.about("An enemy that the players have not heard of"), forceOption.about("Change this Unit, ship or building instead"),
			sizeOption, hpOption, armourOption, attackOption.about("A force's dice"), nerveOption, disbandOption}},
	}
}

func editCompany(a *Action) error {
	if slices.ContainsFunc([]AnyOption{membersOption, treasuryOption, militaryOption, enemyOption, hiddenOption, sizeOption, hpOption, armourOption, attackOption, nerveOption},
		func(o AnyOption) bool { return a.Call.Args[o.declared().Name] != "" }) {
		if err := a.mustReferee(); err != nil {
			return err
		}
	}
	if forceOption.given(a) {
		return editForce(a)
	}
	c, err := a.managed()
	if err != nil {
		return err
	}
	if disbandOption.of(a) {
		a.game.Companies.Disband(c)
		a.sayOfCompany(c, "**%s** is disbanded.", c.Name)
		return nil
	}
	newNameOption.set(a, &c.Name)
	membersOption.set(a, &c.Members)
	treasuryOption.set(a, &c.Treasury)
	militaryOption.set(a, &c.Military)
	enemyOption.set(a, &c.Enemy)
	hiddenOption.set(a, &c.Hidden)
	c.Enemy = c.Enemy || c.Hidden
	if i := slices.Index(c.Managers, managerOption.of(a)); i >= 0 {
		c.Managers = slices.Delete(c.Managers, i, i+1)
	} else if managerOption.given(a) {
		c.Managers = append(c.Managers, managerOption.of(a))
	}
	a.sayOfCompany(c, "**%s**\n%s", c.Name, view.CompanyCard(c).Text)
	return c.Validate()
}

func (a *Action) sayOfCompany(c *company.Company, format chat.Text, args ...any) {
	if c.Enemy {
		a.confide(format, args...)
	} else {
		a.say(format, args...)
	}
}

func editForce(a *Action) error {
	c, err := a.ownForce(forceOption)
	if err != nil {
		return err
	}
	f := c.Force
	if disbandOption.of(a) {
		c.Company.Dismiss(f)
		a.sayOfCompany(c.Company, "%s no longer has **%s**.", c.Company.Name, f.Name)
		return nil
	}
	newNameOption.set(a, &f.Name)
	armourOption.set(a, &f.Armour)
	attackOption.set(a, &f.Damage)
	nerveOption.set(a, &f.WIL)
	if hpOption.given(a) {
		hpOption.of(a).apply(&f.HP)
	}
	if sizeOption.given(a) && f.Kind == company.Unit {
		sizeOption.of(a).apply(&f.Size)
		f.Routed = false
	}
	a.sayOfCompany(c.Company, "%s", view.Force(f))
	return f.Validate()
}
