package tables

import (
	"encoding/json"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// StartTable is the one command that gives a thread a table of its own.
const StartTable = "table start"

var (
	tableModeOption = action.ChoiceOption("mode", "With you as referee, or open: with none", action.Refereed, action.OpenPlay).Public()
)

func tableCommands() []action.Command {
	return []action.Command{
		{Name: StartTable, For: action.Newcomers, Help: "Become this channel's referee, or play without one", Options: []action.AnyOption{tableModeOption}, Run: startTable},
		action.Control(action.Newcomers, chooseMode),
	}
}

func startTable(a *action.Action) error {
	switch running := a.Table.Running(); {
	case a.Request.Guild == "":
		a.ToUser("A DM is an open table of your own: everything is yours to run. Begin with `/newchar`.")
	case running != "" && !a.Table.Seated(a.User):
		return action.Question{Text: chat.Textf("%s is the referee here. They can hand over with `/table referee`.", chat.Mention(running))}
	case tableModeOption.Of(a) == action.OpenPlay:
		if running != "" {
			if err := a.Confirm("Open the table", "With no referee, everyone can read this table’s secrets, past ones too."); err != nil {
				return err
			}
		}
		a.Table.Opener = a.User
		a.Table.Open, a.Table.Referees = true, nil
		a.ToTable("This is an **open table**: there is no referee, and anyone may do what a referee does.")
		a.Offer(call.NewCharacterButton())
	case running != "":
		a.ToUser("You are already a referee here.")
	default:
		a.Table.Open, a.Table.Referees = false, []odd.Player{a.User}
		a.ToTable("%s is the **referee** of this table. Players, roll a character with `/newchar`.", chat.Mention(a.User))
		a.Offer(call.NewCharacterButton())
	}
	return nil
}

// chooseMode starts the table, and then carries out the command that raised the question.
func chooseMode(a *action.Action, chosen call.ChooseMode) error {
	var then chat.Call
	if err := json.Unmarshal([]byte(chosen.Then), &then); err != nil {
		return err
	}
	if a.Table.Running() == "" && !a.IsOpen() {
		if err := startTable(a); err != nil {
			return err
		}
		a.Public.Buttons = nil
	}
	a.Outcome.Next = &then
	return nil
}
