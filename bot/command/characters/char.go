package characters

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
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
		{Name: "char switch", Help: "Choose which of your characters you play by default", Options: []action.AnyOption{action.WhoOption.Required().About("One of your characters, or a hireling to take over")}, Run: switchChar},
		{Name: "char away", Help: "Sit a character out, or bring them back", Options: []action.AnyOption{anyWhoOption}, Run: away},
		{Name: "char assign", Help: "Hand a character to another player", Options: []action.AnyOption{assignOption.Required(), action.WhoOption}, Run: assign},
		{Name: "char retire", Help: "Take a character out of play", Options: []action.AnyOption{anyWhoOption, eraseOption}, Run: retire},
		action.Control(action.Players, offerHeirs),
	}
}

func heirs(a *action.Action) action.Picker[*odd.Creature] {
	p := a.Creatures().OrElse("You have nobody here called “%s”. /char assign hands a character over.")
	p.Things = a.Game.Heirs(a.Asker())
	return p
}

func offerHeirs(a *action.Action, _ call.TakeOver) error {
	heirs := heirs(a).Where(func(c *odd.Creature) bool { return c.IsCharacter() || c.Kind == odd.Hireling })
	switch len(heirs.Things) {
	case 0:
		return check.Refusal("You have no companion or hireling to take over. /newchar rolls someone new.")
	case 1:
		a.Call = call.Of(call.PlayAs{Who: heirs.Things[0].ID, Confirmed: true})
		return switchChar(a)
	}
	a.Private = chat.Message{Text: "Who will you play?", Menus: []chat.Menu{call.Menu("Take over…", chat.Once, call.PlayAs{Who: call.Picked, Confirmed: true}, heirs.Choices(heirs.Things))}}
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
	a.Game.PlayAs(a.Asker(), c, action.ConfirmedOption.Of(a))
	a.ToTable("%s now plays **%s**.", chat.Mention(a.Asker()), c.Name)
	if action.ConfirmedOption.Of(a) {
		a.Public.Card = view.Sheet(odd.Know(c), a.Game.View(), false)[0]
		a.Afterwards = finishingTouches(c)
	}
	return nil
}

func away(a *action.Action) error {
	c, err := action.Alive(a.Member())
	if err == nil {
		a.Game.SitOut(a.Scene, c)
	}
	return err
}

func assign(a *action.Action) error {
	c, err := a.Who()
	if err != nil {
		return err
	}
	to := assignOption.Of(a)
	if a.Draft.KeepsOut(to) {
		return check.Refusal("They have been removed from this table, and can't play here.")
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
	if !eraseOption.Of(a) {
		a.Game.Retire(a.Scene, group, rules.Retired)
		return nil
	}
	a.Call = a.Again(action.WhoOption.Is(call.Ref(c.ID)))
	if err := a.Confirm("Erase", chat.Textf("Erase **%s**, with all that is on the sheet?", view.Names(group.Names()))); err != nil {
		return err
	}
	a.Game.Erase(a.Scene, group)
	return nil
}
