package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var (
	dangerousOption = flagOption("dangerous", "Whether it counts as a dangerous one")
	lostOption      = listOption("lost", "Who did not come back, besides the dead").suggesting(suggestList(suggestParty))
)

func campaignCommands() []Command {
	return []Command{
		{Name: "expedition end", Help: "Come home, and count the expedition", Referee: true, Options: []AnyOption{dangerousOption, lostOption}, Run: endExpedition},
		{Name: "char advance", Help: "Reach the next level; the referee can advance anyone", Options: []AnyOption{whoOption}, Run: advance},
		{Name: "table calendar", Help: "The campaign's date, and the roll of the dead", Run: calendar},
	}
}

func endExpeditionButton() chat.Button {
	return button("End expedition", chat.Once, call("expedition end"))
}

func endExpedition(a *Action) (err error) {
	var lost odd.Creatures
	if lostOption.given(a) {
		if lost, err = a.several(lostOption); err != nil {
			return err
		}
	}
	back := a.game.Creatures.Where(func(c *odd.Creature) bool {
		return c.IsCharacter() && c.InPlay() && !c.Away && !slices.Contains(lost, c)
	})
	if !dangerousOption.given(a) {
		return a.askHowItWent(back)
	}
	if a.game.Fight.On() {
		if err := a.game.Fight.End(a.scene); err != nil {
			return err
		}
	}
	back.CountExpedition(dangerousOption.of(a))
	a.game.Explored.End(a.scene)
	a.game.Travel.EndAdventure(a.scene)
	a.game.Remove(a.game.Creatures.Where(func(c *odd.Creature) bool { return c.IsFoe() && !c.Hidden })...)

	if dangerousOption.of(a) {
		a.say("**The expedition is over**, and it was a dangerous one.")
	} else {
		a.say("**The expedition is over.**")
	}
	for _, c := range back {
		a.say("**%s**: %s", c.Name, view.NextLevel(c, a.game.Creatures))
	}
	for _, c := range lost.Where(func(c *odd.Creature) bool { return !c.IsFoe() && !c.Dead() }) {
		c.Away = true
		a.say("**%s** did not come back.", c.Name)
	}
	if slices.ContainsFunc(back, a.game.Creatures.CanAdvance) {
		a.offer(button("Advance", chat.Lasting, call("char advance")).Styled(chat.Primary))
	}
	a.public.Menus = append(a.public.Menus, sellMenu(a.game.Stash.Items))
	a.offer(button("Full Rest", chat.Once, call("rest", restKindOption.is(fullRest))))
	return nil
}

func (a *Action) askHowItWent(back odd.Creatures) error {
	missing := menu("Anyone who did not come back?", chat.Either, a.Call, lostOption, a.creatures().choices(back))
	missing.Several = true
	text := chat.Textf("Coming back: **%s**. Was it dangerous?", view.Names(back.Names()))
	if len(back) == 0 {
		text = "Nobody is coming back. Was it dangerous?"
	}
	return question{chat.Message{Text: text, Menus: []chat.Menu{missing}, Buttons: []chat.Button{
		button("Dangerous", chat.Either, with(a.Call, dangerousOption.is(true))).Styled(chat.Primary),
		button("Not dangerous", chat.Either, with(a.Call, dangerousOption.is(false))),
	}}}
}

// advance takes whoever is named, or else all of the user's who have earned it.
func advance(a *Action) error {
	everybody := a.game.Creatures
	ready := everybody.Where(func(c *odd.Creature) bool { return a.controls(c) && everybody.CanAdvance(c) })
	if whoOption.given(a) || len(ready) == 0 {
		c, err := a.member()
		if err != nil {
			return err
		} else if !everybody.CanAdvance(c) && (!a.referee() || !whoOption.given(a)) {
			return odd.Refuse("%s can't advance yet. %s. The referee can advance anyone by naming them.", c.Name, view.NextLevel(c, everybody).Plain())
		}
		ready = odd.Creatures{c}
	}
	for _, c := range ready {
		if err := a.scene.Advance(c); err != nil {
			return err
		}
	}
	return nil
}

func calendar(a *Action) error {
	v := a.game.View()
	lines := []chat.Text{view.Date(v.Time), "**The roll of the dead**"}
	if lines = append(lines, view.Dead(v)...); len(lines) == 2 {
		lines = append(lines, "Nobody, so far.")
	}
	a.send(a.pages(view.Cards(chat.Card{Title: "The campaign"}, lines), call("table calendar")))
	return nil
}
