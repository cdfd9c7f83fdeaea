package discord

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// interaction is what the game needs of an INTERACTION_CREATE. discordgo's own type drops the channel,
// gives up on components that are newer than it, and has accessors that panic.
type interaction struct {
	ID          uint64                     `json:"id,string"`
	Type        discordgo.InteractionType  `json:"type"`
	Token       string                     `json:"token"`
	GuildID     chat.GuildID               `json:"guild_id"`
	ChannelID   chat.ChannelID             `json:"channel_id"`
	Channel     channel                    `json:"channel"`
	Member      member                     `json:"member"`          // in a server
	User        user                       `json:"user"`            // in a DM
	Permissions permissions                `json:"app_permissions"` // the bot's, in this channel
	Installs    map[string]json.RawMessage `json:"authorizing_integration_owners"`
	Message     struct {
		ID    chat.MessageID         `json:"id"`
		Flags discordgo.MessageFlags `json:"flags"`
		Rows  []struct {
			Controls []struct {
				Type discordgo.ComponentType `json:"type"`
			} `json:"components"`
		} `json:"components"`
	} `json:"message"`
	Data struct {
		Name     string     `json:"name"`
		Options  []option   `json:"options"`
		TargetID string     `json:"target_id"`
		CustomID string     `json:"custom_id"`
		Values   []string   `json:"values"`
		Parts    []sentPart `json:"components"`
		Resolved struct {
			Users       map[string]user   `json:"users"`
			Members     map[string]member `json:"members"`
			Attachments map[string]upload `json:"attachments"`
			Messages    map[string]target `json:"messages"`
		} `json:"resolved"`
	} `json:"data"`
}

// serverInstall is the key in Installs of an app that a server has installed.
const serverInstall = "0"

type user struct {
	ID         odd.Player `json:"id"`
	Username   string     `json:"username"`
	GlobalName string     `json:"global_name"`
	Bot        bool       `json:"bot"`
}

func (u user) called(nick string) chat.User {
	return chat.User{ID: u.ID, Name: cmp.Or(nick, u.GlobalName, u.Username), Bot: u.Bot}
}

type member struct {
	User        user        `json:"user"`
	Nick        string      `json:"nick"`
	Permissions permissions `json:"permissions"`
}

type option struct {
	Name    string                                 `json:"name"`
	Type    discordgo.ApplicationCommandOptionType `json:"type"`
	Value   optionValue                            `json:"value"`
	Focused bool                                   `json:"focused"`
	Options []option                               `json:"options"`
}

// optionValue is a string, a number or a boolean, as text. A number that is still being typed comes as a string.
type optionValue string

func (v *optionValue) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(v))
	}
	*v = optionValue(data)
	return nil
}

var kinds = map[discordgo.InteractionType]chat.Kind{
	discordgo.InteractionApplicationCommand:             chat.Command,
	discordgo.InteractionApplicationCommandAutocomplete: chat.Completion,
	discordgo.InteractionMessageComponent:               chat.Press,
	discordgo.InteractionModalSubmit:                    chat.Submission,
}

// usesMenu reports whether this is a pick, or a form that a pick may have opened.
func (i *interaction) usesMenu() bool {
	if kinds[i.Type] != chat.Submission {
		return len(i.Data.Values) > 0
	}
	for _, row := range i.Message.Rows {
		if len(row.Controls) > 0 && row.Controls[0].Type == discordgo.SelectMenuComponent {
			return true
		}
	}
	return false
}

func (i *interaction) receipt() string { return strconv.FormatUint(i.ID, 10) + "/" + i.Token }

// request is the interaction in the game's terms, with the file that has yet to be downloaded for it, if any.
func (i *interaction) request() (r chat.Request, file *upload) {
	r = chat.Request{
		ID: i.ID, Kind: kinds[i.Type], User: cmp.Or(i.Member.User, i.User).called(i.Member.Nick),
		Guild: i.GuildID, Channel: i.Channel.ID, ChannelName: i.Channel.Name, PrivateThread: i.Channel.isPrivateThread(),
		Manager:  i.GuildID != "" && i.Member.Permissions.allow(discordgo.PermissionManageChannels),
		Call:     chat.Call{Command: i.Data.Name, Args: chat.Args{}},
		CustomID: i.Data.CustomID, Picked: i.Data.Values,
	}
	if i.Channel.isThread() {
		r.Parent = i.Channel.ParentID
	}
	file = i.readForm(r.Call.Args)

	options := i.Data.Options
	resolved := &i.Data.Resolved
	if m, ok := resolved.Messages[i.Data.TargetID]; ok {
		m.fill(&r, resolved.Members)
	}
	for len(options) == 1 && options[0].Type <= discordgo.ApplicationCommandOptionSubCommandGroup {
		r.Call.Command += " " + options[0].Name
		options = options[0].Options
	}
	for _, o := range options {
		value := string(o.Value)
		if o.Focused {
			r.Focus = o.Name
		}
		u, found := resolved.Users[value]
		if found && o.Type == discordgo.ApplicationCommandOptionUser {
			r.Mentioned = append(r.Mentioned, u.called(resolved.Members[value].Nick))
		}
		if o.Type == discordgo.ApplicationCommandOptionAttachment {
			file = new(resolved.Attachments[value])
			value = file.Name
		}
		r.Call.Args[o.Name] = value
	}
	link := strings.TrimSpace(r.Call.Args[chat.PortraitOption])
	if file == nil && chat.IsAttachmentLink(link) {
		file = &upload{Name: chat.PortraitOption, URL: link}
	}
	return r, file
}
