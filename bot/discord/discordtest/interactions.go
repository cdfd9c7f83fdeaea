package discordtest

import (
	"cmp"
	"maps"
	"net/http"
	"strings"
	"time"
)

// The types of interaction.
const (
	TypeCommand    = 2
	TypePress      = 3
	TypeCompletion = 4
	TypeSubmission = 5
)

// TokenPrefix begins every interaction's token.
const TokenPrefix = "secret-interaction-token-"

// Interaction is something that a user does. Its zero value is a command by user 1 in channel 10, a DM.
type Interaction struct {
	Type                 int
	Guild, Channel, User string
	Data                 Object
	Message              string        // the id of the one whose control was used
	Age                  time.Duration // how long ago it was made
	Extra                Object        // laid over the usual fields
}

// Command is the Data of a slash command, such as "foe add", with the names and values of its text options.
func Command(name string, pairs ...string) Object {
	options := []Object{}
	for i := 0; i < len(pairs); i += 2 {
		options = append(options, Object{"type": 3, "name": pairs[i], "value": pairs[i+1]})
	}
	name, sub, nested := strings.Cut(name, " ")
	if nested {
		options = []Object{{"type": 1, "name": sub, "options": options}}
	}
	return Object{"type": 1, "name": name, "options": options}
}

// exchange is an interaction that has been sent.
type exchange struct {
	id, channel string
	payload     Object
	source      *Message
	original    *Message
	answered    chan struct{} // closed by the first callback
	shown       chan struct{} // closed by the first answer that is not a deferral
}

// Sent is an interaction that is on its way to the bot.
type Sent struct {
	ID string
	// Shown closes at the first answer that is more than a deferral.
	Shown <-chan struct{}
}

// Send delivers an interaction. Unlike Discord, this one waits for its answer for ever.
func (s *Server) Send(i Interaction) Sent {
	defer s.lock()()
	x := &exchange{id: s.newID(i.Age), channel: cmp.Or(i.Channel, "10"), answered: make(chan struct{}), shown: make(chan struct{})}
	user := Object{"id": cmp.Or(i.User, "1"), "username": "user" + cmp.Or(i.User, "1")}
	x.payload = Object{
		"id": x.id, "token": TokenPrefix + x.id, "type": cmp.Or(i.Type, TypeCommand), "data": i.Data,
		"channel_id": x.channel, "channel": Object{"id": x.channel, "type": 0, "parent_id": "9"},
	}
	if i.Guild == "" {
		x.payload["user"] = user
	} else {
		x.payload["guild_id"], x.payload["member"] = i.Guild, Object{"user": user, "permissions": "0"}
	}
	if i.Message != "" {
		x.payload["message"], x.source = Object{"id": i.Message}, s.message(i.Message)
	}
	maps.Copy(x.payload, i.Extra)
	s.interactions[TokenPrefix+x.id] = x
	s.dispatch(i.Guild, "INTERACTION_CREATE", x.payload)
	return Sent{x.id, x.shown}
}

// Replay delivers an interaction once more.
func (s *Server) Replay(id string) {
	defer s.lock()()
	payload := s.interactions[TokenPrefix+id].payload
	guild, _ := payload["guild_id"].(string)
	s.dispatch(guild, "INTERACTION_CREATE", payload)
}

func closed(signal chan struct{}) bool {
	select {
	case <-signal:
		return true
	default:
		return false
	}
}

func (x *exchange) markShown() {
	if !closed(x.shown) {
		close(x.shown)
	}
}

func (s *Server) callback(r *http.Request, body Body) (any, *Fault) {
	const message, think, deferUpdate, update = 4, 5, 6, 7
	x := s.interactions[r.PathValue("token")]
	answer := decode[struct {
		Type int
		Data messageBody
	}](body)
	switch {
	case x == nil || x.id != r.PathValue("id"):
		return nil, &Fault{Status: http.StatusNotFound, Code: 10062}
	case closed(x.answered):
		return nil, &Fault{Status: http.StatusBadRequest, Code: 40060}
	case x.source == nil && (answer.Type == deferUpdate || answer.Type == update):
		return nil, &Fault{Status: http.StatusBadRequest, Code: 50035}
	}
	close(x.answered)
	switch answer.Type {
	case message, think:
		x.original = s.show(x.channel, x.id, answer.Data)
		x.original.Loading = answer.Type == think
	case deferUpdate:
		x.original = x.source
	case update:
		x.original = x.source
		s.rewrite(x.source, answer.Data)
	}
	if answer.Type != think && answer.Type != deferUpdate {
		x.markShown()
	}
	return nil, nil
}

var unknownWebhook = &Fault{Status: http.StatusNotFound, Code: 10015}

func (s *Server) followUp(r *http.Request, body Body) (any, *Fault) {
	x := s.interactions[r.PathValue("token")]
	if x == nil || !closed(x.answered) {
		return nil, unknownWebhook
	}
	defer x.markShown()
	if x.original != nil && x.original.Loading {
		s.rewrite(x.original, decode[messageBody](body))
		return x.original.object(), nil
	}
	return s.show(x.channel, x.id, decode[messageBody](body)).object(), nil
}

func (s *Server) original(r *http.Request, body Body) (any, *Fault) {
	x := s.interactions[r.PathValue("token")]
	if x == nil || x.original == nil {
		return nil, unknownWebhook
	}
	if r.Method == http.MethodPatch {
		s.rewrite(x.original, decode[messageBody](body))
		x.markShown()
	}
	return x.original.object(), nil
}
