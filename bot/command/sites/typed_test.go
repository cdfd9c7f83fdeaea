package sites

import (
	"fmt"
	"strings"
	"testing"

	"oddbot/content"
)

func TestNoLineOfFoesIsPassedOver(t *testing.T) {
	for typed, want := range map[string]string{
		"":                                  "",
		"- 2 Looters\r\n\r\n- d4 rats 2hp":  "2 Looter 5; d4 Rat 2",
		"2 Looters; d4 rats 2hp, bite (d4)": "2 Looter 5; d4 Rat 2",
		"Ogre: STR 15; 9hp; club (d8)":      "Ogre 9",
		"2 Looters\nOgre\nSTR 15, 9hp":      "2 Looter 5; Ogre 9",
		"Looter\nSTR 15, 9hp":               "Looter 9",
		"Looter\nsomething else\nOgre 9hp":  "The bestiary has no “something else”",
	} {
		groups, err := readFoes(content.BuiltIn(), typed)
		var read []string
		for _, g := range groups {
			read = append(read, strings.TrimPrefix(strings.TrimSpace(fmt.Sprint(g.Count, " ", g.Name, " ", g.HP)), "1 "))
		}
		got := strings.Join(read, "; ")
		if err != nil {
			got, _, _ = strings.Cut(err.Error(), ".")
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}
