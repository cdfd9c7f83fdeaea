package content

import (
	"fmt"
	"testing"

	"oddbot/rules/dice"
)

func TestAWanderingTableRollsAgainAndDrawsOnOthers(t *testing.T) {
	const text = "## 1. Hall\nA door.\n## 2. Cell\nA room.\n## Wandering (d4)\n1. Roll twice\n2. Out of the fog: [Beasts]\n3. d4 bats (1hp)\n4. A [lost] bell\n" +
		"## Beasts (d2)\n1. A shadow of wings\n2. 2 eels (3hp)"
	library := NewLibrary([]Pack{mustUpload(t, "Mill.md", text).Pack})
	s, _ := library.Site("Mill")
	for want, faces := range map[string][]int{
		"Out of the fog: A shadow of wings||0":                       {2, 1},
		"|Out of the fog: 2 eels (3hp)|1":                            {2, 2},
		"|Roll twice; d4 bats (1hp); Out of the fog: 2 eels (3hp)|2": {1, 1, 3, 2, 2},
		"A [lost] bell||0":                                           {4},
	} {
		e := s.Roll(dice.Scripted(faces...))
		if got := fmt.Sprintf("%s|%s|%d", e.Text, e.Referee, len(e.Foes)); got != want {
			t.Errorf("%v: got %q, want %q", faces, got, want)
		}
	}
	if tables := library.PackOf(*s).Tables; len(tables) != 2 {
		t.Errorf("the site's pack has the tables %+v", tables)
	}
}
