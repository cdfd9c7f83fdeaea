package characters

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var shareOption = action.FlagOption("share", "Show it to the whole table").Public()

func sheetCommands() []action.Command {
	return []action.Command{{Name: "sheet", For: action.Anyone, Help: "Show a character sheet", Run: showSheet,
		Options: []action.AnyOption{action.WhoOption.About("A character, or their player").Suggesting(action.SuggestAnyone), shareOption, action.PageOption}}}
}

func showSheet(a *action.Action) error {
	c, err := a.Anyone(action.WhoOption)
	if err != nil {
		return err
	}
	share := shareOption.Of(a)
	if c.IsFoe() && (!a.KnowsSecrets() || share && !c.Hidden) {
		seen := chat.Message{Text: view.Sightings([]odd.Sighting{a.Game.Sighting(c)})}
		if share {
			a.ShowTable(seen)
		} else {
			a.Private = seen
		}
		return nil
	}
	share = share && !c.IsFoe()
	cards := view.Sheet(odd.Know(c), a.Game.View(), a.Controls(c) && !share)
	if c.IsFoe() {
		cards = view.Referee.Sheet(c)
	}
	if share {
		a.ShowTable(chat.Message{Card: cards[0]})
		return nil
	}
	for _, item := range c.Items {
		if item.Truth != nil && a.Table.Seated(a.User) {
			cards[len(cards)-1].Text += "\n" + view.Small(chat.Textf("🔒 Only you know: the %s is the %s.", item.Name, item.Truth.Name))
		}
	}
	a.Call = a.Again(action.WhoOption.Is(call.Ref(c.ID))) // so that its pages stay this creature's
	controls := sheetControls(a, c)
	page := a.Pages(cards, controls.Buttons...)
	page.Menus = controls.Menus
	page.Panel = action.Panel{Command: a.Call.Command, Who: c.ID}
	a.Send(page)
	return nil
}
