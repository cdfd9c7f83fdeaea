package discord

import (
	"context"
	"fmt"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

// declaration is a command, a subcommand or an option. discordgo's types cannot say where a command may be used.
type declaration struct {
	Type         discordgo.ApplicationCommandOptionType `json:"type,omitempty"`
	Name         string                                 `json:"name"`
	Description  string                                 `json:"description"`
	Options      []declaration                          `json:"options,omitempty"`
	Required     bool                                   `json:"required,omitempty"`
	Autocomplete bool                                   `json:"autocomplete,omitempty"`
	Choices      []suggestion                           `json:"choices,omitempty"`

	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

// messageCommand is the Type of a command in the context menu of messages. One that is typed needs none.
const messageCommand = discordgo.ApplicationCommandOptionType(discordgo.MessageApplicationCommand)

var optionTypes = [...]discordgo.ApplicationCommandOptionType{
	chat.TextOption:   discordgo.ApplicationCommandOptionString,
	chat.NumberOption: discordgo.ApplicationCommandOptionInteger,
	chat.FlagOption:   discordgo.ApplicationCommandOptionBoolean,
	chat.UserOption:   discordgo.ApplicationCommandOptionUser,
	chat.FileOption:   discordgo.ApplicationCommandOptionAttachment,
}

// register replaces all of the bot's commands. Those that have not changed cost nothing of Discord's daily allowance.
func (c *Client) register(ctx context.Context, specs []chat.Spec) {
	const inServers, inDMs, installedOnServer = 0, 1, 0
	commands := make([]declaration, len(specs))
	for i, spec := range specs {
		commands[i] = declaration{
			Name: spec.Name, Description: spec.Help, Options: optionsOf(spec),
			Contexts: []int{inServers, inDMs}, IntegrationTypes: []int{installedOnServer},
		}
		if spec.OnMessage {
			commands[i].Type = messageCommand
		}
	}
	var accepted []registered
	err := c.keepTrying(ctx, "cannot register the commands", func() error {
		return c.rest.fetch(ctx, http.MethodPut, "/applications/"+c.appID+"/commands", payload{json: commands}, &accepted)
	})
	switch {
	case err == nil:
		c.commands.Store(new(mentionablesOf(specs, accepted)))
		c.log.Info().Int("commands", len(commands)).Msg("registered")
	case ctx.Err() == nil:
		c.fail(fmt.Errorf("the commands were not accepted, which is a bug to report: %w", err))
	}
}

func optionsOf(spec chat.Spec) []declaration {
	var options []declaration
	for _, sub := range spec.Subs {
		kind := discordgo.ApplicationCommandOptionSubCommand
		if len(sub.Subs) > 0 {
			kind = discordgo.ApplicationCommandOptionSubCommandGroup
		}
		options = append(options, declaration{Type: kind, Name: sub.Name, Description: sub.Help, Options: optionsOf(sub)})
	}
	for _, o := range spec.Options {
		option := declaration{
			Type: optionTypes[o.Type], Name: o.Name, Description: o.Help, Required: o.Required, Autocomplete: o.Completes,
		}
		for _, choice := range o.Choices {
			option.Choices = append(option.Choices, suggestion{choice, choice})
		}
		options = append(options, option)
	}
	return options
}
