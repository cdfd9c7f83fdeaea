package practice

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/bot/chat"
	"oddbot/store"
)

// joining is how a bystander stops being one.
var joining = []string{"/newchar", "New character"}

// settled is all of a table that a bystander must not change. Their own name is kept with their rolls.
func settled(t *testing.T, table *Table) string {
	d, err := table.Store.Begin(store.TableID(table.id("c-", "general")), 0, table.now())
	if err != nil {
		t.Fatal(err)
	}
	d.Table.People = nil
	return snapshot(t, &d.Game) + snapshot(t, &d.Table)
}

func TestNoSequenceOfABystandersCommandsChangesTheGame(t *testing.T) {
	tables := map[string]string{
		"refereed": "",
		"open":     "/table start mode:open\nclick Open the table",
	}
	places := []string{"in #general", "in #general/side", "in #general/cellar private"}
	for name, setUp := range tables {
		for seed := range uint64(3) {
			t.Run(fmt.Sprint(name, " ", seed), func(t *testing.T) {
				t.Parallel()
				m := newMonkey(t, 200+seed)
				play(t, m.Table, "in #general/side\n/roll d6\nin #general/cellar private\n/roll d6\nin #general\n/expedition start site:Iron Coral\n"+setUp)
				for range 8 {
					play(t, m.Table, "in #general")
					for range 20 {
						m.step(t, ending...)
					}
					if draft(t, m.Table).Table.Seated(m.user("Mal").ID) { // a player has allowed it, so he is no bystander
						return
					}
					before := settled(t, m.Table)
					for range 50 {
						play(t, m.Table, pick(m, places...))
						m.stepAs(t, "Mal", joining...)
						if diff := cmp.Diff(before, settled(t, m.Table)); diff != "" {
							t.Fatal(diff)
						}
					}
				}
			})
		}
	}
}

// made lists what people have made at the table, each by a key of its own and the name that a warning must give.
func made(t *testing.T, table *Table) map[string]string {
	d, things := draft(t, table), map[string]string{}
	for _, c := range d.Game.Creatures {
		if c.IsCharacter() {
			things["character "+string(c.ID)] = c.Name
		}
		if c.IsCharacter() && c.Notes != "" {
			things["notes "+string(c.ID)+c.Notes] = c.Name
		}
	}
	for _, c := range d.Game.Companies.Companies {
		things["Company "+string(c.ID)] = c.Name
	}
	for _, h := range d.Game.Handouts {
		things["handout "+h.Name+h.Text+string(h.Picture)] = h.Name
	}
	for _, p := range d.Game.People {
		things["person "+string(p.ID)] = p.Name
	}
	for _, p := range d.Library().Packs {
		for _, entry := range p.Names() {
			things["entry "+p.Name+entry] = p.Name
		}
	}
	return things
}

func TestNothingThatAPersonMadeIsDestroyedWithoutAPressOnItsName(t *testing.T) {
	risky := []string{
		"/char retire who:Maud erase:true", "/newchar name:Maud", "/char edit who:Toku notes:Mabel", "/char edit who:Toku notes:none",
		"/company found name:Firm", "/company edit company:Firm disband:true", "/pack template\n/pack add file:@last",
		`/pack add file:"name = \"Mine\"\n[[monster]]\nname = \"Rat\"\nhp = \"2\""`,
		`/pack add file:"name = \"mine\"\n[[monster]]\nname = \"Bat\"\nhp = \"1\""`,
		"/show keep:Letter text:Run", "/show keep:Letter text:Hide", "/foe person name:Marta drive:Gold",
		"/pack remove name:Mine", "/table export\n/table import file:@last", "/table delete",
	}
	var destroyed atomic.Int64
	t.Cleanup(func() {
		if destroyed.Load() == 0 {
			t.Error("nothing was ever destroyed")
		}
	})
	for seed := range uint64(6) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			m := newMonkey(t, 300+seed)
			for range 400 {
				if !draft(t, m.Table).Exists() {
					play(t, m.Table, seated)
				}
				before := made(t, m.Table)
				var pressed *Post
				if m.IntN(4) == 0 {
					play(t, m.Table, "as Ref\n"+pick(m, risky...))
				} else {
					pressed = m.step(t, "/undo", "Undo", "/forgetme", "/table referee", "/table start")
				}
				after := made(t, m.Table)
				for key, name := range before {
					if _, kept := after[key]; kept {
						continue
					}
					destroyed.Add(1)
					if pressed == nil || !strings.Contains(pressed.Shown, chat.Escape(name).Plain()) {
						t.Fatalf("%s (%s) is gone, and nobody pressed on its name", key, name)
					}
				}
			}
		})
	}
}
