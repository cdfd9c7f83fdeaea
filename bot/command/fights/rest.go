package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

type restKind string

const (
	shortRest restKind = "short"
	fullRest  restKind = "full"
)

var (
	restKindOption = action.ChoiceOption("kind", "Short brings back HP; full takes a week and brings back everything", shortRest, fullRest).Public()
	restersOption  = action.VictimsOption.About("The whole party if left out")
	patientOption  = action.LineOption("who", "Who has Critical Damage").PublicFromPlayers().Suggesting(func(a *action.Action, typed string) []chat.Choice {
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
	resting, names := a.Game.Party(), chat.Text("the party")
	if restersOption.Given(a) && !action.MeansEveryone(restersOption.Of(a)) {
		if resting, err = a.SeveralOrOwn(restersOption); err != nil {
			return err
		}
		names = view.Names(resting.Names())
	}
	if len(resting) == 0 {
		return odd.Refusal("There is nobody to rest. Players join with /newchar.")
	} else if len(resting.Where((*odd.Creature).IsFoe)) > 0 {
		return odd.Refusal("Rests are for the party. /heal mends a foe.")
	}
	if restKindOption.Of(a) == shortRest {
		takeShortRest(a, resting, names)
		return nil
	}
	if !a.IsReferee() {
		return a.AskReferee("take a Full Rest", a.Call)
	}
	if a.Game.Travel.Journey != nil && !a.Allowed() {
		if err := a.Confirm("Rest anyway", "The party is on a journey, and by the rules there is no Full Rest on the move."); err != nil {
			return err
		}
	}
	a.ToTable("**Full Rest** for %s: a quiet week. Every score is restored, and every ailment ended.", names)
	for _, c := range resting {
		a.Scene.FullRest(c)
	}
	a.Scene.Pass(odd.Week)
	a.ToTable("%s", chat.Lines(view.Each(resting, view.Summary)...))
	return nil
}

func takeShortRest(a *action.Action, resting odd.Creatures, names chat.Text) {
	a.ToTable("**Short Rest** for %s: 10 minutes.", names)
	a.Scene.Pass(odd.Turn)
	for _, c := range resting.Where(func(c *odd.Creature) bool { return !c.Dead() && (c.HP.Lost() > 0 || c.Critical != nil) }) {
		c.ShortRest()
		if a.ToTable("%s", view.Summary(c)); c.Critical != nil {
			a.ToTable("-# %s gains nothing until tended.", c.Name)
		}
	}
	if a.Game.Explored.Expedition != nil {
		a.Offer(call.Button("Wandering check", chat.Once, call.WanderingCheck{}))
	}
}

func tend(a *action.Action) error {
	c, err := a.Anyone(patientOption)
	if err != nil {
		return err
	}
	if c.IsFoe() && !a.IsReferee() { // a refusal would tell why it is down
		return a.MustControl(c)
	}
	if own := a.Game.Character(a.User); !a.IsReferee() && c == own && a.Game.PartyDown() && c.Critical != nil {
		return odd.Refuse("%s can't tend themselves, and no ally is on their feet. It is up to the referee.", c.Name)
	}
	return a.Scene.Tend(c)
}

func succumb(a *action.Action, untended call.Succumb) error {
	c, err := action.Alive(a.WithID(untended.Who))
	if err != nil {
		return err
	} else if c.Critical == nil || c.Critical.Tended {
		return odd.Refuse("%s has been tended since.", c.Name)
	}
	a.ToTable("%s has lain untended too long.", c.Name)
	a.Scene.Kill(c, c.Critical.Cause)
	return nil
}
