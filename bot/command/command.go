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

// groups says what each first word of a two-word command is about.
var groups = map[string]string{
	"arcana":     "Use, identify and hand out Arcana",
	"char":       "Change a character",
	"company":    "Run a Company",
	"expedition": "Explore a site",
	"fight":      "Keep the order of a fight",
	"foe":        "The referee's monsters",
	"item":       "Gear and loot",
	"pack":       "The referee's own monsters, tables and sites",
	"table":      "This channel's game",
}

// topic is the commands for one part of play.
type topic struct {
	name     string
	commands []Command
}

var (
	topics []topic
	byName = map[string]*Command{}
)

// Handlers look commands up, so the list cannot be a plain initialiser.
func init() {
	topics = []topic{
		{"Characters", slices.Concat(newcharCommands(), sheetCommands(), charCommands(), editCommands(), transferCommands())},
		{"Saves and dice", slices.Concat(saveCommands(), rollCommands(), oddsCommands())},
		{"Fights", slices.Concat(attackCommands(), harmCommands(), foeCommands(), fightCommands(), foesTurnCommands())},
		{"Arcana", arcanaCommands()},
		{"Gear and coin", slices.Concat(itemCommands(), moneyCommands())},
		{"Expeditions", slices.Concat(expeditionCommands(), moveCommands(), placeCommands(), wanderCommands())},
		{"Journeys", travelCommands()},
		{"Campaigns", slices.Concat(campaignCommands(), companyCommands(), battleCommands())},
		{"Your own material", packCommands()},
		{"The table", slices.Concat(tableCommands(), secretCommands(), journalCommands(), undoCommands(), exportCommands(),
			privacyCommands(), lookupCommands(), helpCommands(), timerCommands())},
	}
	for _, t := range topics {
		for i := range t.commands {
			byName[t.commands[i].Name] = &t.commands[i]
		}
	}
}

// typed lists the commands of a topic that people can type.
func (t topic) typed() []Command {
	return slices.DeleteFunc(slices.Clone(t.commands), func(c Command) bool { return c.Internal })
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
