package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var shareOption = flagOption("share", "Show it to the whole table")

func sheetCommands() []Command {
	return []Command{{Name: "sheet", Looks: true, Help: "Show a character sheet", Run: sheet,
		Options: []AnyOption{whoOption.about("A character, or their player").suggesting(suggestAnyone), shareOption}}}
}

func sheet(a *Action) error {
	c, err := a.anyone(whoOption)
	if err != nil {
		return err
	}
	share := shareOption.of(a)
	if c.IsFoe() && (!a.referee() || share && !c.Hidden) {
		seen := chat.Message{Text: view.Sightings([]odd.Sighting{c.Sighting()})}
		if share {
			a.show(seen)
		} else {
			a.private = seen
		}
		return nil
	}
	share = share && !c.IsFoe()
	who := whoOption.is(ref(c.ID))
	var buttons []chat.Button
	for _, ability := range odd.Abilities {
		if a.controls(c) && !c.Dead() {
			buttons = append(buttons, button(string(ability)+" Save", chat.Lasting, call("save", who, abilityOption.is(ability))))
		}
	}
	cards := view.Sheet(c, a.game.Creatures, a.controls(c) && !share)
	if share {
		a.show(chat.Message{Card: cards[0], Buttons: buttons})
		return nil
	}
	for _, item := range c.Items {
		if item.Truth != nil && a.table.Seated(a.user) {
			cards[len(cards)-1].Text += "\n" + view.Small(chat.Textf("For your eyes: the %s is the %s.", item.Name, item.Truth.Name))
		}
	}
	a.send(a.pages(cards, call("sheet", who), buttons...))
	return nil
}
