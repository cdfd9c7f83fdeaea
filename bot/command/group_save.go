package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
)

var restOption = flagOption("rest", "").unlisted()

func groupSaveCommands() []Command {
	return []Command{
		{Name: "group save", Internal: true, Run: answerGroupSave},
	}
}

func (a *Action) askEveryone(peril rules.Peril) error {
	if err := a.mustReferee(); err != nil {
		return err
	} else if d20RolledOption.given(a) {
		return odd.Refusal("Each player rolls their own Save, so leave out rolled.")
	}
	asked := a.game.Characters()
	save, err := a.game.AskSave(peril, asked, a.terms())
	if err != nil {
		return err
	}
	a.public = a.groupSaveMessage(*save)
	for _, c := range asked {
		a.public.Ping(c.Player)
	}
	return nil
}

func (a *Action) groupSaveMessage(save rules.GroupSave) chat.Message {
	m := chat.Message{Text: view.GroupSave(save, &a.game.World)}
	if len(save.Waiting(&a.game.World)) > 0 {
		m.Buttons = []chat.Button{
			button("Roll", chat.Lasting, call("group save", idOption.is(save.ID))).Styled(chat.Primary),
			button("Roll for the rest", chat.Lasting, call("group save", idOption.is(save.ID), restOption.is(true))),
		}
	}
	return m
}

func answerGroupSave(a *Action) error {
	if !restOption.of(a) {
		return a.rollGroupSave(idOption.of(a), func(c *odd.Creature) bool { return c.Player == a.user })
	} else if err := a.mustReferee(); err != nil {
		return err
	}
	return a.rollGroupSave(idOption.of(a), func(*odd.Creature) bool { return true })
}

func (a *Action) rollGroupSave(id odd.ID, rolls func(*odd.Creature) bool) error {
	var rolled odd.Creatures
	save, err := a.game.RollGroupSave(a.scene, id, func(c *odd.Creature) bool {
		if rolls(c) {
			rolled = append(rolled, c)
		}
		return rolls(c)
	})
	if err != nil {
		return err
	}
	a.refill(a.groupSaveMessage(save))
	a.record(chat.Lines(view.Each(rolled, func(c *odd.Creature) chat.Text { return view.Save(c.Name, save.Answers[c.ID]) })...), false)
	return nil
}
