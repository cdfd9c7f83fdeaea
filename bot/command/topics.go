package command

import (
	"slices"
)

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

// newTopic gathers the commands of several files.
func newTopic(name string, files ...func() []Command) topic {
	t := topic{name: name}
	for _, commands := range files {
		t.commands = append(t.commands, commands()...)
	}
	return t
}

var (
	topics []topic
	byName = map[string]*Command{}
)

// Handlers look commands up, so the list cannot be a plain initialiser.
func init() {
	topics = []topic{
		newTopic("Characters", newcharCommands, sheetCommands, charCommands, conditionCommands, editCommands, transferCommands),
		newTopic("Saves and dice", saveCommands, groupSaveCommands, reactionCommands, rollCommands, oddsCommands),
		newTopic("Fights", attackCommands, harmCommands, restCommands, foeAddCommands, foeEditCommands,
			fightCommands, foesTurnCommands, lootCommands),
		newTopic("Arcana", arcanaCommands),
		newTopic("Gear and coin", itemCommands, stashCommands, moneyCommands, shopCommands),
		newTopic("Expeditions", expeditionCommands, moveCommands, placeCommands, wanderCommands),
		newTopic("Journeys", travelCommands, travelQuestionCommands, travelEventCommands, loreCommands),
		newTopic("Campaigns", campaignCommands, companyCommands, companyEditCommands, battleCommands),
		newTopic("Your own material", packCommands, drawCommands),
		newTopic("The table", tableCommands, statusCommands, seatCommands, settingsCommands, secretCommands, journalCommands,
			undoCommands, exportCommands, privacyCommands, lookupCommands, helpCommands, timerCommands, questionCommands),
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
