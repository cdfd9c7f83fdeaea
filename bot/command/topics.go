// Package command declares the commands and carries them out. It knows no connection:
// it takes a call and a draft of a table, and gives back a changed draft and what to say.
package command

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/arcana"
	"oddbot/bot/command/campaigns"
	"oddbot/bot/command/characters"
	"oddbot/bot/command/expeditions"
	"oddbot/bot/command/fights"
	"oddbot/bot/command/gear"
	"oddbot/bot/command/journeys"
	"oddbot/bot/command/lookup"
	"oddbot/bot/command/material"
	"oddbot/bot/command/play"
	"oddbot/bot/command/saves"
	"oddbot/bot/command/tables"
	"oddbot/bot/command/voices"
)

// groups says what each first word of a two-word command is about.
var groups = map[string]string{
	"arcana":     "Use, identify and hand out Arcana",
	"char":       "Change a character",
	"clock":      "Secret reminders in game time",
	"company":    "Run a Company",
	"expedition": "Explore a site",
	"fight":      "Start, run and end a fight",
	"foe":        "The referee's monsters and people",
	"item":       "Gear and loot",
	"pack":       "The referee's own monsters, tables and sites",
	"site":       "Write, read ahead and correct a site",
	"table":      "This channel's game",
}

var (
	topics []action.Topic
	byName = map[string]*action.Command{}
)

// /help lists the commands, so the list cannot be a plain initialiser.
func init() {
	topics = []action.Topic{
		play.Topic(),
		characters.Topic(),
		saves.Topic(),
		fights.Topic(),
		arcana.Topic(),
		gear.Topic(),
		expeditions.Topic(),
		journeys.Topic(),
		campaigns.Topic(),
		voices.Topic(),
		material.Topic(),
		lookup.Topic(),
		tables.Topic(),
	}
	about := &topics[len(topics)-1]
	about.Commands = slices.Concat(about.Commands, helpCommands(), timerCommands(), panelCommands(), formCommands())
	for _, t := range topics {
		for i := range t.Commands {
			byName[t.Commands[i].Name] = &t.Commands[i]
		}
	}
}

// Specs describes every command that people can type.
func Specs() (specs []chat.Spec) {
	for _, t := range topics {
		for _, c := range t.Typed() {
			first, second, grouped := strings.Cut(c.Name, " ")
			if !grouped {
				specs = append(specs, c.Spec(first))
				continue
			}
			i := slices.IndexFunc(specs, func(s chat.Spec) bool { return s.Name == first })
			if i < 0 {
				i, specs = len(specs), append(specs, chat.Spec{Name: first, Help: groups[first]})
			}
			specs[i].Subs = append(specs[i].Subs, c.Spec(second))
		}
	}
	return specs
}
