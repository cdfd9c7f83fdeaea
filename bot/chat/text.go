package chat

import (
	"fmt"
	"reflect"
	"strings"

	"oddbot/rules/odd"
)

// Text is Discord's Markdown. A string becomes Text through Escape or Textf, so users' words stay words.
type Text string

// Textf is fmt.Sprintf that escapes every string, Stringer and error among its arguments, unless it is Text already.
func Textf(format Text, args ...any) Text {
	safe := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case Text:
			safe[i] = arg
		case fmt.Stringer, error:
			safe[i] = Escape(fmt.Sprint(arg))
		default:
			safe[i] = arg
			if reflect.ValueOf(arg).Kind() == reflect.String {
				safe[i] = Escape(reflect.ValueOf(arg).String())
			}
		}
	}
	return Text(fmt.Sprintf(string(format), safe...))
}

// Join puts a separator between the parts that are not empty.
func Join(separator Text, parts ...Text) Text {
	var b strings.Builder
	for _, part := range parts {
		if part == "" {
			continue
		}
		if b.Len() > 0 {
			b.WriteString(string(separator))
		}
		b.WriteString(string(part))
	}
	return Text(b.String())
}

// Lines puts each part that is not empty on a line of its own.
func Lines(parts ...Text) Text { return Join("\n", parts...) }

// Mention shows a user by name. It notifies them only if they are in the message's Pings.
func Mention(p odd.Player) Text { return "<@" + Escape(string(p)) + ">" }

// Link shows a channel by name, as a way to get there.
func Link(c ChannelID) Text { return "<#" + Escape(string(c)) + ">" }
