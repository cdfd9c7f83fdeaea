package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func appearButton(foes odd.Creatures) chat.Button {
	return button("Appear", chat.Once, call("foes appear", foesOption.is(refs(foes))))
}

func (a *Action) appear(foes odd.Creatures) {
	a.scene.Reveal(foes)
	a.offerMeetingSteps()
	if e := a.game.Explored.Expedition; e != nil && e.Split(&a.game.World) {
		a.station(foes, e.Reached) // play is most likely with the group that moved last
	}
}

// station puts foes with one group of a split party, and lets the referee choose another.
func (a *Action) station(foes odd.Creatures, at site.Spot) {
	e := a.game.Explored.Expedition
	e.Station(&a.game.World, foes, at)
	at = e.SpotOf(foes[0])
	a.confide("%s: at **%s**.", view.Names(foes.Names()), a.game.Explored.Place(at).Title)
	others := a.game.Characters().Where(func(c *odd.Creature) bool { return e.SpotOf(c) != at })
	a.secret.Menus = append(a.secret.Menus, menu("Or put them with…", chat.Once, call("foes meet", foesOption.is(refs(foes))), targetOption, a.creatures().choices(others)))
}

func foesMeet(a *Action) error {
	foes, e := carriedIn(a, foesOption, a.game.Foes()), a.game.Explored.Expedition
	if len(foes) == 0 || e == nil {
		return ErrPassed
	}
	c, err := a.anyone(targetOption)
	if err == nil {
		a.station(foes, e.SpotOf(c))
	}
	return err
}

// offerMeetingSteps is for when foes have just come into sight.
func (a *Action) offerMeetingSteps() {
	if len(a.game.Foes()) > 0 && !a.game.Fight.On() {
		a.offer(button("Reaction", chat.Once, call("reaction")), startFightButton())
	}
}

func foesAppear(a *Action) error {
	foes := carriedIn(a, foesOption, a.game.Creatures.Hidden())
	if len(foes) == 0 {
		return odd.Refusal("They have already appeared, or gone.")
	}
	a.appear(foes)
	return nil
}
