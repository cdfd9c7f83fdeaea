package command

import (
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
)

var helpOption = lineOption("topic", "A part of play, or a command").suggesting(func(_ *Action, typed string) []chat.Choice {
	return helpTopics().suggest(typed)
})

func helpCommands() []Command {
	return []Command{{Name: "help", Looks: true, Help: "First steps, and every command", Options: []AnyOption{helpOption}, Run: help}}
}

const firstSteps chat.Text = "**To play:** `/newchar` rolls a character. Then `/save`, `/attack` and `/sheet` do most of it, and the next step is usually a button.\n" +
	"**To referee:** `/table start`, then `/foe add` for a fight, `/expedition start` for a site, or `/travel` for a journey. `/undo` takes anything back.\n" +
	"**Alone:** DM me, or use `/table start mode:open`.\n" +
	"-# *Into the Odd* is by Chris McDowall, under CC BY-NC-SA 3.0. Travel is adapted from *Low Fantasy Gaming* and *Tales of Argosa* by Stephen J. Grodzicki."

func helpTopics() picker[string] {
	var names, commands []string
	for _, t := range topics {
		names = append(names, t.name)
		for _, c := range t.typed() {
			commands = append(commands, c.Name)
		}
	}
	return named(append(names, commands...)...).orElse("There is no topic or command called “%s”. A bare /help lists the topics.")
}

func help(a *Action) error {
	all := helpTopics()
	a.private.Menus = []chat.Menu{menu("The commands for…", chat.Lasting, call("help"), helpOption, all.choices(all.things[:len(topics)]))}
	if !helpOption.given(a) {
		a.private.Card = &chat.Card{Title: "oddbot runs Into the Odd", Text: firstSteps}
		return nil
	}
	name, err := all.one(a, helpOption)
	if err != nil {
		return err
	}
	a.private.Card = &chat.Card{Title: chat.Escape(name)}
	if i := slices.IndexFunc(topics, func(t topic) bool { return t.name == name }); i >= 0 {
		a.private.Card.Text = chat.Lines(view.Each(topics[i].typed(), func(c Command) chat.Text { return c.headline() })...)
	} else {
		a.private.Card.Text = chat.Lines(byName[name].headline(), byName[name].optionLines())
	}
	return nil
}

func (c *Command) headline() chat.Text {
	return chat.Textf("`/%s` %s", chat.Text(c.Name), c.spec("").Help)
}

func (c *Command) optionLines() chat.Text {
	return chat.Lines(view.Each(c.spec("").Options, optionLine)...)
}

func optionLine(o chat.OptionSpec) chat.Text {
	line := chat.Textf("- `%s` %s", chat.Text(o.Name), o.Help)
	if len(o.Choices) > 0 {
		line += chat.Textf(" (%s)", strings.Join(o.Choices, ", "))
	}
	if o.Required {
		line += ". Required."
	}
	return line
}

// Reference is the manual's page of every command.
func Reference() string {
	parts := []chat.Text{"# Commands", "Made from the declarations by `go test ./bot/command -update`."}
	for _, t := range topics {
		parts = append(parts, chat.Textf("## %s", t.name))
		for _, c := range t.typed() {
			parts = append(parts, c.headline(), c.optionLines())
		}
	}
	return string(chat.Join("\n\n", parts...)) + "\n"
}
