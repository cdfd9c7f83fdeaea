package saves

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/odd"
)

func groupSaveCommands() []action.Command {
	return []action.Command{
		action.Control(action.Players, answerGroupSave),
	}
}

func askEveryone(a *action.Action, peril rules.Peril) error {
	if err := a.Must(action.Referees); err != nil {
		return err
	} else if action.D20RolledOption.Given(a) {
		return check.Refusal("Each player rolls their own Save, so leave out the option “rolled”.")
	}
	return a.Game.AskEveryone(a.Scene, peril, a.Terms())
}

// PutSaves shows each Save that an action has asked for, in a message of its own that pings whoever is to roll.
func PutSaves(a *action.Action) {
	for _, save := range a.Game.Saves {
		if !slices.Contains(action.Happened[rules.SaveAsked](a), rules.SaveAsked{ID: save.ID}) {
			continue
		}
		m := GroupSaveMessage(a, save)
		for _, c := range save.Waiting(&a.Game.World) {
			m.Ping(c.Player)
		}
		a.Record(view.Peril(odd.Know(save)), false)
		a.ShowTable(a.Public)
		a.Public = m
	}
}

// PutOpenSave shows again the oldest Save here that waits for the user, and reports whether there is one.
func PutOpenSave(a *action.Action) bool {
	for _, save := range a.Game.Saves {
		waits := slices.ContainsFunc(save.Waiting(&a.Game.World), func(c *odd.Creature) bool { return c.Player == a.User })
		if waits && (!save.Venue.Private || save.Venue == a.Venue) {
			a.ShowTable(GroupSaveMessage(a, save))
			return true
		}
	}
	return false
}

// GroupSaveMessage is a Save for everyone as it now stands.
func GroupSaveMessage(a *action.Action, save rules.GroupSave) chat.Message {
	m := chat.Message{Text: view.GroupSave(odd.Know(save), a.Game.View()), Asks: save.ID, Remains: view.Peril(odd.Know(save))}
	if len(save.Waiting(&a.Game.World)) > 0 {
		m.Buttons = []chat.Button{
			call.Button("Roll", chat.Lasting, call.GroupSave{ID: save.ID}).Styled(chat.Primary),
			call.Button("Roll for the rest", chat.Lasting, call.GroupSave{ID: save.ID, Rest: true}),
		}
	}
	return m
}

func answerGroupSave(a *action.Action, save call.GroupSave) error {
	if !save.Rest {
		return RollGroupSave(a, save.ID, func(c *odd.Creature) bool { return c.Player == a.User })
	}
	if a.Game.Asks(save.ID) {
		if err := a.AskReferee("have the Saves rolled for those who are not here", a.Call); err != nil {
			return err
		}
	}
	return RollGroupSave(a, save.ID, func(*odd.Creature) bool { return true })
}

// RollGroupSave rolls for those who pass a test, and brings the Save's message up to date.
func RollGroupSave(a *action.Action, id odd.ID, rolls func(*odd.Creature) bool) error {
	save, rolled, err := a.Game.RollGroupSave(a.Scene, id, rolls)
	if err != nil {
		return err
	}
	a.Refill(GroupSaveMessage(a, save))
	a.Record(chat.Lines(view.Each(rolled, func(c *odd.Creature) chat.Text { return view.Save(c.Name, save.Answers[c.ID]) })...), false)
	return nil
}
