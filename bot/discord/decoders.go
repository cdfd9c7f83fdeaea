package discord

import (
	"maps"
	_ "unsafe" // for go:linkname

	"github.com/bwmarrin/discordgo"
)

// libraryDecoders is discordgo's table of the events that it decodes into its own types, before it hands on the raw one.
// Only the raw one is used here, and the other would take a sixth of the bot's time. The library has no switch for that,
// hence this link to its private variable. Should that be renamed, this map is nil: the bot is slower, and a test fails.
//
//go:linkname libraryDecoders github.com/bwmarrin/discordgo.registeredInterfaceProviders
var libraryDecoders map[string]discordgo.EventInterfaceProvider

func init() {
	maps.DeleteFunc(libraryDecoders, func(event string, _ discordgo.EventInterfaceProvider) bool {
		return event != "READY" // where the library learns the id that it resumes with
	})
}
