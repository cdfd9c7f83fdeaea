package bot

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/store"
)

// A size is a table that has grown in one way, or in all.
var sizes = []struct {
	name string
	grow []func(*world)
}{
	{"new", nil},
	{"journal", []func(*world){longJournal}},
	{"packs", []func(*world){bigPack}},
	{"tables", []func(*world){manyTables}},
	{"large", []func(*world){longJournal, bigPack, crowd}},
}

func smallTable(t testing.TB) *world {
	w := newWorld(t)
	w.seat()
	for i := range 3 {
		w.do(odd.Player(fmt.Sprint("player", i)), "newchar")
	}
	w.do("ref", "foe add", "name", "Ogre", "stats", "999hp, Armour 20")
	w.do("ref", "arcana give", "name", "Heart Locket", "who", "Toku")
	w.do("ref", "company found", "name", "Firm", "members", "500")
	w.do("ref", "company unit", "name", "Clerks", "size", "100", "hp", "3", "armour", "20")
	w.do("ref", "expedition start", "site", "Iron Coral")
	return w
}

func (w *world) change(id store.TableID, change func(*store.Draft)) {
	if err := w.withTable(id, 0, func(d *store.Draft) error { change(d); return nil }); err != nil {
		w.Error(err)
	}
}

func longJournal(w *world) {
	for evening := range 100 {
		w.change("general", func(d *store.Draft) {
			for i := range 1000 {
				d.Record(store.Entry{At: d.Now.AddDate(0, 0, evening-99), By: "ana", Text: "Toku, Save on STR 12/12: d20 → **14**, **failed**", Secret: i%10 == 0})
			}
		})
	}
}

func bestiary(monsters int) *chat.Upload {
	var file strings.Builder
	for i := range monsters {
		fmt.Fprintf(&file, "Beast No%d: STR 12, DEX 9, 7hp, Armour 1, bite (d8)\n", i)
	}
	return &chat.Upload{Name: "bestiary.txt", Data: []byte(file.String())}
}

func bigPack(w *world) {
	req := w.request("ref", "pack add", "file", "bestiary.txt")
	if req.Upload = bestiary(500); !w.handle(req).says("500 monsters") {
		w.Fatal("the pack was refused")
	}
}

func crowd(w *world) {
	for i := range 8 {
		w.do(odd.Player(fmt.Sprint("latecomer", i)), "newchar")
	}
	w.do("ref", "foe add", "name", "Looter", "count", "49")
}

func manyTables(w *world) {
	model, err := w.Store.Begin("general", 0, w.Now())
	if err != nil {
		w.Fatal(err)
	}
	const writers = 500
	var writing sync.WaitGroup
	for n := range writers {
		writing.Go(func() {
			for i := range 100_000 / writers {
				w.change(store.TableID(fmt.Sprint(i, "-", n)), func(d *store.Draft) {
					d.Table.Guild, d.Game.Creatures = store.GuildID(d.ID), model.Game.Party()
					d.KeepGame()
					d.Record(store.Entry{At: d.Now, Text: "**Toku** joins the party."})
				})
			}
		})
	}
	writing.Wait()
}

// atEverySize runs a benchmark at a table of each size.
func atEverySize(b *testing.B, run func(*testing.B, *world)) {
	for _, size := range sizes {
		b.Run(size.name, func(b *testing.B) {
			w := smallTable(b)
			for _, grow := range size.grow {
				grow(w)
			}
			run(b, w)
		})
	}
}
