package characters

import (
	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

var (
	assignOption = action.UserOption("to", "Their new player").Public()
	eraseOption  = action.FlagOption("erase", "Delete the sheet too").Public()

	anyWhoOption = action.WhoOption.Suggesting(func(a *action.Action, typed string) []chat.Choice {
		return a.Creatures().Where(a.Controls).Suggest(typed)
	})
)

func charCommands() []action.Command {
	return []action.Command{
		{Name: "char switch", Help: "Choose whom you play by default", Options: []action.AnyOption{action.WhoOption.Required().About("One of yours, or a hireling to take over")}, Run: switchChar},
		{Name: "char away", Help: "Sit a character out, or bring them back", Options: []action.AnyOption{anyWhoOption}, Run: away},
		{Name: "char assign", Help: "Hand a character to another player", Options: []action.AnyOption{assignOption.Required(), action.WhoOption}, Run: assign},
		{Name: "char retire", Help: "Take a character out of play", Options: []action.AnyOption{anyWhoOption, eraseOption}, Run: retire},
		action.Control(action.Players, offerHeirs),
	}
}

// heirs is whom the user could play next: their own, and with no character of their own any hireling.
func heirs(a *action.Action) action.Picker[*odd.Creature] {
	playing := a.Game.Character(a.Asker())
	bereft := playing == nil || !playing.IsCharacter()
	return a.Creatures().Where(func(c *odd.Creature) bool {
		return c.InPlay() && !c.IsFoe() && (c.Player == a.Asker() || bereft && c.Kind == odd.Hireling)
	}).OrElse("You have nobody here called “%s”. /char assign hands a character over.")
}

func offerHeirs(a *action.Action, _ call.TakeOver) error {
	heirs := heirs(a).Where(func(c *odd.Creature) bool { return c.IsCharacter() || c.Kind == odd.Hireling })
	switch len(heirs.Things) {
	case 0:
		return odd.Refusal("You have no companion or hireling to take over. /newchar rolls someone new.")
	case 1:
		a.Call = call.Of(call.PlayAs{Who: heirs.Things[0].ID, Confirmed: true})
		return switchChar(a)
	}
	a.Private = chat.Message{Text: "Whom will you play?", Menus: []chat.Menu{call.Menu("Take over…", chat.Once, call.PlayAs{Who: call.Picked, Confirmed: true}, heirs.Choices(heirs.Things))}}
	return nil
}

func switchChar(a *action.Action) error {
	c, err := heirs(a).One(a, action.WhoOption)
	if err != nil {
		return err
	}
	if err := a.MayHarm(action.Wish("take over %s"), c); err != nil {
		return err
	}
	// Someone who steps into a dead explorer's boots is an explorer.
	playing := a.Game.Character(a.Asker())
	if c.Kind == odd.Hireling && (playing == nil || !playing.IsCharacter()) || c.Kind == odd.Companion && action.ConfirmedOption.Of(a) {
		c.Kind, c.Career.Master = odd.Explorer, ""
	}
	c.Player = a.Asker()
	a.Game.Activate(c)
	if a.ToTable("%s now plays **%s**.", chat.Mention(a.Asker()), c.Name); action.ConfirmedOption.Of(a) {
		a.Public.Card = view.Sheet(c, a.Game.Creatures, false)[0]
		a.Offer(renameButton(c))
	}
	return nil
}

func away(a *action.Action) error {
	c, err := action.Alive(a.Member())
	if err != nil {
		return err
	}
	leaving, group := c.Present(), a.Game.Creatures.WithFollowers(c)
	for _, member := range group {
		member.Away, member.Retired, member.Fled = leaving, false, false
	}
	if leaving {
		a.ToTable("Sitting out: **%s**. `/char away` brings them back.", view.Names(group.Names()))
	} else {
		a.ToTable("Back with the party: **%s**.", view.Names(group.Names()))
	}
	return nil
}

func assign(a *action.Action) error {
	c, err := a.Who()
	if err != nil {
		return err
	}
	to := assignOption.Of(a)
	if a.Draft.KeepsOut(to) {
		return odd.Refusal("They have been removed from this table, and can play nobody here.")
	}
	a.Game.Assign(a.Scene, c, to)
	return nil
}

func retire(a *action.Action) error {
	c, err := a.Member()
	if err != nil {
		return err
	}
	group := a.Game.Creatures.WithFollowers(c)
	if eraseOption.Of(a) {
		a.Game.Remove(group...)
		a.ToTable("Gone from the table: **%s**.", view.Names(group.Names()))
		return nil
	}
	for _, member := range group {
		member.Retired = true
	}
	a.ToTable("Retired: **%s**. The sheet is kept, and `/char away` calls them back.", view.Names(group.Names()))
	return nil
}
