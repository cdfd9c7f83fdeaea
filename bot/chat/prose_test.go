package chat

import "testing"

func TestProseShowsOnlyPairedEmphasis(t *testing.T) {
	for text, want := range map[string]Text{
		"A **brass key** (_warm_)":         "A **brass key** (*warm*)",
		"***Run*** and **a *very* bad** é": "***Run*** and **a *very* bad** é",
		"2*3*4 and snake_case_name":        `2\*3\*4 and snake\_case\_name`,
		"**never closed\nclosed**":         `\*\*never closed` + "\n" + `closed\*\*`,
		"* a bullet * and ||a spoiler||":   `\* a bullet \* and \|\|a spoiler\|\|`,
		`\*a\* [x](y)`:                     `\\*a\\* \[x](y)`,
		"# **Big**":                        `\# **Big**`,
	} {
		if got := Prose(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
