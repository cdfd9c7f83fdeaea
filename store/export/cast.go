package export

import (
	"regexp"
	"strings"

	"oddbot/rules/odd"
)

// cast is whom some entries speak of: true for one who made or may read one, and false for one who is only mentioned.
type cast map[odd.Player]bool

var mention = regexp.MustCompile(`<@([^<>\s]+)>`)

func (c cast) add(e *Entry) {
	c[e.By] = true
	c[e.Only] = true
	if !strings.Contains(e.Text, "<@") {
		return
	}
	for _, match := range mention.FindAllStringSubmatch(e.Text, -1) {
		c.note(odd.Player(match[1]), false)
	}
}

func (c cast) note(p odd.Player, tookPart bool) { c[p] = c[p] || tookPart }

func (c cast) join(other cast) {
	for p, tookPart := range other {
		c.note(p, tookPart)
	}
}

// keepNames lists everyone whom the file speaks of, and nobody else, so that each can be forgotten wherever it is imported.
// A mention counts only if it is of someone who has a name.
func (e *File) keepNames(spokenOf cast, names map[odd.Player]string, former map[odd.Player][]string) {
	if e.Game != nil {
		for _, p := range e.Game.Players() {
			spokenOf[p] = true
		}
	}
	e.People = map[odd.Player]string{}
	e.FormerNames = map[odd.Player][]string{}
	for p, tookPart := range spokenOf {
		name, named := names[p]
		if p == "" || !tookPart && !named {
			continue
		}
		e.People[p] = name
		if len(former[p]) > 0 {
			e.FormerNames[p] = former[p]
		}
	}
}
