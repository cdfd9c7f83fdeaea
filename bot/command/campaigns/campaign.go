package campaigns

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/command/gear"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var (
	dangerousOption = action.FlagOption("dangerous", "Whether it counts as a dangerous one").Public()
	lostOption      = action.ListOption("lost", "Who did not come back, besides the dead").Suggesting(action.SuggestList(action.SuggestParty))
)

func campaignCommands() []action.Command {
	return []action.Command{
		{Name: "expedition end", Help: "Come home, and count the expedition", For: action.Referees, Options: []action.AnyOption{dangerousOption, lostOption}, Run: endExpedition},
		{Name: "char advance", Help: "Reach the next level; the referee can advance anyone", Options: []action.AnyOption{action.WhoOption}, Run: advance},
		{Name: "table calendar", For: action.Anyone, Help: "The campaign's date, and the roll of the dead", Options: []action.AnyOption{action.PageOption}, Run: calendar},
	}
}

func endExpedition(a *action.Action) (err error) {
	var lost odd.Creatures
	if lostOption.Given(a) {
		if lost, err = a.Several(lostOption); err != nil {
			return err
		}
	}
	back := a.Game.Creatures.Where(func(c *odd.Creature) bool {
		return c.IsCharacter() && c.InPlay() && !c.Away && !slices.Contains(lost, c)
	})
	if !dangerousOption.Given(a) {
		return askHowItWent(a, back)
	}
	if a.Game.Fight.On() {
		if err := a.Game.Fight.End(a.Scene); err != nil {
			return err
		}
	}
	back.CountExpedition(dangerousOption.Of(a))
	a.Game.Explored.End(a.Scene)
	a.Game.Travel.EndAdventure(a.Scene)
	a.Game.Remove(a.Game.Creatures.Where(func(c *odd.Creature) bool { return c.IsFoe() && !c.Hidden })...)

	if dangerousOption.Of(a) {
		a.ToTable("**The expedition is over**, and it was a dangerous one.")
	} else {
		a.ToTable("**The expedition is over.**")
	}
	for _, c := range back {
		a.ToTable("**%s**: %s", c.Name, view.NextLevel(c, a.Game.Creatures))
	}
	for _, c := range lost.Where(func(c *odd.Creature) bool { return !c.IsFoe() && !c.Dead() }) {
		c.Away = true
		a.ToTable("**%s** did not come back.", c.Name)
	}
	if slices.ContainsFunc(back, a.Game.Creatures.CanAdvance) {
		a.Offer(call.Button("Advance", chat.Lasting, call.Advance{}).Styled(chat.Primary))
	}
	a.Public.Menus = append(a.Public.Menus, gear.SellMenu(a.Game.Stash.Items))
	a.Offer(call.Button("Full Rest", chat.Once, call.Rest{Kind: "full"}))
	return nil
}

func askHowItWent(a *action.Action, back odd.Creatures) error {
	missing := a.AgainMenu("Anyone who did not come back?", chat.Either, lostOption, a.Creatures().Choices(back))
	missing.Several = true
	text := chat.Textf("Coming back: **%s**. Was it dangerous?", view.Names(back.Names()))
	if len(back) == 0 {
		text = "Nobody is coming back. Was it dangerous?"
	}
	return action.Question{Text: text, Menus: []chat.Menu{missing}, Buttons: []chat.Button{
		a.AgainButton("Dangerous", chat.Either, dangerousOption.Is(true)).Styled(chat.Primary),
		a.AgainButton("Not dangerous", chat.Either, dangerousOption.Is(false)),
	}}
}

// advance takes whoever is named, or else all of the user's who have earned it.
func advance(a *action.Action) error {
	everybody := a.Game.Creatures
	ready := everybody.Where(func(c *odd.Creature) bool { return a.Controls(c) && everybody.CanAdvance(c) })
	if action.WhoOption.Given(a) || len(ready) == 0 {
		c, err := a.Member()
		if err != nil {
			return err
		} else if !everybody.CanAdvance(c) && (!a.IsReferee() || !action.WhoOption.Given(a)) {
			return odd.Refuse("%s can't advance yet. %s. The referee can advance anyone by naming them.", c.Name, view.NextLevel(c, everybody).Plain())
		}
		ready = odd.Creatures{c}
	}
	for _, c := range ready {
		if err := a.Scene.Advance(c); err != nil {
			return err
		}
	}
	return nil
}

func calendar(a *action.Action) error {
	v := a.Game.View()
	lines := []chat.Text{view.Date(v.Time), "**The roll of the dead**"}
	if lines = append(lines, view.Dead(v)...); len(lines) == 2 {
		lines = append(lines, "Nobody, so far.")
	}
	a.Send(a.Pages(view.Cards(chat.Card{Title: "The campaign"}, lines)))
	return nil
}
