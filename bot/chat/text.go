package chat

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"oddbot/rules/odd"
)

// Text is Discord's Markdown. A string becomes Text through Escape or Textf, so users' words stay words.
type Text string

var (
	markup = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, "`", "\\`", `|`, `\|`, `[`, `\[`, `<`, `\<`)
	// Headings, quotes and lists are markup only at the start of a line.
	blockMark = regexp.MustCompile(`(?m)^([ \t]*)([#>-])`)
	listDot   = regexp.MustCompile(`(?m)^([ \t]*\d+)(\. )`)
	styling   = regexp.MustCompile("(?m)\\\\[[:punct:]]|\\*+|~~|`|^-# ")
)

// Escape makes text show as it is written.
func Escape(text string) Text {
	if !strings.ContainsAny(text, "\\*_~`|[<#>-.") {
		return Text(text)
	}
	text = markup.Replace(text)
	if strings.ContainsAny(text, "#>-") {
		text = blockMark.ReplaceAllString(text, `$1\$2`)
	}
	if strings.Contains(text, ". ") {
		text = listDot.ReplaceAllString(text, `$1\$2`)
	}
	return Text(text)
}

// Plain is the text as a reader sees it, without its styling.
func (t Text) Plain() string {
	return styling.ReplaceAllStringFunc(string(t), func(mark string) string {
		if mark[0] == '\\' {
			return mark[1:]
		}
		return ""
	})
}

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
			if safe[i] = arg; reflect.ValueOf(arg).Kind() == reflect.String {
				safe[i] = Escape(reflect.ValueOf(arg).String())
			}
		}
	}
	return Text(fmt.Sprintf(string(format), safe...))
}

// Join puts a separator between the parts that are not empty.
func Join(separator Text, parts ...Text) Text {
	size, filled := 0, Text("")
	for _, part := range parts {
		if part != "" {
			size, filled = size+len(part)+len(separator), part
		}
	}
	if size <= len(filled)+len(separator) { // one part needs no joining, and most are so
		return filled
	}
	var b strings.Builder
	b.Grow(size)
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
