// Package action is what a command's handler works with: its options, the pickers that resolve names, rights and replies.
package action

import (
	"maps"
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
)

// Command is declared once. Registration, rights, option checks, /help and the reference all come from this.
type Command struct {
	Name    string // "save", or "foe add" within a group
	Help    string // empty for what only a button, a menu, a form or the timer calls
	Options []AnyOption
	For     Right
	// InScene is set if what the table is told belongs on the board.
	InScene bool
	// OnMessage is set on a command of the context menu of chat messages. Its Name is its label there, and it has no Help.
	OnMessage bool
	Run       func(*Action) error
}

// Control declares a command that nobody types, and whose handler takes its call as a Go value.
func Control[C call.Call](who Right, run func(*Action, C) error) Command {
	var kind C
	return Command{Name: call.Name(kind), For: who, Run: func(a *Action) error {
		own := maps.Clone(a.Call.Args)
		maps.DeleteFunc(own, func(name, _ string) bool { return isCommon(name) })
		c, err := call.Read[C](own)
		if err != nil {
			return ErrPassed
		}
		return run(a, c)
	}}
}

// SceneControl is a Control that is InScene.
func SceneControl[C call.Call](who Right, run func(*Action, C) error) Command {
	c := Control(who, run)
	c.InScene = true
	return c
}

// Typed reports whether people can type the command.
func (c *Command) Typed() bool { return c.Help != "" }

func (c *Command) Spec(name string) chat.Spec {
	spec := chat.Spec{Name: name, Help: c.Help}
	if c.For == Referees {
		spec.Help += " (referee)"
	}
	for _, o := range c.Options {
		if d := o.declared(); !d.internal {
			spec.Options = append(spec.Options, d.OptionSpec)
		}
	}
	return spec
}

func (c *Command) option(name string) *declaration {
	for _, o := range c.Options {
		if d := o.declared(); d.Name == name {
			return &d
		}
	}
	return nil
}

// Topic is the commands for one part of play.
type Topic struct {
	Name     string
	Commands []Command
}

// NewTopic gathers the commands of several files.
func NewTopic(name string, files ...func() []Command) Topic {
	t := Topic{Name: name}
	for _, commands := range files {
		t.Commands = append(t.Commands, commands()...)
	}
	return t
}

// Typed lists the commands of a topic that people can type.
func (t Topic) Typed() []Command {
	return slices.DeleteFunc(slices.Clone(t.Commands), func(c Command) bool { return !c.Typed() })
}

// Takes reports whether a control can give the command an option.
func (c *Command) Takes(name string) bool { return c.option(name) != nil || isCommon(name) }
