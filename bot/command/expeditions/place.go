package expeditions

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/bot/view/desk"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func placeCommands() []action.Command {
	return []action.Command{
		action.Control(action.Referees, peek),
		action.Control(action.Referees, bringOut),
		action.Control(action.Referees, readOut),
		action.Control(action.Referees, fetchHidden),
	}
}

func placeBrief(a *action.Action, at site.Spot) chat.Message {
	return desk.PlaceBrief(a.Game.Explored.Visit(at.Visit), at.Key, 1)
}

// briefOnPlace sends the referee their notes on a place, unless those would say only what the table knows.
func briefOnPlace(a *action.Action, at site.Spot, why chat.Text) {
	if !a.IsOpen() && a.Game.Explored.Visit(at.Visit).HoldsSecrets(at.Key) {
		m := placeBrief(a, at)
		m.Text = why
		a.ShowReferee(m)
	}
}

// mustExist refuses a control for a place that is no longer part of an expedition.
func mustExist(a *action.Action, at site.Spot) error {
	if _, err := expedition(a); err != nil {
		return err
	} else if a.Game.Explored.Place(at) == nil {
		return action.ErrPassed
	}
	return nil
}

// mustBeAsShown answers a pick from a card that is older than a correction with the card as it is now.
func mustBeAsShown(a *action.Action, at site.Spot, stamp string) error {
	if err := mustExist(a, at); err != nil || stamp == "" || stamp == a.Game.Explored.Visit(at.Visit).Stamp(at.Key) {
		return err
	}
	m := placeBrief(a, at)
	m.Text = "That card was out of date, so nothing was done. This is the place as it is now."
	return action.Question(m)
}

func peek(a *action.Action, c call.Peek) error {
	if err := mustExist(a, c.At); err != nil {
		return err
	}
	if a.IsOpen() && c.Page == 0 {
		if err := a.Confirm("Show me", "This shows the referee’s notes, and spoils all that is hidden in this place. **Examine…** and **Search** find it fairly."); err != nil {
			return err
		}
	}
	a.ShowReferee(desk.PlaceBrief(a.Game.Explored.Visit(c.At.Visit), c.At.Key, c.Page))
	return nil
}

func readOut(a *action.Action, c call.ReadOut) error {
	if err := mustBeAsShown(a, c.At, c.Stamp); err != nil {
		return err
	}
	return a.Game.ReadOut(a.Scene, c.At, c.Paragraph)
}

func bringOut(a *action.Action, c call.BringOut) error {
	if err := mustBeAsShown(a, c.At, c.Stamp); err != nil {
		return err
	}
	secret, _ := a.Game.Explored.Visit(c.At.Visit).Secret(c.At.Key, c.Feature)
	if secret.Hazard != nil {
		return springAt(a, c, *secret.Hazard)
	}
	foes, err := a.Game.BringOut(a.Scene, c.At, c.Feature)
	a.InScene = secret.Foes != nil || secret.Exit != nil
	if len(foes) > 0 {
		a.Scene.Whisper(odd.Numbers{Fact: chat.Line{Text: view.Referee.Crowd(foes)}})
	}
	return err
}

// springAt asks whom a hazard catches, unless only one is there.
func springAt(a *action.Action, c call.BringOut, h odd.Hazard) error {
	victims := a.Game.Explored.Expedition.Standing(&a.Game.World, c.At)
	if c.Who != nil {
		victims = action.Among(victims, c.Who)
	}
	switch {
	case len(victims) == 0:
		return check.Refusal("Nobody is there for it to catch.")
	case len(victims) > 1 && c.Who == nil:
		c.Who = []odd.ID{call.Picked}
		some := call.Menu("Who?", chat.Either, c, a.Creatures().Choices(victims))
		some.Several = true
		c.Who = victims.IDs()
		return action.Question{
			Text:    chat.Textf("%s\nWho is caught?", view.Referee.Hazard(h)),
			Menus:   []chat.Menu{some},
			Buttons: []chat.Button{call.Button("Everyone there", chat.Either, c)},
		}
	}
	return a.Game.Threaten(a.Scene, h, victims, a.User, a.Terms())
}

func fetchHidden(a *action.Action, c call.FetchHidden) error {
	return a.Game.Explored.FetchHidden(a.Scene, c.At)
}
