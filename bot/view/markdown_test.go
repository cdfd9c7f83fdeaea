package view

import (
	"testing"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

func TestMarkdownPutsWhatWasTypedIntoWords(t *testing.T) {
	names := map[odd.Player]string{"1": "Ana_B"}
	for typed, want := range map[string]string{
		"<@1>, <@!1> and <@2>":             `Ana\_B, Ana\_B and someone`,
		`\<@1> <@me>`:                      `\\Ana\_B \<@me>`,
		"<@&3> in <#4> <a:big_axe:5>":      `a role in a channel :big\_axe:`,
		"<t:86400:R>":                      "2 January 1970, 00:00 UTC",
		"https://example.org/Into_the_Odd": "https://example.org/Into_the_Odd",
	} {
		if got := Markdown(chat.Escape(typed), names); got != want {
			t.Errorf("%s became %s, want %s", typed, got, want)
		}
	}
}
