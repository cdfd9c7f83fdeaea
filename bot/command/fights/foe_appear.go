package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func appearButton(foes odd.Creatures) chat.Button {
	return call.Button("Appear", chat.Once, call.FoesAppear{Who: foes.IDs()})
}

func appear(a *action.Action, foes odd.Creatures) {
	a.Scene.Reveal(foes)
	if e := a.Game.Explored.Expedition; e != nil && e.Split(&a.Game.World) {
		station(a, foes, e.Reached) // play is most likely with the group that moved last
	}
}

// station puts foes with one group of a split party, and lets the referee choose another.
func station(a *action.Action, foes odd.Creatures, at site.Spot) {
	e := a.Game.Explored.Expedition
	e.Station(&a.Game.World, foes, at)
	at = e.SpotOf(foes[0])
	a.ToReferee("%s: at **%s**.", view.Names(foes.Names()), a.Game.Explored.Place(at).Title)
	others := a.Game.Characters().Where(func(c *odd.Creature) bool { return e.SpotOf(c) != at })
	a.Secret.Menus = append(a.Secret.Menus, call.Menu("Or put them with…", chat.Once, call.FoesMeet{Who: foes.IDs(), Target: call.Picked}, a.Creatures().Choices(others)))
}

func foesMeet(a *action.Action, meet call.FoesMeet) error {
	foes, e := action.Among(a.Game.Foes(), meet.Who), a.Game.Explored.Expedition
	if len(foes) == 0 || e == nil {
		return action.ErrPassed
	}
	c, err := a.WithID(meet.Target)
	if err == nil {
		station(a, foes, e.SpotOf(c))
	}
	return err
}

func foesAppear(a *action.Action, c call.FoesAppear) error {
	foes := action.Among(a.Game.Creatures.Hidden(), c.Who)
	if len(foes) == 0 {
		return odd.Refusal("They have already appeared, or gone.")
	}
	appear(a, foes)
	return nil
}
