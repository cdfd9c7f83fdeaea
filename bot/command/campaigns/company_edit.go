package campaigns

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/characters"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

var (
	treasuryOption = action.PriceOption("treasury", "What its treasury holds")
	managerOption  = action.UserOption("manager", "Someone else who may run it; name them again to take that away").Public()
	disbandOption  = action.FlagOption("disband", "Remove the force that you named, or else the whole Company").PublicFromPlayers()
	sizeOption     = characters.ScoreOption("size", "A Unit's size")
	nerveOption    = action.NumberOption("wil", "The WIL of a force's leader or Captain", 1, odd.MaxScore)
)

func companyEditCommands() []action.Command {
	return []action.Command{
		{Name: "company edit", Help: "Rename, share or disband a Company; the referee can change any number", Run: editCompany, Options: []action.AnyOption{
			companyOption, action.NewNameOption.About("A new name"), managerOption, membersOption, treasuryOption, militaryOption, enemyOption,
			action.HiddenOption.About("An enemy that the players have not heard of"), forceOption.About("Change this Unit, ship or building instead"),
			sizeOption, characters.HPOption, action.ArmourOption, action.AttackOption.About("A force's damage dice"), nerveOption, disbandOption}},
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
		warning := chat.Textf("This disbands **%s**, with its treasury and all its forces.", c.Name)
		if err := a.Confirm("Disband", warning); err != nil {
			return err
		}
		a.Game.Companies.Disband(a.Scene, c)
		return nil
	}
	return c.Edit(a.Scene, company.Edit{
		Name:     action.NewNameOption.OrNil(a),
		Members:  membersOption.OrNil(a),
		Treasury: treasuryOption.OrNil(a),
		Military: militaryOption.OrNil(a),
		Enemy:    enemyOption.OrNil(a),
		Hidden:   action.HiddenOption.OrNil(a),
		Manager:  managerOption.Of(a),
	})
}

func editForce(a *action.Action) error {
	c, err := ownForce(a, forceOption)
	if err != nil {
		return err
	}
	if disbandOption.Of(a) {
		if err := a.Confirm("Disband", chat.Textf("This takes **%s** from %s for good.", c.Name(), c.Company.Name)); err != nil {
			return err
		}
		c.Company.Dismiss(a.Scene, c.Force)
		return nil
	}
	return c.Company.EditForce(a.Scene, c.Force, company.ForceEdit{
		Name:   action.NewNameOption.OrNil(a),
		Armour: action.ArmourOption.OrNil(a),
		Damage: action.AttackOption.OrNil(a),
		WIL:    nerveOption.OrNil(a),
		HP:     characters.HPOption.OrNil(a),
		Size:   sizeOption.OrNil(a),
	})
}
