package campaigns

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/gear"
	"oddbot/bot/view"
	"oddbot/rules/career"
	"oddbot/rules/odd"
)

var (
	dangerousOption = action.FlagOption("dangerous", "Whether it was dangerous, which counts towards the higher levels").Public()
	advancersOption = action.SaversOption.About("A name, or several names with commas; if left out, all of yours who are ready")
	lostOption      = action.ListOption("lost", "Who did not come back, besides the dead").Suggesting(action.SuggestList(action.SuggestParty))
)

func campaignCommands() []action.Command {
	return []action.Command{
		{Name: "expedition end", Help: "Come home, and count the expedition towards the next level", For: action.Referees, Options: []action.AnyOption{dangerousOption, lostOption}, Run: endExpedition},
		{Name: "char advance", Help: "Reach the next level; the referee can advance anyone", Options: []action.AnyOption{advancersOption}, Run: advance},
		{Name: "table calendar", For: action.Anyone, Help: "See the campaign's date, and who has died", Options: []action.AnyOption{action.PageOption}, Run: calendar},
	}
}

func endExpedition(a *action.Action) (err error) {
	var lost odd.Creatures
	if lostOption.Given(a) {
		lost, err = a.Several(lostOption)
		if err != nil {
			return err
		}
	}
	if !dangerousOption.Given(a) {
		return askHowItWent(a, a.Game.Returning(lost))
	}
	a.Public.Menus = append(a.Public.Menus, gear.SellMenu(a.Game.Stash.Items))
	return a.Game.EndExpedition(a.Scene, dangerousOption.Of(a), lost)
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
	ready := a.Game.Creatures.Where(func(c *odd.Creature) bool { return career.CanAdvance(a.Game.Creatures, c) }).Where(a.Controls)
	named := advancersOption.Given(a)
	if named || len(ready) == 0 {
		var err error
		ready, err = a.SeveralOrOwn(advancersOption)
		if err != nil {
			return err
		}
	}
	if action.MeansEveryone(advancersOption.Of(a)) {
		ready = ready.Where((*odd.Creature).IsCharacter)
	}
	if named {
		a.TrustReferee()
	}
	return a.Game.Advance(a.Scene, ready...)
}

func calendar(a *action.Action) error {
	v := a.Game.View()
	lines := []chat.Text{view.Date(v.Time), "**The roll of the dead**"}
	lines = append(lines, view.Dead(v)...)
	if len(lines) == 2 {
		lines = append(lines, "Nobody, so far.")
	}
	a.Send(a.Pages(view.Cards(chat.Card{Title: "The campaign"}, lines)))
	return nil
}
