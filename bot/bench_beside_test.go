package bot

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"oddbot/bot/chat"
	"oddbot/rules/site"
	"oddbot/store"
)

// BenchmarkBesideHeavyWork times a table's actions while another does the heaviest things, in a file of over 350 MB.
func BenchmarkBesideHeavyWork(b *testing.B) {
	w := smallTable(b)
	longJournal(w)
	for n := range 330 {
		w.change(store.TableID(fmt.Sprint("old", n)), func(d *store.Draft) {
			for range 1000 {
				d.Record(store.Entry{At: d.Now, Text: strings.Repeat("x", 900)})
			}
		})
	}
	in := func(channel chat.ChannelID, req chat.Request) *answers {
		req.Channel = channel
		return w.handle(req)
	}
	upload := func(channel chat.ChannelID, command string, file *chat.Upload) *answers {
		in(channel, w.request("ref", "table start"))
		req := w.request("ref", command, "file", file.Name)
		req.Upload = file
		return in(channel, req)
	}
	in("quiet", w.request("ben", "newchar"))
	exported := w.do("ref", "table export").private[0].Files[0]
	warren := longSite(990, site.MaxFeatures, "Bats ")
	adventure := repeated("offices.md", 990, "## %[1]d. Office\n\n"+strings.Repeat("Water has got in under the **boards**. ", 44)+
		"A door leads north to **1**.\n\n- **Desk**: It holds a seal worth 5s.\n\n### Clerk %[1]d\n\n3 HP, 1 Armor, 14 WIL, pen (d4)\n\n")
	tables := repeated("tables.md", 200, "# Table No%d\n"+strings.Repeat("- A **wet** rat with a long tale to tell, and a longer one that it keeps to itself\n", 100))
	upload("warren", "pack add", warren)
	in("warren", w.request("ref", "expedition start", "site", "Warren"))

	fresh := func() chat.ChannelID { return chat.ChannelID(fmt.Sprint("new", w.requests.Load())) }
	for _, heavy := range []struct {
		name, says string
		work       func() *answers
	}{
		{"nothing", "Toku", func() *answers {
			time.Sleep(time.Second)
			return w.do("ana", "table status")
		}},
		{"export", "whole table", func() *answers { return w.do("ref", "table export") }},
		{"import", "imported", func() *answers {
			channel := fresh()
			asked := upload(channel, "table import", &chat.Upload{Name: exported.Name, Data: exported.Data})
			return in(channel, w.press("ref", asked.private[0].Buttons[0]))
		}},
		{"recap", "whole journal", func() *answers { return w.do("ref", "journal", "recap", "true") }},
		{"pack", "Warren", func() *answers { return upload(fresh(), "pack add", warren) }},
		{"adventure", "990 places", func() *answers { return upload(fresh(), "pack add", adventure) }},
		{"tables", "200 tables", func() *answers { return upload(fresh(), "pack add", tables) }},
		{"map", "", func() *answers { return in("warren", w.request("ref", "expedition map", "whole", "true")) }},
		{"erasure", "forgotten", func() *answers { // of the one who wrote the long journal
			w.do("ana", "roll", "dice", "d6")
			defer w.wait(25 * time.Hour) // which scrubs the file
			return w.confirm("ana", "forgetme")
		}},
	} {
		b.Run(heavy.name, func(b *testing.B) {
			done := make(chan struct{})
			waits := make(chan []time.Duration)
			go func() {
				waits <- timeUntil(done, func() { in("quiet", w.request("ben", "money", "amount", "1s")) })
			}()
			for b.Loop() {
				if !heavy.work().says(heavy.says) {
					b.Errorf("the answer does not say %q", heavy.says)
				}
			}
			close(done)
			sorted := slices.Sorted(slices.Values(<-waits))
			b.ReportMetric(sorted[len(sorted)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(sorted[len(sorted)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(sorted[len(sorted)-1].Seconds()*1000, "worst-ms")
		})
	}
}

// timeUntil acts every few milliseconds. A wait counts from when the action was due, so it includes the wait for a core.
func timeUntil(done <-chan struct{}, act func()) (waits []time.Duration) {
	const pause = 3 * time.Millisecond
	for {
		due := time.Now().Add(pause)
		select {
		case <-done:
			return waits
		case <-time.After(pause):
		}
		act()
		waits = append(waits, time.Since(due))
	}
}

// repeated is a file of numbered parts.
func repeated(name string, parts int, part string) *chat.Upload {
	var text []byte
	for n := range parts {
		text = fmt.Appendf(text, part, n+1)
	}
	return &chat.Upload{Name: name, Data: text}
}
