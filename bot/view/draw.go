package view

import (
	"oddbot/bot/chat"
	"oddbot/rules/dice"
)

// Draws shows the results from one random table, each with its roll.
func Draws(table string, drawn []dice.Drawn) chat.Text {
	title := chat.Textf("**%s**", table)
	if len(drawn) == 1 {
		return chat.Lines(chat.Join(": ", title, drawRoll(drawn[0])), chat.Prose(drawn[0].Text))
	}
	return chat.Lines(title, chat.Lines(Each(drawn, func(d dice.Drawn) chat.Text {
		return "- " + chat.Join(": ", drawRoll(d), chat.Prose(d.Text))
	})...))
}

// drawRoll leaves out the roll of a table with one row, such as one that only names its columns.
func drawRoll(d dice.Drawn) chat.Text {
	if d.Roll.Formula.Largest() == 1 {
		return ""
	}
	return Roll(d.Roll)
}

// DrawnWords is the results alone, which tell nothing of their table.
func DrawnWords(drawn []dice.Drawn) chat.Text {
	return chat.Lines(Each(drawn, func(d dice.Drawn) chat.Text { return chat.Prose(d.Text) })...)
}
