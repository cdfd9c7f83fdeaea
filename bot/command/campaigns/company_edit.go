package campaigns

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/command/characters"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

var (
	treasuryOption = action.PriceOption("treasury", "What its treasury holds")
	managerOption  = action.UserOption("manager", "Let someone run it too, or stop them").Public()
	disbandOption  = action.FlagOption("disband", "Remove the force, or with none named the whole Company").PublicFromPlayers()
	sizeOption     = characters.ScoreOption("size", "A Unit's size")
	nerveOption    = action.NumberOption("wil", "The WIL of a force's leader or Captain", 1, odd.MaxScore)
)

func companyEditCommands() []action.Command {
	return []action.Command{
		{Name: "company edit", Help: "Rename, share or disband; the referee can change any number", Run: editCompany, Options: []action.AnyOption{
			companyOption, action.NewNameOption.About("A new name"), managerOption, membersOption, treasuryOption, militaryOption, enemyOption,
			action.HiddenOption.About("An enemy that the players have not heard of"), forceOption.About("Change this Unit, ship or building instead"),
			sizeOption, characters.HPOption, action.ArmourOption, action.AttackOption.About("A force's dice"), nerveOption, disbandOption}},
	}
}

func editCompany(a *action.Action) error {
	if a.AnyGiven(membersOption, treasuryOption, militaryOption, enemyOption, action.HiddenOption, sizeOption, characters.HPOption, action.ArmourOption, action.AttackOption, nerveOption) {
		if err := a.Must(action.Referees); err != nil {
			return err
		}
	}
	if forceOption.Given(a) {
		return editForce(a)
	}
	c, err := managed(a)
	if err != nil {
		return err
	}
	if disbandOption.Of(a) {
		a.Game.Companies.Disband(c)
		sayOfCompany(a, c, "**%s** is disbanded.", c.Name)
		return nil
	}
	action.NewNameOption.Set(a, &c.Name)
	membersOption.Set(a, &c.Members)
	treasuryOption.Set(a, &c.Treasury)
	militaryOption.Set(a, &c.Military)
	enemyOption.Set(a, &c.Enemy)
	action.HiddenOption.Set(a, &c.Hidden)
	c.Enemy = c.Enemy || c.Hidden
	if i := slices.Index(c.Managers, managerOption.Of(a)); i >= 0 {
		c.Managers = slices.Delete(c.Managers, i, i+1)
	} else if managerOption.Given(a) {
		c.Managers = append(c.Managers, managerOption.Of(a))
	}
	sayOfCompany(a, c, "**%s**\n%s", c.Name, view.CompanyCard(c).Text)
	return c.Validate()
}

func sayOfCompany(a *action.Action, c *company.Company, format chat.Text, args ...any) {
	if c.Enemy {
		a.ToReferee(format, args...)
	} else {
		a.ToTable(format, args...)
	}
}

func editForce(a *action.Action) error {
	c, err := ownForce(a, forceOption)
	if err != nil {
		return err
	}
	f := c.Force
	if disbandOption.Of(a) {
		c.Company.Dismiss(f)
		sayOfCompany(a, c.Company, "%s no longer has **%s**.", c.Company.Name, f.Name)
		return nil
	}
	action.NewNameOption.Set(a, &f.Name)
	action.ArmourOption.Set(a, &f.Armour)
	action.AttackOption.Set(a, &f.Damage)
	nerveOption.Set(a, &f.WIL)
	if characters.HPOption.Given(a) {
		characters.HPOption.Of(a).Apply(&f.HP)
	}
	if sizeOption.Given(a) && f.Kind == company.Unit {
		sizeOption.Of(a).Apply(&f.Size)
		f.Routed = false
	}
	sayOfCompany(a, c.Company, "%s", view.Force(f))
	return f.Validate()
}
