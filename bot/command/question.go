package command

import (
	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// ask answers with a form, and nothing else.
func (a *Action) ask(title string, life chat.Life, c chat.Call, fields ...chat.Field) {
	a.outcome.Form = &chat.Form{Title: title, Fields: fields, Control: chat.Control{Call: c, Life: life}}
}

// question is a refusal that offers a way on. Like any error, it changes nothing.
type question struct{ chat.Message }

func (q question) Error() string { return q.Text.Plain() }

// draftOption is what was typed in a form that was refused.
var draftOption = carried[string]("draft")

// fixIt is the refusal of a form, with a button that opens it again as it was.
func fixIt(err error, reopen chat.Call) error {
	m := explain(err)
	m.Buttons = []chat.Button{button("Fix it", chat.Again, reopen)}
	return question{m}
}

// confirm is the question that carries the call out again, confirmed, or nil if this is that second time.
func (a *Action) confirm(label string, text chat.Text) error {
	if confirmedOption.of(a) {
		return nil
	}
	return confirmation(a.Call, label, text)
}

func confirmation(c chat.Call, label string, text chat.Text) question {
	return warning(with(c, confirmedOption.is(true)), label, text)
}

// warning is a question with one button that makes a call, and one that cancels.
func warning(then chat.Call, label string, text chat.Text) question {
	return question{chat.Message{Text: text, Buttons: []chat.Button{button(label, chat.Either, then).Styled(chat.Danger), cancelButton()}}}
}

func cancelButton() chat.Button { return button("Cancel", chat.Either, call("dismiss")) }

// request posts a player's wish for the referee to allow, which makes the call as the referee's own.
func (a *Action) request(wish chat.Text, c chat.Call) error {
	if a.table.Running() == "" {
		return a.askMode()
	}
	asker := a.Request.User.Name
	if own := a.game.Character(a.user); own != nil {
		asker = own.Name
	}
	a.show(chat.Message{
		Text:  chat.Textf("**%s** asks to %s. %s?", asker, wish, chat.Mention(a.table.Running())),
		Pings: []odd.Player{a.table.Running()},
		Buttons: []chat.Button{
			button("Allow", chat.Either, with(c, allowedOption.is(true))).Styled(chat.Primary),
			button("Not now", chat.Either, call("decline", textOption.is(wish))),
		},
	})
	return nil
}

// allowedOption marks a call that only a referee may make, whatever its command.
var allowedOption = flagOption("allowed", "").unlisted()

func questionCommands() []Command {
	return []Command{
		{Name: "dismiss", Internal: true, Run: func(a *Action) error {
			// In place of the question, which would otherwise go on looking open.
			a.send(Reply{To: User, Message: chat.Message{Text: "Cancelled. Nothing was changed."}, Replaces: true})
			return nil
		}},
		{Name: "decline", Internal: true, Referee: true, Run: func(a *Action) error {
			a.show(chat.Message{Text: chat.Textf("**Not now**, says the referee.\n-# The wish was to %s.", textOption.of(a))})
			return nil
		}},
	}
}
