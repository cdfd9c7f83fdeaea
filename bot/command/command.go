// Package command declares the commands and carries them out. It knows no connection:
// it takes a call and a draft of a table, and gives back a changed draft and what to say.
package command

import (
	"slices"
	"strings"

	"oddbot/bot/chat"
)

// Command is declared once. Registration, option checks, /help and the reference all come from this.
type Command struct {
	Name    string // "save", or "foe add" within a group
	Help    string
	Options []AnyOption
	Referee bool // only a referee may use it
	// Internal is for what only a button, a menu, a form or the timer calls.
	Internal bool
	// Looks promises that the Game is not changed, which saves comparing it. The practice table checks the promise.
	Looks bool
	Run   func(*Action) error
}

// Specs describes every command that people can type.
func Specs() (specs []chat.Spec) {
	for _, t := range topics {
		for _, c := range t.typed() {
			first, second, grouped := strings.Cut(c.Name, " ")
			if !grouped {
				specs = append(specs, c.spec(first))
				continue
			}
			i := slices.IndexFunc(specs, func(s chat.Spec) bool { return s.Name == first })
			if i < 0 {
				i, specs = len(specs), append(specs, chat.Spec{Name: first, Help: groups[first]})
			}
			specs[i].Subs = append(specs[i].Subs, c.spec(second))
		}
	}
	return specs
}

func (c *Command) spec(name string) chat.Spec {
	spec := chat.Spec{Name: name, Help: c.Help}
	if c.Referee {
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
