package practice

import (
	"fmt"
	"strings"
	"testing"
)

func TestATerminalBreaksLinesBetweenWords(t *testing.T) {
	for line, want := range map[string]string{
		"   short": "   short",
		"   │ Grey spines tower over you, and the sea": "   │ Grey spines tower over\n   │ you, and the sea",
		"   [1 Search] [2 Map] [3 Short Rest]":         "   [1 Search] [2 Map]\n   [3 Short Rest]",
		"💀💀💀💀💀💀💀💀💀💀💀 is quite dead":                    "💀💀💀💀💀💀💀💀💀💀💀 is\nquite dead",
	} {
		var shown strings.Builder
		fmt.Fprint(wrapper{&shown, func() int { return 30 }}, line)
		if shown.String() != want {
			t.Errorf("got %q, want %q", shown.String(), want)
		}
	}
}
