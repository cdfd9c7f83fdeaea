package bot

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// BenchmarkActions times a request from Handle to its answer, with its fsync and without the network.
func BenchmarkActions(b *testing.B) {
	atEverySize(b, func(b *testing.B, w *world) {
		for _, measured := range actions(w) {
			b.Run(measured.name, func(b *testing.B) {
				for n := 0; b.Loop(); n++ {
					if a := w.handle(measured.request(n)); a.says("Sorry") || len(a.public)+len(a.private)+len(a.choices) == 0 {
						b.Fatalf("got %+v", a)
					}
				}
			})
		}
	})
}

type measured struct {
	name    string
	request func(n int) chat.Request
}

func actions(w *world) []measured {
	typed := func(command string, options ...string) measured {
		return measured{command, func(int) chat.Request { return w.request("ana", command, options...) }}
	}
	completed := func(user odd.Player, command, option, text string) measured {
		return measured{"complete " + command, func(int) chat.Request { return w.typing(user, command, option, text) }}
	}
	saveButton, upload := w.do("ana", "sheet").private[0].Buttons[0], bestiary(50)
	board := w.do("ana", "play").public[0]
	more := board.Buttons[slices.IndexFunc(board.Buttons, func(b chat.Button) bool { return b.Label == "More" })]
	return []measured{
		{"press More", func(int) chat.Request { return w.press("ana", more) }},
		typed("save", "ability", "STR"),
		typed("roll", "dice", "2d6+1"),
		typed("sheet"),
		typed("attack", "target", "Ogre"),
		typed("money", "amount", "1s"),
		typed("lookup", "name", "morale"),
		typed("table status"),
		typed("journal"),
		{"press Save", func(int) chat.Request { return w.press("ana", saveButton) }},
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
