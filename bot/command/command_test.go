package command

import (
	"flag"
	"os"
	"regexp"
	"testing"

	"oddbot/bot/chat"
)

var update = flag.Bool("update", false, "write the command reference")

func TestTheReferenceIsCurrent(t *testing.T) {
	const path = "../../docs/commands.md"
	if *update {
		if err := os.WriteFile(path, []byte(Reference()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if page, err := os.ReadFile(path); err != nil || string(page) != Reference() {
		t.Errorf("docs/commands.md is out of date: run go test ./bot/command -update (%v)", err)
	}
}

func TestEveryCommandIsOneThatDiscordWouldRegister(t *testing.T) {
	word := regexp.MustCompile(`^[a-z_]{1,32}$`)
	var size func(chat.Spec) int
	size = func(s chat.Spec) (n int) {
		described := func(name, help string) {
			if n += len(name) + len(help); !word.MatchString(name) || help == "" || chat.Length(help) > 100 {
				t.Errorf("%s: %q needs a plain name, and help of 1 to 100 characters", s.Name, name)
			}
		}
		described(s.Name, s.Help)
		names := map[string]bool{}
		for i, o := range s.Options {
			if described(o.Name, o.Help); names[o.Name] || o.Required && i > 0 && !s.Options[i-1].Required || i >= 25 {
				t.Errorf("%s: %s is repeated, or out of place", s.Name, o.Name)
			}
			for names[o.Name] = true; len(o.Choices) > 0; o.Choices = o.Choices[1:] {
				n += 2 * len(o.Choices[0])
			}
		}
		for _, sub := range s.Subs {
			n += size(sub)
		}
		return n
	}
	for _, s := range Specs() {
		if n := size(s); n > 8000 {
			t.Errorf("%s has %d characters", s.Name, n)
		}
	}
}
