package discord

import (
	"cmp"
	"strings"

	"github.com/bwmarrin/discordgo"

	"oddbot/bot/chat"
)

// The components of a form that discordgo has no names for.
const (
	textDisplayComponent discordgo.ComponentType = 10
	labelComponent       discordgo.ComponentType = 18
	fileUploadComponent  discordgo.ComponentType = 19
	checkboxComponent    discordgo.ComponentType = 23
)

type modalBody struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []modalPart `json:"components"`
}

// modalPart is some text to read, or a label with its input.
type modalPart struct {
	Type        discordgo.ComponentType `json:"type"`
	Content     chat.Text               `json:"content,omitempty"`
	Label       string                  `json:"label,omitempty"`
	Description string                  `json:"description,omitempty"`
	Input       *input                  `json:"component,omitempty"`
}

type input struct {
	Type      discordgo.ComponentType  `json:"type"`
	CustomID  string                   `json:"custom_id"`
	Style     discordgo.TextInputStyle `json:"style,omitempty"`
	Value     string                   `json:"value,omitempty"`
	Options   []menuOption             `json:"options,omitempty"`
	MinValues *int                     `json:"min_values,omitempty"`
	MaxValues int                      `json:"max_values,omitempty"`
	Ticked    bool                     `json:"default,omitempty"`
	Required  *bool                    `json:"required,omitempty"`
}

func modalOf(f chat.Form) modalBody {
	modal := modalBody{CustomID: f.CustomID, Title: f.Title}
	if f.Text != "" {
		modal.Components = append(modal.Components, modalPart{Type: textDisplayComponent, Content: f.Text})
	}
	for _, field := range f.Fields {
		modal.Components = append(modal.Components, modalPart{Type: labelComponent, Label: field.Label, Description: field.Hint, Input: inputOf(field)})
	}
	return modal
}

func inputOf(field chat.Field) *input {
	in := &input{CustomID: field.Option, Required: new(!field.Optional)}
	switch {
	case len(field.Choices) > 0:
		in.Type = discordgo.SelectMenuComponent
		for _, c := range field.Choices {
			in.Options = append(in.Options, menuOption{Label: c.Label, Value: c.Value, Description: c.Note, Picked: field.Holds(c)})
		}
		if field.Several {
			in.MaxValues = len(field.Choices)
		}
	case field.Type == chat.FileOption:
		in.Type = fileUploadComponent
	case field.Type == chat.FlagOption:
		return &input{Type: checkboxComponent, CustomID: field.Option, Ticked: field.Value == "true"}
	case field.Paragraph:
		return textBox(in, discordgo.TextInputParagraph, field.Value)
	default:
		return textBox(in, discordgo.TextInputShort, field.Value)
	}
	if field.Optional {
		in.MinValues = new(0)
	}
	return in
}

func textBox(in *input, style discordgo.TextInputStyle, value string) *input {
	in.Type = discordgo.TextInputComponent
	in.Style = style
	in.Value = value
	return in
}

// sentPart is a part of a form as it comes back. One that was opened before an upgrade has rows in place of labels.
type sentPart struct {
	Input sentInput   `json:"component"`
	Row   []sentInput `json:"components"`
}

type sentInput struct {
	Type     discordgo.ComponentType `json:"type"`
	CustomID string                  `json:"custom_id"`
	Value    optionValue             `json:"value"`
	Values   []string                `json:"values"`
}

// readForm puts a form's fields in args, and returns the file that came with it, if one did.
func (i *interaction) readForm(args chat.Args) (file *upload) {
	for _, part := range i.Data.Parts {
		for _, in := range append(part.Row, part.Input) {
			value := cmp.Or(string(in.Value), strings.Join(in.Values, ","))
			if in.Type == fileUploadComponent && value != "" {
				file = new(i.Data.Resolved.Attachments[value])
				value = file.Name
			}
			if in.CustomID != "" {
				args[in.CustomID] = value
			}
		}
	}
	return file
}
