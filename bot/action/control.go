package action

import (
	"oddbot/bot/chat"
)

// arg is an option with its value.
type arg struct{ name, value string }

// Again is the call that is being carried out, with more options set.
func (a *Action) Again(args ...arg) chat.Call {
	c := a.Call
	for _, arg := range args {
		c = c.With(arg.name, arg.value)
	}
	return c
}

// AgainButton makes the call again, with more options set.
func (a *Action) AgainButton(label string, life chat.Life, args ...arg) chat.Button {
	return chat.NewButton(label, life, a.Again(args...))
}

// AgainMenu makes the call again, with the pick in place of an option.
func (a *Action) AgainMenu(hint string, life chat.Life, fills AnyOption, choices []chat.Choice) chat.Menu {
	name := fills.declared().Name
	return chat.NewMenu(hint, life, a.Call.With(name, ""), name, choices)
}
