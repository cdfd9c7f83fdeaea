package practice

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"oddbot/bot/chat"
)

// openMore presses More as the current person, whether or not a board offers it.
func openMore(table *Table) *Post {
	req := table.request(chat.Press, table.Channel())
	req.CustomID = string(table.Channel()) + "|1|more||"
	table.send(req, nil)
	return table.latest[0]
}

// refusalWatch counts the requests that the bot's log calls refused or failed.
type refusalWatch struct{ refused int }

func (w *refusalWatch) Write(entry []byte) (int, error) {
	if strings.Contains(string(entry), `"outcome":"refused"`) || strings.Contains(string(entry), `"outcome":"failed"`) {
		w.refused++
	}
	return len(entry), nil
}

// Random play leads to all sorts of states. In each, someone opens More and follows its controls, and none may be refused.
func TestEveryControlUnderMoreWorksForItsPresser(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, 700+seed)
			var watch refusalWatch
			m.bot.Log = m.bot.Log.Level(0).Output(&watch)
			play(t, m.Table, "/item add name:3 bombs who:Toku\n/arcana give name:Heat Ray who:Uthred\n/expedition start site:Iron Coral")
			if seed == 0 { // with no referee
				play(t, m.Table, "in #open\nas Ana\n/table start mode:open\n/newchar\nas Ben\n/newchar\nas Ref\n/newchar\n/expedition start site:Iron Coral")
			}
			pressed := map[string]bool{}
			for round := range 150 {
				if round%25 == 0 {
					play(t, m.Table, "as Ref\n/foe add name:Thug count:2 stats:STR 9, 3hp, club (d6)\n/fight start")
				}
				m.step(t, ending...)
				m.person = pick(m, "Ref", "Ana", "Ana", "Ben", "Ben", "Cleo")
				card := openMore(m.Table)
				for range 3 {
					controls := slices.DeleteFunc(card.controls(), func(c control) bool { return m.person == "Cleo" && round < 120 && c.label == "New character" })
					if len(controls) == 0 || m.form != nil || !onMore(controls[0]) {
						break
					}
					c := pick(m, controls...)
					before := watch.refused
					m.press([]control{c})
					pressed[c.menu+c.label] = true
					shown := m.latest[0].Shown
					// Whether the fallen can be left behind is for the referee to rule, once they have chosen a way.
					barred := (contains(shown, "Do it anyway") || contains(shown, "Ask the referee]")) && !contains(shown, "can’t walk")
					if watch.refused > before || barred {
						t.Fatalf("%s was refused %q %q: %s", m.person, c.menu, c.label, shown)
					}
				}
			}
			if len(pressed) < 30 {
				t.Errorf("only %d different controls were used", len(pressed))
			}
		})
	}
}

// onMore is false once the card has turned into something else, such as the price list.
func onMore(c control) bool {
	return strings.Contains(c.customID, "|pmore:") || strings.Contains(c.customID, "|preferee:")
}

func BenchmarkMore(b *testing.B) {
	const fight = "/foe add name:Thug count:%d stats:STR 9, 3hp, club (d6)\n/fight start first:party\n"
	large := fmt.Sprintf(fight, 30)
	for i := range 20 {
		large += fmt.Sprintf("as Player%d\n/newchar\nas Ref\n/item add who:Toku name:Blade %d damage:d%d\n", i, i, 4+i%5*2)
	}
	for size, setup := range map[string]string{"small": fmt.Sprintf(fight, 2), "large": large} {
		for _, person := range []string{"Ana", "Ref"} {
			b.Run(size+"/"+person, func(b *testing.B) {
				table := newTable(b)
				play(b, table, seated+setup+"as "+person)
				for b.Loop() {
					openMore(table)
					table.posts = table.posts[:len(table.posts)-1]
					table.numbered = nil
				}
			})
		}
	}
}
