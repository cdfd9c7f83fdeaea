package command

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
)

var helpOption = action.LineOption("topic", "A part of play, or a command").Suggesting(func(a *action.Action, typed string) []chat.Choice {
	return helpPages(topicsFor(a.IsReferee())).Suggest(typed)
})

func helpCommands() []action.Command {
	return []action.Command{{Name: "help", For: action.EvenRemoved, Help: "See what the game is, and your commands", Options: []action.AnyOption{helpOption}, Run: help}}
}

const (
	theGame chat.Text = "You explore strange places, for treasure and for Arcana: objects with odd powers.\n" +
		"Say what you do, and the referee says what happens. With no referee, I do.\n" +
		"A risk takes a **Save**: roll a d20, at or under your STR, DEX or WIL.\n" +
		"Attacks always hit. Damage comes off **HP** first, and then off **STR**.\n" +
		"Fights are deadly, so talk, trick or run when you can."
	credit chat.Text = "-# *Into the Odd* is by Chris McDowall (CC BY-NC-SA 3.0). Travel is from Stephen J. Grodzicki’s *Low Fantasy Gaming*."
)

// The commands that the first page of /help names.
var (
	playersFirst  = []string{"newchar", "sheet", "save", "attack", "roll", "lookup"}
	refereesFirst = []string{"expedition start", "foe add", "fight start", "travel", "luck", "pack add", "undo"}
)

// refereesMark ends the description of a command or an option that only a referee can use.
const refereesMark = "(referee)"

// topicsFor is the typed commands that a referee, or else a player, can use.
func topicsFor(referee bool) (own []action.Topic) {
	for _, t := range topics {
		t.Commands = slices.DeleteFunc(t.Typed(), func(c action.Command) bool {
			return !referee && strings.HasSuffix(c.Spec("").Help, refereesMark)
		})
		if len(t.Commands) > 0 {
			own = append(own, t)
		}
	}
	return own
}

// helpPages lists the topics, and after them their commands.
func helpPages(listed []action.Topic) action.Picker[string] {
	var names, commands []string
	for _, t := range listed {
		names = append(names, t.Name)
		for _, c := range t.Commands {
			commands = append(commands, c.Name)
		}
	}
	return action.FromNames(append(names, commands...)...).OrElse("There is no topic or command called “%s”. /help by itself lists the topics.")
}

func help(a *action.Action) error {
	own := topicsFor(a.IsReferee())
	page := chat.Message{Card: firstPage(a)}
	if helpOption.Given(a) {
		name, err := helpPages(topicsFor(true)).One(a, helpOption)
		if err != nil {
			return err
		}
		page.Card = &chat.Card{Title: chat.Escape(name), Text: pageOn(name, a.IsReferee())}
	}
	pages := helpPages(own)
	page.Menus = []chat.Menu{call.Menu("More commands…", chat.Lasting, call.Help{Topic: call.Picked}, pages.Choices(pages.Things[:len(own)]))}
	a.ShowPanel("", page)
	return nil
}

func firstPage(a *action.Action) *chat.Card {
	var refereeing chat.Text
	switch {
	case a.IsReferee():
		refereeing = view.Labelled("As referee", commandNames(refereesFirst))
	case a.Table.Running() == "" && !a.IsOpen():
		refereeing = "**To referee** `/table start`"
	}
	commands := chat.Lines("**Start with** `/play`, and tap from there.", view.Labelled("Or type", commandNames(playersFirst)), refereeing)
	return &chat.Card{Title: "Into the Odd", Text: chat.Join("\n\n", theGame, commands, credit)}
}

// pageOn is the commands of a topic, or the options of a command.
func pageOn(name string, referee bool) chat.Text {
	if c := byName[name]; c != nil {
		return chat.Lines(headline(*c), optionLines(*c, referee))
	}
	for _, t := range topicsFor(referee) {
		if t.Name == name {
			return chat.Lines(view.Each(t.Commands, headline)...)
		}
	}
	return "These commands are all for the referee."
}

func commandName(name string) chat.Text { return chat.Textf("`/%s`", chat.Text(name)) }

func commandNames(names []string) chat.Text { return chat.Join(" ", view.Each(names, commandName)...) }

func headline(c action.Command) chat.Text {
	return chat.Textf("%s %s", commandName(c.Name), c.Spec("").Help)
}

func optionLines(c action.Command, referee bool) chat.Text {
	options := slices.DeleteFunc(c.Spec("").Options, func(o chat.OptionSpec) bool {
		return !referee && strings.HasSuffix(o.Help, refereesMark)
	})
	return chat.Lines(view.Each(options, optionLine)...)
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
