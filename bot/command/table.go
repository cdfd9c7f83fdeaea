package command

import (
	"encoding/json"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

type tableMode string

const (
	refereed tableMode = "referee"
	openPlay tableMode = "open"
)

// StartTable is the one command that gives a thread a table of its own.
const StartTable = "table start"

var (
	tableModeOption = choiceOption("mode", "With you as referee, or open: with none", refereed, openPlay)
	thenOption      = carried[string]("then")
)

func tableCommands() []Command {
	return []Command{
		{Name: StartTable, Help: "Become this channel's referee, or play without one", Options: []AnyOption{tableModeOption}, Run: startTable},
		{Name: "choose mode", Internal: true, Run: chooseMode},
	}
}

func startTable(a *Action) error {
	switch running := a.table.Running(); {
	case a.Request.Guild == "":
		a.tell("A DM is an open table of your own: everything is yours to run. Begin with `/newchar`.")
	case running != "" && !a.table.Seated(a.user):
		return question{chat.Message{Text: chat.Textf("%s is the referee here. They can hand over with `/table referee`.", chat.Mention(running))}}
	case tableModeOption.of(a) == openPlay:
		if running != "" {
			if err := a.confirm("Open the table", "With no referee, everyone can read this table’s secrets, past ones too."); err != nil {
				return err
			}
		}
		a.table.Open, a.table.Referees = true, nil
		a.say("This is an **open table**: there is no referee, and anyone may do what a referee does.")
		a.offer(newcharButton())
	case running != "":
		a.tell("You are already a referee here.")
	default:
		a.table.Open, a.table.Referees = false, []odd.Player{a.user}
		a.say("%s is the **referee** of this table. Players, roll a character with `/newchar`.", chat.Mention(a.user))
		a.offer(newcharButton())
	}
	return nil
}

// askMode is the answer to a referee's command at a table that has not chosen how it plays.
func (a *Action) askMode() error {
	then, err := json.Marshal(a.Call)
	if err != nil || a.Request.Upload != nil {
		return odd.Refusal("That is for a referee, and this table has none yet. Use /table start, then send it again.")
	}
	choose := func(label string, mode tableMode) chat.Button {
		return button(label, chat.Either, call("choose mode", tableModeOption.is(mode), thenOption.is(string(then))))
	}
	return question{chat.Message{
		Text:    "That is for a referee, and this table has none yet. Are you the referee, or is this an open table, played without one?",
		Buttons: []chat.Button{choose("I’m the referee", refereed).Styled(chat.Primary), choose("Open table", openPlay)},
	}}
}

// chooseMode starts the table, and then carries out the command that raised the question.
func chooseMode(a *Action) error {
	var then chat.Call
	if err := json.Unmarshal([]byte(thenOption.of(a)), &then); err != nil {
		return err
	}
	if a.table.Running() == "" && !a.open() {
		if err := startTable(a); err != nil {
			return err
		}
		a.public.Buttons = nil
	}
	a.outcome.Next = &then
	return nil
}
