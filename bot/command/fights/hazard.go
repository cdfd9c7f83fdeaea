package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// Spring lets a hazard fall on each of its victims.
func Spring(a *action.Action, h odd.Hazard, victims odd.Creatures) error {
	if h.Name != "" {
		a.Scene.TellOf(victims[0], chat.Line{Text: chat.Textf("**%s**", h.Name)})
	}
	for _, c := range victims {
		if err := a.Scene.Apply(h.Effect, c, odd.Cause{Name: h.Name}, odd.Hand{Save: action.SaveRolledOption.Of(a)}); err != nil {
			return err
		}
	}
	if h.Condition != nil {
		offerRelief(a, h.Condition.Name, victims)
	}
	return nil
}

// offerRelief lets the referee end a hazard's Condition, or work it once more where no fight counts the rounds.
func offerRelief(a *action.Action, name string, victims odd.Creatures) {
	if victims = victims.InSight().Where(func(c *odd.Creature) bool { return c.Has(name) }); len(victims) == 0 {
		return
	}
	a.Public.Menus = append(a.Public.Menus, call.Menu("No longer "+name+"…", chat.Again, call.EndCondition{Who: call.Picked, Name: name, Remove: true}, a.Creatures().Choices(victims)))
	if !a.Game.Fight.On() && victims[0].SuffersEachRound() {
		a.Offer(call.Button("Another round", chat.Once, call.HazardRound{Name: name, Who: victims.IDs()}))
	}
}

func hazardRound(a *action.Action, round call.HazardRound) error {
	victims := action.Among(a.Game.Creatures, round.Who).Where(func(c *odd.Creature) bool { return c.Has(round.Name) })
	if len(victims) == 0 {
		return odd.Refuse("Nobody is %s any more.", round.Name)
	}
	for _, c := range victims {
		a.Scene.BeginTurn(c)
	}
	offerRelief(a, round.Name, victims)
	return nil
}
