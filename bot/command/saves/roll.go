package saves

import (
	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/store"
)

var notationOption = action.NewOption("dice", "Such as d20, 2d6+1, 4d6kh3, (d6+2)/2 or 3#d8", chat.TextOption, dice.ParseRequest).Public()

func rollCommands() []action.Command {
	return []action.Command{{Name: "roll", For: action.Anyone, Help: "Roll any dice", Run: roll,
		Options: []action.AnyOption{notationOption.Required(), reasonOption, action.HiddenOption.About("Only you and the referee see it")}}}
}

func roll(a *action.Action) error {
	request := notationOption.Of(a)
	purpose := chat.Join("; ", chat.Escape(request.Comment), chat.Escape(reasonOption.Of(a)))
	if request.Divides() {
		purpose = chat.Join(" · ", purpose, "Division rounds down.")
	}
	rolls := view.Each(request.Formulas, func(f dice.Formula) chat.Text { return view.Roll(f.Roll(a.Scene)) })
	between := chat.Text(" ")
	if len(rolls) > 1 {
		between = "\n"
	}
	text := chat.Lines(chat.Textf("**%s** rolls", a.Request.User.Name)+between+chat.Lines(rolls...), view.Small(purpose))
	if !action.HiddenOption.Of(a) {
		a.ToTable("%s", text)
		return nil
	}

	result := chat.Message{Text: text, Buttons: []chat.Button{a.RevealButton("Reveal", text)}}
	if a.Table.Seated(a.User) {
		a.Secret = result
		return nil
	}
	a.ToTable("**%s** makes a hidden roll.", a.Request.User.Name)
	a.Private = result
	if a.Table.Running() != "" {
		a.Secret = result
	} else {
		a.Draft.Record(store.Entry{At: a.Draft.Now, By: a.User, Text: string(text), Secret: true, Only: a.User})
	}
	return nil
}
