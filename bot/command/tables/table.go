package tables

import (
	"encoding/json"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/store"
)

// StartTable is the one command that gives a thread a table of its own.
const StartTable = "table start"

var (
	tableModeOption = action.ChoiceOption("mode", "Referee: you run the game. Open: there is no referee, and the bot runs it", action.Refereed, action.OpenPlay).Public()
)

func tableCommands() []action.Command {
	return []action.Command{
		{Name: StartTable, For: action.Newcomers, Help: "Become this channel's referee, or play without one", Options: []action.AnyOption{tableModeOption}, Run: startTable},
		action.Control(action.Newcomers, chooseMode),
	}
}

func startTable(a *action.Action) error {
	if err := settleWhoRuns(a); err != nil {
		return err
	}
	a.ToUser("%s", view.Barriers(a.Request.Barriers))
	return nil
}

func settleWhoRuns(a *action.Action) error {
	running := a.Table.Running()
	switch {
	case a.Request.Guild == "":
		a.ToUser("A DM is an open table of your own: I run the game, and you can overrule me. Begin with `/play`, or with `/newchar`.")
		return nil
	case running != "" && !a.Table.Seated(a.Asker()):
		return action.Question{Text: chat.Textf("%s is the referee here. They can hand over with `/table referee`.", chat.Mention(running))}
	}
	if err := maySplitOff(a); err != nil {
		return err
	}
	switch {
	case tableModeOption.Of(a) == action.OpenPlay:
		return openTable(a)
	case running != "":
		a.ToUser("You are already a referee here.")
		return nil
	}
	if err := mayClaim(a, "become this table’s referee", action.Refereed); err != nil {
		return err
	}
	seat(a, a.Asker())
	a.ToTable("%s is the **referee** of this table. Players, join with `/play`, or roll a character with `/newchar`.", chat.Mention(a.Asker()))
	a.Offer(call.NewCharacterButton())
	return nil
}

func openTable(a *action.Action) error {
	var err error
	switch {
	case a.Table.Open:
		return check.Refusal("This is already an open table. Join with /newchar.")
	case a.Table.Running() == "":
		err = mayClaim(a, "play here with no referee, as an open table", action.OpenPlay)
	default:
		err = a.Confirm("Open the table", "With no referee, every player can read this table’s secrets, past ones too.")
	}
	if err != nil {
		return err
	}
	seat(a)
	a.Table.Opener = a.Asker()
	a.ToTable("This is an **open table**: I run the game, and any player may overrule me as a referee would. Join with `/play`.")
	a.Offer(call.NewCharacterButton())
	return nil
}

// mayClaim asks the players before a stranger decides how their table is run, or anyone takes the rights that they share.
func mayClaim(a *action.Action, wish chat.Text, mode action.Mode) error {
	switch {
	case a.Request.Manager:
		return nil
	case a.Table.Vacant:
		return action.ErrVacant
	case a.Plays(a.User) && !a.Table.Open:
		return nil
	}
	return a.AskPlayers(wish, call.Of(call.StartTable{Mode: string(mode)}))
}

// maySplitOff keeps a thread where its parent's table has played from anyone but those who run that table.
func maySplitOff(a *action.Action) error {
	if a.Request.Parent == "" || a.Draft.Exists() || string(a.Draft.ID) != string(a.Request.Channel) {
		return nil
	}
	parent := action.New(action.Input{Request: a.Request, Draft: a.Draft.Beside(store.TableID(a.Request.Parent))})
	if parent.Table.Thread(string(a.Request.Channel)) == nil || parent.Must(action.Deciders) == nil {
		return nil
	}
	return action.Question{Text: chat.Textf("The table of %s plays in this thread, and only its referee can split the thread off. "+
		"For a game of your own, start a new thread.", chat.Link(a.Request.Parent))}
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
