package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

var (
	questionOption = lineOption("question", "What you are leaving to chance")
	noteOption     = proseOption("text", "What to remember", odd.MaxText)
)

func secretCommands() []Command {
	return []Command{
		{Name: "luck", Help: "Roll a hidden d6, sent to you by DM", Referee: true, Options: []AnyOption{questionOption}, Run: luck},
		{Name: "note", Help: "Put a secret note in the journal", Referee: true, Options: []AnyOption{noteOption.required()}, Run: note},
		// The button is only ever shown to those who may read the secret, so it asks for no more.
		{Name: "reveal", Internal: true, Run: reveal},
		{Name: "details", Looks: true, Internal: true, Referee: true, Run: func(a *Action) error { a.tell("%s", textOption.of(a)); return nil }},
	}
}

func luck(a *Action) error {
	roll := dice.D6.Formula().Roll(a.scene)
	omen := "bad"
	if roll.Total > 3 {
		omen = "good"
	}
	text := chat.Lines(chat.Escape(questionOption.of(a)), chat.Textf("Luck: %s, %s for the party", view.Roll(roll), omen))
	a.secret, a.byDM = chat.Message{Text: text, Buttons: []chat.Button{a.revealButton("Reveal", text)}}, true
	return nil
}

// revealButton posts a secret just as it was rolled. A referee's own works only while they are one.
func (a *Action) revealButton(label string, text chat.Text) chat.Button {
	c := call("reveal", textOption.is(text))
	if a.table.Seated(a.user) {
		c = with(c, allowedOption.is(true))
	}
	return button(label, chat.Once, c)
}

func reveal(a *Action) error {
	a.say("%s", chat.Lines(textOption.of(a), view.Small(chat.Textf("Rolled in secret, and revealed by %s.", a.Request.User.Name))))
	return nil
}

func note(a *Action) error {
	label := chat.Text("Note")
	if a.game.Where != "" {
		label = chat.Textf("Note, at %s", a.game.Where)
	}
	a.confide("**%s:** %s", label, noteOption.of(a))
	if e := a.game.Explored.Expedition; e != nil {
		a.game.Explored.Visit(e.At.Visit).Annotate(e.At.Key, noteOption.of(a))
	}
	return nil
}
