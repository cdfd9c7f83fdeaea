package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"oddbot/bot/discord/discordtest"
	"oddbot/rules/money"
)

var kills = flag.Int("kills", 10, "how many times TestCrashes kills the bot")

// TestCrashes kills the bot at random moments while several tables earn shillings and make secret Luck rolls.
// After each restart, every shilling that was shown must be there. Then the last interactions are delivered again,
// so in the end each one must have happened exactly once, and each secret must have reached its referee.
func TestCrashes(t *testing.T) {
	h := newHost(t)
	h.write("config.toml", "requests_per_second = 100000")
	p := h.start()
	var games []*crashGame
	for id := range 4 {
		g := &crashGame{table: table{h, strconv.Itoa(100 + id)}, payments: map[string]bool{}}
		g.do("table start")
		g.do("newchar", "name", "Toku")
		g.opening = g.purse()
		games = append(games, g)
	}

	for range *kills {
		playing, interrupt := context.WithCancel(t.Context())
		var players sync.WaitGroup
		for _, g := range games {
			players.Go(func() { g.play(playing) })
		}
		time.Sleep(rand.N(80 * time.Millisecond))
		p.kill()
		interrupt()
		players.Wait()

		if rand.N(4) == 0 { // again, as it starts up or recovers
			p = h.launch()
			time.Sleep(rand.N(50 * time.Millisecond))
			p.kill()
		}
		h.SetBudget(1000, day)
		p = h.start()
		for _, g := range games {
			g.catchUp()
		}
	}

	actions := 0
	for _, g := range games {
		discordtest.Await(t, "every secret and every payment to be shown", func() bool {
			secrets, payments := g.shown()
			return len(secrets) == g.asked && payments >= len(g.payments)
		})
		actions += g.asked + len(g.payments)
	}
	p.stop()
	for _, g := range games {
		secrets, _ := g.shown()
		for question, messages := range secrets {
			if len(messages) > 1 || !messages[0].Private && messages[0].Channel != discordtest.DMChannel(g.id) {
				t.Errorf("question %s was answered more than once, or in the open: %+v", question, messages)
			}
		}
	}
	t.Logf("%d actions through %d kills", actions, *kills)
}

// crashGame is a table, with a count of what its referee has sent.
type crashGame struct {
	table
	opening  int             // shillings
	payments map[string]bool // by interaction id
	asked    int
	recent   []string // the ids of the last few interactions
}

// play takes turns at the two commands, each as soon as the last is answered.
func (g *crashGame) play(ctx context.Context) {
	for ctx.Err() == nil {
		var sent discordtest.Sent
		if g.asked < len(g.payments) {
			g.asked++
			sent = g.send("luck", "question", fmt.Sprintf("omen%sx%dx", g.id, g.asked))
		} else {
			sent = g.send("money", "amount", "1s")
			g.payments[sent.ID] = true
		}
		g.recent = append(g.recent[max(len(g.recent)-3, 0):], sent.ID)
		select {
		case <-sent.Shown:
		case <-ctx.Done():
		}
	}
}

func (g *crashGame) catchUp() {
	_, seen := g.shown()
	if earned := g.purse() - g.opening; earned < seen || earned > len(g.payments) {
		g.t.Fatalf("table %s has earned %d shillings, of %d that were sent and %d that were shown", g.id, earned, len(g.payments), seen)
	}
	for _, id := range g.recent {
		g.Replay(id)
	}
	discordtest.Await(g.t, "the replays to take effect", func() bool {
		secrets, _ := g.shown()
		return len(secrets) == g.asked && g.purse()-g.opening >= len(g.payments)
	})
	if earned := g.purse() - g.opening; earned != len(g.payments) {
		g.t.Fatalf("table %s has earned %d shillings from %d payments", g.id, earned, len(g.payments))
	}
}

// shown collects the table's Luck rolls by their question, and counts its payments, each of which names a new total.
func (g *crashGame) shown() (secrets map[string][]discordtest.Message, payments int) {
	secrets, totals := map[string][]discordtest.Message{}, map[string]bool{}
	for _, m := range g.Messages() {
		if _, rest, found := strings.Cut(m.Text, "omen"+g.id+"x"); found {
			question, _, _ := strings.Cut(rest, "x")
			secrets[question] = append(secrets[question], m)
		} else if m.Channel == g.id && !m.Private && (m.Answers == "" || g.payments[m.Answers]) {
			totals[m.Text] = true
		}
	}
	return secrets, len(totals)
}

var coinLine = regexp.MustCompile(`Coin\W+(\d[\dgsp ]*)`)

// purse reads the character's shillings from their sheet.
func (g *crashGame) purse() int {
	found := coinLine.FindStringSubmatch(g.do("sheet"))
	if found == nil {
		return 0
	}
	coin, err := money.Parse(found[1])
	must(g.t, err)
	return int(coin / money.Shilling)
}
