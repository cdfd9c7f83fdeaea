package practice

import (
	"slices"
	"strings"
	"testing"
)

// showing counts the messages, wherever they are, that still have a control.
func showing(table *Table, label string) (n int) {
	for _, p := range table.posts {
		if slices.ContainsFunc(p.controls(), func(c control) bool { return c.label == label }) {
			n++
		}
	}
	return n
}

const inTheCoral = "as Ref\n/table start\nas Ana\n/newchar name:Toku\nas Ref\n/expedition start site:Iron Coral\n"

func TestARequestClosesOnTheScreenAndAtTheTableTogether(t *testing.T) {
	for screen, putUp := range map[string]string{"#desk": "in #desk\n/table screen\nclick Use this channel\n", "dm": "in dm\n/table screen\n"} {
		for name, closing := range map[string]string{
			"allowed at the table":  "in #general\nclick Allow",
			"refused at the table":  "in #general\nclick Not now",
			"allowed on the screen": "in " + screen + "\nclick Allow",
			"overtaken by a move":   "/move to:5",
		} {
			t.Run(screen+" "+name, func(t *testing.T) {
				table := newTable(t)
				play(t, table, inTheCoral+putUp+"as Ana\nin #general\n/move to:down")
				if n := showing(table, "Allow"); n != 2 {
					t.Fatalf("the request is shown %d times", n)
				}
				play(t, table, "as Ref\n"+closing)
				stillAsks := slices.ContainsFunc(table.posts, func(p *Post) bool { return strings.Contains(string(p.Text), "do you allow it?") })
				if n := showing(table, "Allow"); n > 0 || stillAsks {
					t.Errorf("%d still have Allow, and one still asks: %t", n, stillAsks)
				}
			})
		}
	}
}

func TestAPrivateQuestionLosesItsButtonsOnceItIsAnswered(t *testing.T) {
	for answer, question := range map[string]string{
		"Delete":           "/table delete",
		"Undo":             "/undo",
		"Use this channel": "in #desk\n/table screen",
		"Import":           "/table export\n/table import file:@last",
		"Do it anyway":     "/foe add name:Looter\nclick Start fight\n/expedition start site:Hopesend\nclick Take it on there",
	} {
		t.Run(answer, func(t *testing.T) {
			table := newTable(t)
			play(t, table, inTheCoral+question+"\nclick "+answer)
			if showing(table, answer)+showing(table, "Cancel") > 0 {
				t.Error("the question still has its buttons")
			}
		})
	}
}

func TestATapIsNeverWrittenAboveLaterNews(t *testing.T) {
	for name, news := range map[string]string{
		"speech":    "/say text:Who dares?",
		"a roll":    "/roll dice:d6",
		"a restore": "/table delete\nclick Delete\n/table restore",
	} {
		t.Run(name, func(t *testing.T) {
			table := newTable(t)
			play(t, table, inTheCoral+"/foe add name:Ogre stats:99hp\ndice 1\nclick Start fight\n"+news+"\nas Ana\npick Ogre")
			public := slices.DeleteFunc(slices.Clone(table.posts), func(p *Post) bool { return p.Audience != Public })
			if last := public[len(public)-1].Text.Plain(); !strings.Contains(last, "Toku attacks Ogre") {
				t.Errorf("the channel ends with %q", last)
			}
		})
	}
}
