package discord

import (
	"slices"
	"strconv"
	"strings"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// messageBody is a new message. discordgo's types differ by route on what they leave out, and have no nonce.
type messageBody struct {
	Content         chat.Text              `json:"content,omitempty"`
	Embeds          []embed                `json:"embeds,omitempty"`
	Components      []component            `json:"components,omitempty"`
	Attachments     []attachment           `json:"attachments,omitempty"`
	AllowedMentions mentions               `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags,omitempty"`
	Nonce           string                 `json:"nonce,omitempty"`
	EnforceNonce    bool                   `json:"enforce_nonce,omitempty"`
}

// editBody is a messageBody that leaves out no empty part, and so keeps nothing of the old message.
type editBody struct {
	Content         chat.Text              `json:"content"`
	Embeds          []embed                `json:"embeds"`
	Components      []component            `json:"components"`
	Attachments     []attachment           `json:"attachments"`
	AllowedMentions mentions               `json:"allowed_mentions"`
	Flags           discordgo.MessageFlags `json:"flags"`
	Nonce           string                 `json:"-"`
	EnforceNonce    bool                   `json:"-"`
}

// mentions goes with every message and edit, since by default whoever is mentioned is notified.
type mentions struct {
	Parse []string     `json:"parse"`
	Users []odd.Player `json:"users,omitempty"`
}

// colours can be told apart on both the dark and the light theme. A neutral card has none.
var colours = map[chat.Tone]int{
	chat.Place: 0x1f9e9a, chat.Journey: 0x3f7fd6, chat.Caution: 0xe0a020, chat.Fight: 0xd83c3e, chat.Success: 0x3ba55c, chat.Secret: 0x9b59d0,
}

type embed struct {
	Color       int                              `json:"color,omitempty"`
	Title       chat.Text                        `json:"title,omitempty"`
	Description chat.Text                        `json:"description,omitempty"`
	Footer      *discordgo.MessageEmbedFooter    `json:"footer,omitempty"`
	Thumbnail   *discordgo.MessageEmbedThumbnail `json:"thumbnail,omitempty"`
	Image       *discordgo.MessageEmbedImage     `json:"image,omitempty"`
}

type attachment struct {
	ID          int    `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
}

// component is a row, a button or a menu.
type component struct {
	Type        discordgo.ComponentType `json:"type"`
	Components  []component             `json:"components,omitempty"`
	CustomID    string                  `json:"custom_id,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Style       uint                    `json:"style,omitempty"`
	Placeholder string                  `json:"placeholder,omitempty"`
	Options     []menuOption            `json:"options,omitempty"`
	MaxValues   int                     `json:"max_values,omitempty"`
}

type menuOption struct {
	Label       string `json:"label"`
	Value       string `json:"value"`
	Description string `json:"description,omitempty"`
	Picked      bool   `json:"default,omitempty"`
}

var buttonStyles = [...]discordgo.ButtonStyle{
	chat.Plain:   discordgo.SecondaryButton,
	chat.Primary: discordgo.PrimaryButton,
	chat.Danger:  discordgo.DangerButton,
}

// isNobody is true of what is no Discord id: that of someone who has been forgotten, or one from a file.
// Discord would refuse the whole message for it.
func isNobody(p odd.Player) bool {
	_, err := strconv.ParseUint(string(p), 10, 64)
	return err != nil
}

func bodyOf(m chat.Message) *messageBody {
	pinged := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(m.Pings))), isNobody)
	body := &messageBody{
		Content: m.Text, Embeds: []embed{}, Components: rowsOf(m), Attachments: make([]attachment, len(m.Files)),
		AllowedMentions: mentions{Parse: []string{}, Users: pinged},
	}
	for i, file := range m.Files {
		body.Attachments[i] = attachment{i, file.Name, file.Alt}
	}
	if m.Card == nil {
		body.Flags = discordgo.MessageFlagsSuppressEmbeds // no previews of links
	} else {
		body.Embeds = []embed{embedOf(m.Card, m.Files)}
	}
	return body
}

func editOf(m chat.Message) *editBody { return (*editBody)(bodyOf(m)) }

func embedOf(card *chat.Card, files []chat.File) embed {
	e := embed{Title: card.Title, Description: card.Text, Color: colours[card.Tone]}
	if card.Footer != "" {
		e.Footer = &discordgo.MessageEmbedFooter{Text: card.Footer}
	}
	if odd.ShowsAsPortrait(card.Thumbnail) { // any other link would have the whole message refused
		e.Thumbnail = &discordgo.MessageEmbedThumbnail{URL: card.Thumbnail}
	}
	for _, file := range files {
		link := "attachment://" + file.Name
		switch {
		case file.Name == card.Thumbnail:
			e.Thumbnail = &discordgo.MessageEmbedThumbnail{URL: link}
		case e.Image == nil && (file.Name == string(card.Picture) || strings.HasSuffix(file.Name, ".png")):
			e.Image = &discordgo.MessageEmbedImage{URL: link}
		}
	}
	return e
}

func rowsOf(m chat.Message) []component {
	rows := []component{}
	for _, menu := range m.Menus {
		c := component{Type: discordgo.SelectMenuComponent, CustomID: menu.CustomID, Placeholder: menu.Hint}
		for _, choice := range menu.Choices {
			c.Options = append(c.Options, menuOption{Label: choice.Label, Value: choice.Value, Description: choice.Note})
		}
		if menu.Several {
			c.MaxValues = len(menu.Choices)
		}
		rows = append(rows, row(c))
	}
	for buttons := range slices.Chunk(m.Buttons, chat.RowWidth) {
		parts := make([]component, len(buttons))
		for i, b := range buttons {
			parts[i] = component{Type: discordgo.ButtonComponent, CustomID: b.CustomID, Label: b.Label, Style: uint(buttonStyles[b.Style])}
		}
		rows = append(rows, row(parts...))
	}
	return rows
}

func row(parts ...component) component {
	return component{Type: discordgo.ActionsRowComponent, Components: parts}
}

type suggestions struct {
	Choices []suggestion `json:"choices"` // required, even if it is empty
}

type suggestion struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

func suggestionsOf(choices []chat.Choice) suggestions {
	s := suggestions{make([]suggestion, len(choices))}
	for i, choice := range choices {
		s.Choices[i] = suggestion{choice.Label, choice.Value}
	}
	return s
}

// controlsBody is an edit that keeps all of a message but its controls.
type controlsBody struct {
	Components      []component `json:"components"`
	AllowedMentions mentions    `json:"allowed_mentions"`
}

func controlsOf(m chat.Message) *controlsBody {
	return &controlsBody{rowsOf(m), mentions{Parse: []string{}}}
}
