package command

import (
	"oddbot/bot/chat"
)

// arg is an option with its value, for a call that a control makes.
type arg struct{ name, value string }

// call names a command for a control to make. Empty values are left out.
func call(command string, args ...arg) chat.Call {
	if byName[command] == nil {
		panic("a control calls the unknown command " + command)
	}
	c := chat.Call{Command: command, Args: chat.Args{}}
	for _, a := range args {
		if a.value != "" {
			c.Args[a.name] = a.value
		}
	}
	return c
}

func button(label string, life chat.Life, c chat.Call) chat.Button {
	return chat.Button{Label: label, Control: chat.Control{Call: c, Life: life}}
}

// menu makes a call with the pick as one of its options.
func menu(hint string, life chat.Life, c chat.Call, fills AnyOption, choices []chat.Choice) chat.Menu {
	return chat.Menu{Hint: hint, Choices: choices, Option: fills.declared().Name, Control: chat.Control{Call: c, Life: life}}
}

// with is a call with more options set.
func with(c chat.Call, args ...arg) chat.Call {
	for _, a := range args {
		c = c.With(a.name, a.value)
	}
	return c
}
