package chat

import (
	"regexp"
	"strings"
)

// What Discord reads as one thing, and a backslash would break.
const (
	// webLink ends before any punctuation that follows it.
	webLink = `https?://[^\s\pZ<>"“”\\` + "`" + `]*[\pL\pN/=#&%+_)-]`
	// tag is a mention of a user, a role or a channel, a custom emoji or a time.
	tag = `<(?:@[!&]?|#|a?:\w+:)\d+>|<t:-?\d+(?::[a-zA-Z])?>`
)

var (
	markup = strings.NewReplacer(`\`, `\\`, `*`, `\*`, `_`, `\_`, `~`, `\~`, "`", "\\`", `|`, `\|`, `[`, `\[`, `<`, `\<`)
	// linkMarkup could close the styling around a link. It is spelt another way, which leads to the same page.
	linkMarkup = strings.NewReplacer("*", "%2A", "~~", "%7E%7E", "||", "%7C%7C")
	unbroken   = regexp.MustCompile(webLink + "|" + tag)
	// linkEnds matches what Discord leaves out of the link before it.
	linkEnds = regexp.MustCompile(`^[.,:;"')\]]*(\s|$)`)
	// Headings, quotes and lists are markup only at the start of a line.
	blockMark = regexp.MustCompile(`(?m)^([ \t]*)([#>-])`)
	listDot   = regexp.MustCompile(`(?m)^([ \t]*\d+)(\. )`)
	styling   = regexp.MustCompile(`(?m)\\[[:punct:]]|<` + webLink + ">|\\*+|~~|`|^-# ")
)

// Escape makes text show as it is written. Links stay whole, and mentions and custom emoji show as they did to
// whoever typed them. A mention notifies nobody but those in the message's Pings.
func Escape(text string) Text {
	if !strings.ContainsAny(text, "\\*_~`|[<#>-.") {
		return Text(text)
	}
	if strings.Contains(text, "://") || strings.Contains(text, "<") {
		text = escapeAroundLinks(text)
	} else {
		text = markup.Replace(text)
	}
	if strings.ContainsAny(text, "#>-") {
		text = blockMark.ReplaceAllString(text, `$1\$2`)
	}
	if strings.Contains(text, ". ") {
		text = listDot.ReplaceAllString(text, `$1\$2`)
	}
	return Text(text)
}

func escapeAroundLinks(text string) string {
	var b strings.Builder
	done := 0
	for _, span := range unbroken.FindAllStringIndex(text, -1) {
		start, end := span[0], span[1]
		b.WriteString(markup.Replace(text[done:start]))
		whole := linkMarkup.Replace(text[start:end])
		// Brackets, which Discord does not show, keep a link from running on into what follows it.
		if whole[0] != '<' && !linkEnds.MatchString(text[end:]) {
			whole = "<" + whole + ">"
		}
		b.WriteString(whole)
		done = end
	}
	b.WriteString(markup.Replace(text[done:]))
	return b.String()
}

// Plain is the text as a reader sees it, without its styling. Escape turns it back into the same words.
func (t Text) Plain() string {
	if !strings.ContainsAny(string(t), "\\<*~`#") {
		return string(t)
	}
	return styling.ReplaceAllStringFunc(string(t), func(mark string) string {
		switch mark[0] {
		case '\\':
			return mark[1:]
		case '<':
			return mark[1 : len(mark)-1]
		}
		return ""
	})
}
