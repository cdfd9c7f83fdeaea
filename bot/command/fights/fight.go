package fights

import (
	"oddbot/bot/action"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

var firstOption = action.ChoiceOption("first", "Which side goes first; if left out, the party's leader makes a DEX Save", fight.Party, fight.Foes).Public()

func fightCommands() []action.Command {
	return []action.Command{
		{Name: "fight start", InScene: true, Help: "Begin a fight, and settle who goes first", For: action.Referees, Run: startFight,
			Options: []action.AnyOption{firstOption, action.WhoOption.About("Who leads the party; whoever has the best DEX if left out"), action.D20RolledOption}},
		{Name: "fight next", InScene: true, Help: "Hand the turn to the other side", For: action.Referees, Options: []action.AnyOption{action.TurnOption}, Run: nextTurn},
		{Name: "fight morale", InScene: true, Help: "Check morale, to see whether foes or hirelings run away", For: action.Referees, Run: morale,
			Options: []action.AnyOption{action.WhoOption.About("Any member of the group that checks; the foes if left out"), action.D20RolledOption}},
		{Name: "fight flee", InScene: true, Help: "Run from a fight, with a DEX Save", Options: []action.AnyOption{action.SaversOption.About("Which character; yours if left out"), action.D20RolledOption, action.TurnOption}, Run: flee},
		{Name: "fight end", InScene: true, Help: "End the fight", For: action.Referees, Options: []action.AnyOption{action.TurnOption}, Run: endFight},
		action.SceneControl(action.Players, pass),
		action.SceneControl(action.Referees, volley),
	}
}

// named is the creature that the option who names, or nil.
func named(a *action.Action) (*odd.Creature, error) {
	if !action.WhoOption.Given(a) {
		return nil, nil
	}
	return a.Who()
}

func startFight(a *action.Action) error {
	leader, err := named(a)
	if err != nil {
		return err
	}
	opening := rules.Opening{First: firstOption.Of(a), Leader: leader, SaveRolled: action.D20RolledOption.Of(a)}
	if err := a.Game.StartFight(a.Scene, opening); err != nil {
		return err
	}
	showTurn(a)
	return nil
}

func nextTurn(a *action.Action) error {
	if err := a.MustBeTurn(action.TurnOption.Of(a)); err != nil {
		return err
	}
	if err := a.Game.NextTurn(a.Scene); err != nil {
		return err
	}
	showTurn(a)
	return nil
}

// showTurn follows the start of a turn: in the foes', the referee gets their card.
func showTurn(a *action.Action) {
	if a.Game.Fight.Acting() == fight.Foes && len(a.Game.Foes().Able()) > 0 && len(action.Happened[rules.Mercy](a)) == 0 {
		a.ShowReferee(foesCard(a))
	}
}

func morale(a *action.Action) error {
	member, err := named(a)
	if err != nil {
		return err
	}
	return a.Game.Morale(a.Scene, member, action.D20RolledOption.Of(a))
}

func flee(a *action.Action) error {
	if err := a.MustBeTurn(action.TurnOption.Of(a)); err != nil {
		return err
	}
	runners, err := a.SeveralOrOwn(action.SaversOption)
	if err != nil {
		return err
	}
	return a.Game.Flee(a.Scene, runners, action.D20RolledOption.Of(a))
}

func endFight(a *action.Action) error {
	if err := a.MustBeTurn(action.TurnOption.Of(a)); err != nil {
		return err
	}
	return a.Game.EndFight(a.Scene)
}
