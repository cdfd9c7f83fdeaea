package command

import (
	"slices"
	"strings"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
)

var helpOption = action.LineOption("topic", "A part of play, or a command").Suggesting(func(_ *action.Action, typed string) []chat.Choice {
	return helpTopics().Suggest(typed)
})

func helpCommands() []action.Command {
	return []action.Command{{Name: "help", For: action.EvenRemoved, Help: "First steps, and every command", Options: []action.AnyOption{helpOption}, Run: help}}
}

const firstSteps chat.Text = "**To play:** `/newchar` rolls a character. Then `/save`, `/attack` and `/sheet` do most of it, and the next step is usually a button.\n" +
	"**To referee:** `/table start`, then `/foe add` for a fight, `/expedition start` for a site, or `/travel` for a journey. `/undo` takes anything back.\n" +
	"**Alone:** DM me, or use `/table start mode:open`.\n" +
	"-# *Into the Odd* is by Chris McDowall, under CC BY-NC-SA 3.0. Travel is adapted from *Low Fantasy Gaming* and *Tales of Argosa* by Stephen J. Grodzicki."

func helpTopics() action.Picker[string] {
	var names, commands []string
	for _, t := range topics {
		names = append(names, t.Name)
		for _, c := range t.Typed() {
			commands = append(commands, c.Name)
		}
	}
	return action.FromNames(append(names, commands...)...).OrElse("There is no topic or command called “%s”. A bare /help lists the topics.")
}

func help(a *action.Action) error {
	all := helpTopics()
	a.Private.Menus = []chat.Menu{call.Menu("The commands for…", chat.Lasting, call.Help{Topic: call.Picked}, all.Choices(all.Things[:len(topics)]))}
	if !helpOption.Given(a) {
		a.Private.Card = &chat.Card{Title: "oddbot runs Into the Odd", Text: firstSteps}
		return nil
	}
	name, err := all.One(a, helpOption)
	if err != nil {
		return err
	}
	a.Private.Card = &chat.Card{Title: chat.Escape(name)}
	if i := slices.IndexFunc(topics, func(t action.Topic) bool { return t.Name == name }); i >= 0 {
		a.Private.Card.Text = chat.Lines(view.Each(topics[i].Typed(), headline)...)
	} else {
		a.Private.Card.Text = chat.Lines(headline(*byName[name]), optionLines(*byName[name]))
	}
	return nil
}

func headline(c action.Command) chat.Text {
	return chat.Textf("`/%s` %s", chat.Text(c.Name), c.Spec("").Help)
}

func optionLines(c action.Command) chat.Text {
	return chat.Lines(view.Each(c.Spec("").Options, optionLine)...)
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
		parts = append(parts, chat.Textf("## %s", t.Name))
		for _, c := range t.Typed() {
			parts = append(parts, headline(c), optionLines(c))
		}
	}
	return string(chat.Join("\n\n", parts...)) + "\n"
}
