package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

type restKind string

const (
	shortRest restKind = "short"
	fullRest  restKind = "full"
)

var (
	restKindOption = action.ChoiceOption("kind", "A Short Rest restores HP. A Full Rest takes a week, and restores everything", shortRest, fullRest).Public()
	restersOption  = action.VictimsOption.About("Who rests; the whole party if left out")
	patientOption  = action.LineOption("who", "The ally to tend").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return a.Creatures().Where(func(c *odd.Creature) bool { return !c.IsFoe() && c.Critical != nil }).Suggest(typed)
	})
)

func restCommands() []action.Command {
	return []action.Command{
		{Name: "rest", InScene: true, Help: "Take a Short Rest or a Full Rest", Options: []action.AnyOption{restKindOption.Required(), restersOption}, Run: rest},
		{Name: "tend", InScene: true, Help: "Tend an ally who has Critical Damage", Options: []action.AnyOption{patientOption.Required()}, Run: tend},
		action.Control(action.Referees, succumb),
	}
}

func rest(a *action.Action) (err error) {
	var resting odd.Creatures
	if restersOption.Given(a) && !action.MeansEveryone(restersOption.Of(a)) {
		resting, err = a.SeveralOrOwn(restersOption)
		if err != nil {
			return err
		}
	}
	if restKindOption.Of(a) == shortRest {
		return a.Game.ShortRest(a.Scene, resting)
	}
	if err := a.AskReferee("take a Full Rest", a.Call); err != nil {
		return err
	}
	if a.Allowed() {
		a.TrustReferee()
	}
	return a.Game.FullRest(a.Scene, resting)
}

func tend(a *action.Action) error {
	patient, err := a.Anyone(patientOption)
	if err != nil {
		return err
	}
	if patient.IsFoe() && !a.IsReferee() { // a refusal would tell why it is down
		return a.MustControl(patient)
	}
	helpers := a.Game.Creatures.Where(func(c *odd.Creature) bool { return c.Player == a.Asker() })
	if a.Table.Seated(a.Asker()) {
		helpers = nil
	}
	return a.Game.Tend(a.Scene, patient, helpers)
}

func succumb(a *action.Action, untended call.Succumb) error {
	c, err := action.Alive(a.WithID(untended.Who))
	if err != nil {
		return err
	}
	return a.Game.Succumb(a.Scene, c)
}
