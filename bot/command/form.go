package command

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
)

func formCommands() []action.Command {
	// The form holds only what its user has seen or written, and its rights are checked when it is sent.
	return []action.Command{action.Control(action.Anyone, func(a *action.Action, c call.FixForm) error { return a.Reopen(c.Form) })}
}
