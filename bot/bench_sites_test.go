package bot

import (
	"fmt"
	"strings"
	"testing"

	"oddbot/bot/chat"
)

// longSite is a pack with a row of places, each with about 600 characters.
func longSite(places, exits int, word string) *chat.Upload {
	var b strings.Builder
	b.WriteString("[[site]]\nname = \"Warren\"\n[[site.encounter]]\ntext = \"A draught.\"\n")
	for n := 1; n <= places; n++ {
		fmt.Fprintf(&b, "[[site.place]]\nkey = %d\ntitle = \"Cave %d\"\nseen = %q\nreferee = %q\nloot = [{ name = \"gem\" }]\nexits = [",
			n, n, strings.Repeat("Wet rock. ", 30), strings.Repeat(word, 60))
		for e := range exits {
			fmt.Fprintf(&b, "{ to = %d },", (n+e*47)%places+1)
		}
		b.WriteString("]\n")
	}
	return &chat.Upload{Name: "warren.toml", Data: []byte(b.String())}
}

// BenchmarkSiteDesk times the referee's desk in a small site, in a large one, and among many others.
func BenchmarkSiteDesk(b *testing.B) {
	for _, size := range []struct{ places, others int }{{6, 0}, {6, 500}, {990, 0}} {
		b.Run(fmt.Sprintf("%d places, %d other sites", size.places, size.others), func(b *testing.B) {
			w := newWorld(b)
			w.seat()
			for n := range size.others {
				w.do("ref", "site new", "name", fmt.Sprint("Lair ", n))
			}
			upload := func(word string) *answers {
				req := w.request("ref", "pack add", "file", "warren.toml")
				req.Upload = longSite(size.places, 1, word)
				return w.handle(req)
			}
			upload("Bats ")
			w.do("ref", "expedition start", "site", "Warren")
			update := w.handle(w.press("ref", upload("Rats ").private[0].Buttons[0])).private[0].Buttons[0]
			measure := func(name, says string, act func(n int) *answers) {
				b.Run(name, func(b *testing.B) {
					for n := 0; b.Loop(); n++ {
						if a := act(n); !a.says(says) {
							b.Fatalf("got %+v", a)
						}
					}
				})
			}
			measure("update and undo", "Undone", func(int) *answers {
				w.handle(w.press("ref", update))
				return w.confirm("ref", "undo")
			})
			measure("show", "Wet rock", func(int) *answers { return w.do("ref", "site show", "place", "3") })
			measure("show by the site's name", "Wet rock", func(int) *answers { return w.do("ref", "site show", "site", "Warren", "place", "3") })
			measure("overview", "Cave 2", func(int) *answers { return w.do("ref", "site show") })
			measure("edit", "Changed", func(n int) *answers { return w.do("ref", "site edit", "place", "3", "referee", fmt.Sprint(n)) })
			measure("link", "Linked", func(n int) *answers {
				return w.do("ref", "site link", "from", "2", "to", "5", "way", fmt.Sprint("door ", n))
			})
			measure("export", "as a pack", func(int) *answers { return w.do("ref", "site export") })
			measure("encounter", "draught", func(int) *answers { return w.do("ref", "site encounter") })
			measure("clock set and rung", "lingers", func(int) *answers {
				w.do("ref", "clock add", "name", "Fuse", "in", "5")
				return w.do("ref", "loiter")
			})
			measure("item list", "stash", func(int) *answers { return w.do("ana", "item list") })
		})
	}
}
