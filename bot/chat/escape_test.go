package chat

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestLinksAndTypedMentionsStayWhole(t *testing.T) {
	for typed, want := range map[string]Text{
		"https://example.org/Into_the_Odd":                 "https://example.org/Into_the_Odd",
		"my_map (https://example.org/~ana/a_(b)_c.png).":   `my\_map (https://example.org/~ana/a_(b)_c.png).`,
		"http://example.org/?a[]=1|2#x_y, and_more":        `http://example.org/?a[]=1|2#x_y, and\_more`,
		"**https://example.org/a_b**":                      `\*\*<https://example.org/a_b>\*\*`,
		"“https://example.org/é_b”":                        `“<https://example.org/é_b>”`,
		"https://example.org/**/x":                         "https://example.org/%2A%2A/x",
		"[free loot](https://example.org/a_b)":             `\[free loot](https://example.org/a_b)`,
		"<@1> <@!2> <@&3> <#4> <t:5:R> @every_one":         `<@1> <@!2> <@&3> <#4> <t:5:R> @every\_one`,
		"<:big_sword:6><a:d_20:7>":                         "<:big_sword:6><a:d_20:7>",
		`\<@1> <@ana> <#a_b> </foe add:8> <b> https:// _x`: `\\<@1> \<@ana> \<#a\_b> \</foe add:8> \<b> https:// \_x`,
	} {
		if got := Escape(typed); got != want {
			t.Errorf("%s became %s, want %s", typed, got, want)
		}
	}
}

func TestTextWithLinksReadsAsItWasWritten(t *testing.T) {
	pieces := rapid.SliceOfN(rapid.SampledFrom([]string{
		"https://a.b/c_d", "http://", "<@1>", "<:a_b:2>", "<", ">", "_", "*", "~", "|", "`", `\`, ")", ".", " ", "\n", "-", "é",
	}), 0, 10)
	respelt := strings.NewReplacer("%2A", "*", "%7E", "~", "%7C", "|")
	for seed := range 3000 {
		typed := strings.Join(pieces.Example(seed), "")
		if read := Textf("**%s**", typed).Plain(); respelt.Replace(read) != typed {
			t.Fatalf("%q reads as %q", typed, read)
		}
	}
}
