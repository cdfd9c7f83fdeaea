package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

var (
	firstOption = action.ChoiceOption("first", "Who clearly acts first; if left out, the leader makes a DEX Save", fight.Party, fight.Foes).Public()
	turnOption  = action.CarriedOption[string]("turn")
)

func fightCommands() []action.Command {
	return []action.Command{
		{Name: "fight start", InScene: true, Help: "Begin a fight, and settle who goes first", For: action.Referees, Run: startFight,
			Options: []action.AnyOption{firstOption, action.WhoOption.About("Who leads the party; the best DEX if left out"), action.D20RolledOption}},
		{Name: "fight next", InScene: true, Help: "Hand the turn to the other side", For: action.Referees, Options: []action.AnyOption{turnOption}, Run: nextTurn},
		{Name: "fight morale", InScene: true, Help: "See whether foes or hirelings break", For: action.Referees, Run: morale,
			Options: []action.AnyOption{action.WhoOption.About("Any one of the band; the foes if left out"), action.D20RolledOption}},
		{Name: "fight flee", InScene: true, Help: "Try to get clear of pursuers", Options: []action.AnyOption{action.SaversOption.About("Your own character if left out"), action.D20RolledOption}, Run: flee},
		{Name: "fight end", InScene: true, Help: "End the fight", For: action.Referees, Options: []action.AnyOption{turnOption}, Run: endFight},
	}
}

func mustBeThisTurn(a *action.Action) error {
	if turnOption.Given(a) && turnOption.Of(a) != a.Game.Turn() {
		return odd.Refusal("That turn is over. Use the newest buttons, or /fight next.")
	}
	return nil
}

func startFight(a *action.Action) (err error) {
	opening := fight.Opening{First: firstOption.Of(a), SaveRolled: action.D20RolledOption.Of(a)}
	if opening.First == "" {
		if opening.Leader, err = a.Leader(odd.DEX); err != nil {
			return err
		}
	}
	if err := a.Game.Fight.Start(a.Scene, opening); err != nil {
		return err
	}
	showTurn(a)
	return nil
}

func nextTurn(a *action.Action) error {
	if err := mustBeThisTurn(a); err != nil {
		return err
	}
	return passTurn(a)
}

func passTurn(a *action.Action) error {
	if err := a.Game.Fight.Next(a.Scene); err != nil {
		return err
	}
	showTurn(a)
	return nil
}

// showTurn follows the start of a turn: the party sees whom it faces, or the referee gets the foes' card.
func showTurn(a *action.Action) {
	if a.Game.Fight.Acting() == fight.Party {
		a.ToTable("%s", view.Small(view.Sightings(a.Game.View().Foes)))
	} else if len(a.Game.Foes().Able()) > 0 {
		a.ShowReferee(foesCard(a))
	}
}

func morale(a *action.Action) (err error) {
	var member *odd.Creature
	if foes := a.Game.Foes().Able(); action.WhoOption.Given(a) {
		member, err = a.Who()
	} else if len(foes) > 0 {
		member = foes[0]
	} else {
		err = odd.Refusal("No foe is standing. For hirelings, name one with who.")
	}
	if err != nil {
		return err
	}
	return a.Game.Fight.Morale(a.Scene, member, action.D20RolledOption.Of(a))
}

func flee(a *action.Action) error {
	runners, err := a.SeveralOrOwn(action.SaversOption)
	if err != nil {
		return err
	}
	if able := runners.Able(); len(runners) > 1 && len(able) > 0 {
		runners = able
	}
	for _, c := range runners {
		if err := a.Game.Fight.Flee(a.Scene, c, action.D20RolledOption.Of(a)); err != nil {
			return err
		}
	}
	return nil
}

func endFight(a *action.Action) error {
	if err := mustBeThisTurn(a); err != nil {
		return err
	} else if err := a.Game.Fight.End(a.Scene); err != nil {
		return err
	}
	hurt := a.Game.Party().Where(func(c *odd.Creature) bool { return c.HP.Lost() > 0 || c.Critical != nil })
	a.ToTable("%s", chat.Lines(view.Each(hurt, view.Summary)...))
	offerDismissal(a)
	return nil
}

// offerDismissal reminds the referee of whatever was summoned, since how long that stays is their call.
func offerDismissal(a *action.Action) {
	for _, c := range a.Game.Creatures.Where(func(c *odd.Creature) bool { return c.Kind == odd.Summoned && c.InPlay() }) {
		a.ToReferee("**%s** is still here. %s", c.Name, c.Nature.Lore)
		a.Secret.Buttons = append(a.Secret.Buttons, call.Button("Dismiss "+c.Name, chat.Once, call.Erase{Who: c.ID, Erase: true, Confirmed: true}))
	}
}
