package bot

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"oddbot/bot/chat"
	"oddbot/bot/command"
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
	for range 100 {
		w.change("general", func(d *store.Draft) {
			for i := range 1000 {
				d.Record(store.Entry{At: d.Now, By: "ana", Text: "Toku, Save on STR 12/12: d20 → **14**, **failed**", Secret: i%10 == 0})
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

// BenchmarkActions times a request from Handle to its answer, with its fsync and without the network.
func BenchmarkActions(b *testing.B) {
	for _, size := range sizes {
		b.Run(size.name, func(b *testing.B) {
			w := smallTable(b)
			for _, grow := range size.grow {
				grow(w)
			}
			for _, action := range actions(w) {
				b.Run(action.name, func(b *testing.B) {
					for n := 0; b.Loop(); n++ {
						if a := w.handle(action.request(n)); a.says("Sorry") || len(a.public)+len(a.private)+len(a.choices) == 0 {
							b.Fatalf("got %+v", a)
						}
					}
				})
			}
		})
	}
}

type action struct {
	name    string
	request func(n int) chat.Request
}

func actions(w *world) []action {
	typed := func(command string, options ...string) action {
		return action{command, func(int) chat.Request { return w.request("ana", command, options...) }}
	}
	completed := func(user odd.Player, command, option, text string) action {
		return action{"complete " + command, func(int) chat.Request {
			req := w.request(user, command, option, text)
			req.Kind, req.Focus = chat.Completion, option
			return req
		}}
	}
	saveButton, upload := w.do("ana", "sheet").private[0].Buttons[0], bestiary(50)
	details := w.do("ana", "attack", "target", "Ogre").public[0].Buttons[0]
	return []action{
		typed("save", "ability", "STR"),
		typed("roll", "dice", "2d6+1"),
		typed("sheet"),
		typed("attack", "target", "Ogre"),
		typed("money", "amount", "1s"),
		typed("lookup", "name", "morale"),
		typed("table status"),
		typed("journal"),
		{"press Save", func(int) chat.Request { return w.press("ana", saveButton) }},
		{"press Details", func(int) chat.Request { return w.press("ref", details) }},
		completed("ana", "attack", "target", "o"),
		completed("ref", "foe add", "name", "be"),
		completed("ref", "lookup", "name", "be"),
		{"move", func(n int) chat.Request { return w.request("ref", "move", "to", []string{"1", "5"}[n%2]) }},
		{"upload 50 monsters", func(int) chat.Request {
			req := w.request("ref", "pack add", "file", upload.Name)
			req.Upload = &chat.Upload{Name: "more.txt", Data: upload.Data}
			return req
		}},
	}
}

// BenchmarkEveryCommand times each command with only its required options, from the same state each time.
func BenchmarkEveryCommand(b *testing.B) {
	for _, size := range []int{0, len(sizes) - 1} {
		b.Run(sizes[size].name, func(b *testing.B) {
			w := smallTable(b)
			for _, grow := range sizes[size].grow {
				grow(w)
			}
			w.do("ana", "money", "amount", "500g")
			w.do("ref", "table referee", "user", "ana", "action", "add")
			for _, spec := range command.Specs() {
				for _, sub := range spec.Subs {
					timeCommand(b, w, spec.Name+" "+sub.Name, sub.Options)
				}
				if len(spec.Subs) == 0 {
					timeCommand(b, w, spec.Name, spec.Options)
				}
			}
		})
	}
}

func timeCommand(b *testing.B, w *world, name string, options []chat.OptionSpec) {
	args := map[string][]string{
		"travel": {"by", "overland", "miles", "200"}, "foe add": {"name", "Looter"}, "attack": {"target", "Ogre"}, "odds": {"target", "Ogre"},
		"arcana use": {"name", "locket"}, "arcana bend": {"name", "locket"}, "char edit": {"hp", "1"}, "foe edit": {"hp", "1"},
		"shop": {"buy", "Musket"}, "battle": {"attacker", "Toku"}, "expedition end": {"dangerous", "true"}, "fight start": {"first", "foes"},
	}[name]
	for _, o := range options {
		if o.Required && !slices.Contains(args, o.Name) {
			asking := w.request("ana", name)
			asking.Kind, asking.Focus = chat.Completion, o.Name
			values := append(slices.Clone(o.Choices), "1")
			if suggested := w.handle(asking).choices; len(suggested) > 0 {
				values[0] = suggested[0].Value
			}
			args = append(args, o.Name, values[0])
		}
	}
	start, err := w.Store.Begin("general", 0, w.Now())
	if err != nil {
		b.Fatal(err)
	}
	b.Run(name, func(b *testing.B) {
		for b.Loop() {
			w.do("ana", name, args...)
			b.StopTimer()
			w.change("general", func(d *store.Draft) { d.Game = start.Game; d.KeepGame() })
			b.StartTimer()
		}
	})
}

func BenchmarkStartUpWith100000Tables(b *testing.B) {
	w := smallTable(b)
	manyTables(w)
	for b.Loop() {
		w.restart()
	}
}

// BenchmarkMemory reports the live heap after all its actions. Run it with -benchtime 100000x and with 1000000x.
func BenchmarkMemory(b *testing.B) {
	w := newWorld(b)
	b.SetParallelism(16)
	b.RunParallel(func(pb *testing.PB) {
		for pb.Next() {
			req := w.request("ana", "roll", "dice", "2d6")
			req.Channel = chat.ChannelID(fmt.Sprint(req.ID % 100))
			w.handle(req)
		}
	})
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	b.ReportMetric(float64(stats.HeapAlloc)/(1<<20), "MiB-live")
}
