package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/store"
)

var notationOption = newOption("dice", "Such as d20, 2d6+1, 4d6kh3 or 3#d8", chat.TextOption, dice.ParseRequest)

func rollCommands() []Command {
	return []Command{{Name: "roll", Looks: true, Help: "Roll any dice", Run: roll,
		Options: []AnyOption{notationOption.required(), reasonOption, hiddenOption.about("Only you and the referee see it")}}}
}

func roll(a *Action) error {
	request := notationOption.of(a)
	purpose := chat.Join("; ", chat.Escape(request.Comment), chat.Escape(reasonOption.of(a)))
	rolls := view.Each(request.Formulas, func(f dice.Formula) chat.Text { return view.Roll(f.Roll(a.scene)) })
	between := chat.Text(" ")
	if len(rolls) > 1 {
		between = "\n"
	}
	text := chat.Lines(chat.Textf("**%s** rolls", a.Request.User.Name)+between+chat.Lines(rolls...), view.Small(purpose))
	if !hiddenOption.of(a) {
		a.say("%s", text)
		return nil
	}

	result := chat.Message{Text: text, Buttons: []chat.Button{a.revealButton("Reveal", text)}}
	if a.table.Seated(a.user) {
		a.secret = result
		return nil
	}
	a.say("**%s** makes a hidden roll.", a.Request.User.Name)
	if a.private = result; a.table.Running() != "" {
		a.secret = result
	} else {
		a.Draft.Record(store.Entry{At: a.Draft.Now, By: a.user, Text: string(text), Secret: true, Only: a.user})
	}
	return nil
}
