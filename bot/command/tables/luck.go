package tables

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/dice"
	"oddbot/rules/oracle"
)

var (
	questionOption = action.LineOption("question", "What you are leaving to chance")
	oddsOption     = action.ChoiceOption("odds", "For a yes or no answer: how likely a yes is", oracle.Likelihoods...)
)

func luckCommands() []action.Command {
	return []action.Command{{
		Name: "luck", Help: "Roll a secret Luck d6, sent to you by DM. Give odds for a yes or no answer", For: action.Referees,
		Options: []action.AnyOption{questionOption, oddsOption}, Run: luck,
	}}
}

func luck(a *action.Action) error {
	question := chat.Escape(questionOption.Of(a))
	if !oddsOption.Given(a) {
		sendLuck(a, chat.Lines(question, plainLuck(a)))
		return nil
	}
	answer := oracle.Ask(a.Scene, oddsOption.Of(a))
	text := chat.Lines(question, view.Oracle(answer))
	if !a.IsOpen() {
		sendLuck(a, text)
		return nil
	}
	a.ToTable("%s", text)
	if answer.Twist != "" {
		a.Offer(call.Button("Draw an idea", chat.Again, call.Draw{Table: "Spark"}))
	}
	return nil
}

func plainLuck(a *action.Action) chat.Text {
	roll := dice.D6.Formula().Roll(a.Scene)
	omen := "bad"
	if roll.Total > 3 {
		omen = "good"
	}
	return chat.Textf("Luck: %s, %s for the party", view.Roll(roll), omen)
}

func sendLuck(a *action.Action, text chat.Text) {
	a.Secret = chat.Message{Text: text}
	if !a.IsSolo() {
		a.Secret.Offer(a.RevealButton("Reveal", text))
	}
	a.ByDM = true
}
