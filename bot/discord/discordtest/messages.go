package discordtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strings"
	"time"
)

const (
	flagPrivate = 1 << 6
	flagLoading = 1 << 7
)

// Message is something that the bot has shown.
type Message struct {
	ID      string
	Channel string
	Text    string // with its embeds' titles and descriptions on further lines
	Private bool
	Loading bool
	Answers string // the id of its interaction, if it has one

	nonce  string
	edited time.Time
}

// Messages lists everything that the bot has shown, as it now stands, oldest first.
func (s *Server) Messages() []Message {
	defer s.lock()()
	messages := make([]Message, len(s.messages))
	for i, m := range s.messages {
		messages[i] = *m
	}
	return messages
}

// DMChannel is the id of a user's DMs with the bot.
func DMChannel(user string) string { return "77" + user }

type messageBody struct {
	Content *string // an edit that leaves it out keeps the text
	Embeds  []struct{ Title, Description string }
	Flags   int
	Nonce   string
	Enforce bool `json:"enforce_nonce"`
}

func (b messageBody) text() string {
	lines := []string{*cmp.Or(b.Content, new(""))}
	for _, e := range b.Embeds {
		lines = append(lines, e.Title, e.Description)
	}
	return strings.Join(lines, "\n")
}

func decode[T any](body Body) (value T) {
	if err := json.Unmarshal([]byte(body.JSON), &value); err != nil {
		panic(err) // which cuts the connection and is logged
	}
	return value
}

func (s *Server) show(channel, answers string, body messageBody) *Message {
	m := &Message{ID: s.newID(0), Channel: channel, Text: body.text(), Private: body.Flags&flagPrivate != 0, Answers: answers}
	s.messages = append(s.messages, m)
	return m
}

// rewrite cannot change who sees a message.
func (s *Server) rewrite(m *Message, body messageBody) {
	if body.Content != nil {
		m.Text = body.text()
	}
	m.Loading = false
	m.edited = s.now()
}

func (s *Server) message(id string) *Message {
	for _, m := range s.messages {
		if m.ID == id {
			return m
		}
	}
	return nil
}

func (m *Message) object() Object {
	o := Object{"id": m.ID, "content": m.Text, "edited_timestamp": nil}
	if m.Loading {
		o["flags"] = flagLoading
	}
	if !m.edited.IsZero() {
		o["edited_timestamp"] = m.edited
	}
	return o
}

func openDM(_ *http.Request, body Body) (any, *Fault) {
	return Object{"id": DMChannel(decode[map[string]string](body)["recipient_id"]), "type": 1}, nil
}

func (s *Server) post(r *http.Request, body Body) (any, *Fault) {
	sent := decode[messageBody](body)
	if len(sent.Nonce) > 25 {
		return nil, &Fault{Status: http.StatusBadRequest, Code: 50035}
	}
	for _, m := range s.messages {
		if sent.Enforce && m.nonce == sent.Nonce {
			return m.object(), nil
		}
	}
	m := s.show(r.PathValue("channel"), "", sent)
	m.nonce = sent.Nonce
	m.Private = false
	return m.object(), nil
}

var unknownMessage = &Fault{Status: http.StatusNotFound, Code: 10008}

func (s *Server) edit(r *http.Request, body Body) (any, *Fault) {
	m := s.message(r.PathValue("message"))
	if m == nil {
		return nil, unknownMessage
	}
	s.rewrite(m, decode[messageBody](body))
	return m.object(), nil
}
