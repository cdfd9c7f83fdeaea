package command

import (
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
	restKindOption = choiceOption("kind", "Short brings back HP; full takes a week and brings back everything", shortRest, fullRest)
	restersOption  = victimsOption.about("The whole party if left out")
	patientOption  = lineOption("who", "Who has Critical Damage").suggesting(func(a *Action, typed string) []chat.Choice {
		return a.creatures().where(func(c *odd.Creature) bool { return !c.IsFoe() && c.Critical != nil }).suggest(typed)
	})
)

func restCommands() []Command {
	return []Command{
		{Name: "rest", Help: "Take a Short Rest or a Full Rest", Options: []AnyOption{restKindOption.required(), restersOption}, Run: rest},
		{Name: "tend", Help: "Tend an ally who has Critical Damage", Options: []AnyOption{patientOption.required()}, Run: tend},
		{Name: "succumb", Internal: true, Referee: true, Run: succumb},
	}
}

func rest(a *Action) (err error) {
	resting, names := a.game.Party(), chat.Text("the party")
	if restersOption.given(a) && !meansEveryone(restersOption.of(a)) {
		if resting, err = a.severalOrOwn(restersOption); err != nil {
			return err
		}
		names = view.Names(resting.Names())
	}
	if len(resting) == 0 {
		return odd.Refusal("There is nobody to rest. Players join with /newchar.")
	} else if len(resting.Where((*odd.Creature).IsFoe)) > 0 {
		return odd.Refusal("Rests are for the party. /heal mends a foe.")
	}
	if restKindOption.of(a) == shortRest {
		a.shortRest(resting, names)
		return nil
	}
	if !a.referee() {
		return a.request("take a Full Rest", a.Call)
	}
	if a.game.Travel.Journey != nil && !allowedOption.of(a) {
		if err := a.confirm("Rest anyway", "The party is on a journey, and by the rules there is no Full Rest on the move."); err != nil {
			return err
		}
	}
	a.say("**Full Rest** for %s: a quiet week. Every score is restored, and every ailment ended.", names)
	for _, c := range resting {
		a.scene.FullRest(c)
	}
	a.scene.Pass(odd.Week)
	a.say("%s", chat.Lines(view.Each(resting, view.Summary)...))
	return nil
}

func shortRestButton() chat.Button {
	return button("Short Rest", chat.Lasting, call("rest", restKindOption.is(shortRest)))
}

func (a *Action) shortRest(resting odd.Creatures, names chat.Text) {
	a.say("**Short Rest** for %s: 10 minutes.", names)
	a.scene.Pass(odd.Turn)
	for _, c := range resting.Where(func(c *odd.Creature) bool { return !c.Dead() && (c.HP.Lost() > 0 || c.Critical != nil) }) {
		c.ShortRest()
		if a.say("%s", view.Summary(c)); c.Critical != nil {
			a.say("-# %s gains nothing until tended.", c.Name)
			a.offer(tendButton(c.ID, c.Name))
		}
	}
	if a.game.Explored.Expedition != nil {
		a.offer(button("Wandering check", chat.Once, call("wandering check")))
	}
	a.offerNextLeg()
}

func tend(a *Action) error {
	c, err := a.anyone(patientOption)
	if err != nil {
		return err
	}
	if c.IsFoe() && !a.referee() { // a refusal would tell why it is down
		return a.mustControl(c)
	}
	if own := a.game.Character(a.user); !a.referee() && c == own && a.game.PartyDown() && c.Critical != nil {
		return odd.Refuse("%s can't tend themselves, and no ally is on their feet. It is up to the referee.", c.Name)
	}
	if !c.IsFoe() {
		a.offer(shortRestButton())
	}
	return a.scene.Tend(c)
}

func succumb(a *Action) error {
	c, err := a.living()
	if err != nil {
		return err
	} else if c.Critical == nil || c.Critical.Tended {
		return odd.Refuse("%s has been tended since.", c.Name)
	}
	a.say("%s has lain untended too long.", c.Name)
	a.scene.Kill(c, c.Critical.Cause)
	return nil
}
