package discord

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"oddbot/bot/discord/discordtest"
)

const (
	identify = discordtest.OpIdentify
	resume   = discordtest.OpResume
)

var (
	drop       = (*discordtest.Socket).Drop
	mute       = (*discordtest.Socket).Mute
	invalidate = discordtest.Op(discordtest.OpInvalid)
)

type trouble = func(*discordtest.Socket)

func TestResumesAndGetsWhatItMissed(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]trouble{
		"drop":       drop,
		"op 7":       discordtest.Op(discordtest.OpReconnect),
		"close 4000": discordtest.Close(4000), // the library's goodbye would end the session
	} {
		t.Run(name, func(t *testing.T) {
			r := online(t)
			r.Trouble(0, func(k *discordtest.Socket) { trouble(k); k.Mute() })
			equal(t, r.ask(command("missed")).Call.Command, "missed")
			r.connected(2).greeted(identify, resume)
			equal(t, r.Greetings()[1].Path, "/resume")
		})
	}
}

func TestStartsAfreshWhenTheSessionIsOver(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]trouble{
		"op 9":       invalidate,
		"close 4007": discordtest.Close(closeBadSequence),
		"close 4009": discordtest.Close(closeTimedOut),
	} {
		t.Run(name, func(t *testing.T) {
			r := online(t)
			r.Trouble(0, trouble)
			r.connected(2).greeted(identify, identify)
			equal(t, len(r.Requests("/gateway/bot")), 3) // at the start, and before each identify
			equal(t, r.ask(command("after")).Call.Command, "after")
		})
	}
}

func TestStartsAfreshWhenAResumeIsRefused(t *testing.T) {
	r := online(t)
	r.Greet(invalidate)
	r.Trouble(0, drop)
	r.connected(2).greeted(identify, resume, identify)
	equal(t, r.Greetings()[2].Path, "/gateway")
}

func TestGivesUpASessionThatCannotBeResumed(t *testing.T) {
	r := online(t)
	r.Greet(slices.Repeat([]trouble{drop}, maxResumes)...)
	r.Trouble(0, drop)
	r.connected(2).greeted(identify, resume, resume, resume, resume, resume, identify)
}

func TestSurvivesAHangBeforeReady(t *testing.T) {
	t.Parallel()
	for name, trouble := range map[string]trouble{
		"silence":                   mute,
		"op 7 deadlocks discordgo":  discordtest.Op(discordtest.OpReconnect),
		"op 11 deadlocks discordgo": discordtest.Op(discordtest.OpAck),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			r.waits.ready = time.Second
			r.Greet(trouble)
			r.run().connected(1).awaitLog(errStuck.Error())
			equal(t, r.ask(command("after")).Call.Command, "after")
		})
	}
}

func TestNoticesADeadLink(t *testing.T) {
	r := newRig(t, discordtest.Options{Heartbeat: time.Second})
	r.waits.silence = time.Second
	r.run().connected(1).Trouble(0, mute)
	equal(t, r.ask(command("missed")).Call.Command, "missed")
	r.awaitLog("i/o timeout")
}

func TestStopsForGoodOnAFatalCloseCode(t *testing.T) {
	t.Parallel()
	for code, advice := range map[int]string{4004: "DISCORD_TOKEN", 4010: "4010", 4011: "start it again", 4012: "4012", 4013: "4013", 4014: "4014"} {
		stops := func(t *testing.T, r *rig) {
			receive(t, r.stopped)
			if r.err == nil || !strings.Contains(r.err.Error(), advice) {
				t.Errorf("Run returned %v, want %q in it", r.err, advice)
			}
			r.greeted(identify)
		}
		t.Run(fmt.Sprint(code, " before READY"), func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			r.Greet(discordtest.Close(code))
			stops(t, r.run())
		})
		t.Run(fmt.Sprint(code, " later"), func(t *testing.T) {
			r := online(t)
			r.Trouble(0, discordtest.Close(code))
			stops(t, r)
		})
	}
}

func TestEndlessOp9IsNotAnsweredWithEndlessIdentifies(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.waits.identify = never
	r.Greet(slices.Repeat([]trouble{invalidate}, 100)...)
	r.run().awaitRequests("/gateway/bot", 3)
	r.greeted(identify, identify)
}

func TestACrashLoopCannotSpendTheLastIdentifies(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.SetBudget(12, never)
	for start := 1; start <= 3; start++ {
		r.run().await("the warning", func() bool { return strings.Count(r.logged(), "few of today's") == start })
		if r.client.Health() == nil {
			t.Error("healthy with no connection")
		}
		r.stop()
		receive(t, r.stopped)
	}
	r.greeted()
}

func TestIdentifiesOnceTheBudgetIsRenewed(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.SetBudget(0, time.Millisecond)
	r.run().awaitRequests("/gateway/bot", 4)
	r.greeted()
	r.SetBudget(1000, never)
	r.connected(1).greeted(identify)
}

func TestTheBudgetIsSpreadOverTheDayAndNeverSpent(t *testing.T) {
	for _, shards := range []int{1, 3, 16} {
		budget := identifyBudget{Total: 1000, Remaining: 1000}
		left := 24 * time.Hour
		for granted := true; granted && left > 0; {
			budget.ResetAfter = left.Milliseconds()
			var wait time.Duration
			wait, granted = budget.ration(shards)
			if granted {
				budget.Remaining -= 2 * shards // the worst case: all at once, and each answered with op 9
				left -= wait
			}
		}
		if budget.Remaining <= 0 || left > 4*time.Hour {
			t.Errorf("%d shards stop with %d identifies and %s of the day left", shards, budget.Remaining, left)
		}
	}
}

func TestShardsShareTheServersAndShardZeroGetsDMs(t *testing.T) {
	r := newRig(t, discordtest.Options{Shards: 3, Guilds: []string{string(guildOn(1)), string(guildOn(2))}}).run().connected(3)
	var shards [3]bool
	for _, g := range r.Greetings() {
		shards[g.Shard[0]] = g.Shard[1] == 3
		equal(t, g.Intents, 1) // GUILDS alone
	}
	equal(t, shards, [3]bool{true, true, true})
	equal(t, slices.Sorted(slices.Values(r.heard())), []string{
		"serving [4194305] of [4194305]", "serving [8388609] of [8388609]", "serving [] of [1]",
	})

	r.Greet(mute)
	r.Trouble(1, drop)
	r.await("poor health", func() bool { return r.client.Health() != nil })
	equal(t, r.ask(discordtest.Interaction{Guild: string(guildOn(2))}).Guild, guildOn(2))
	click := r.ask(discordtest.Interaction{Type: discordtest.TypePress, User: "7", Data: discordtest.Object{"custom_id": "reveal"}})
	equal(t, []string{string(click.Guild), string(click.User.ID), click.CustomID}, []string{"", "7", "reveal"})
}

func TestDropsStaleReplaysWhateverTheHostsClockSays(t *testing.T) {
	t.Parallel()
	for _, skew := range []time.Duration{0, 3 * time.Hour, -3 * time.Hour} {
		t.Run(skew.String(), func(t *testing.T) {
			r := newRig(t, discordtest.Options{Skew: skew}).run().connected(1)
			r.Trouble(0, drop)
			r.Send(discordtest.Interaction{Data: discordtest.Command("stale"), Age: time.Hour})
			equal(t, r.ask(command("fresh")).Call.Command, "fresh")
			r.awaitLog("too late to answer")
			equal(t, r.connected(2).ask(command("live")).Call.Command, "live")
		})
	}
}

func TestTellsOfServersAndChannelsButNotOutages(t *testing.T) {
	r := online(t)
	r.Dispatch("", "GUILD_CREATE", discordtest.Object{"id": "5"})
	r.Dispatch("", "GUILD_DELETE", discordtest.Object{"id": "5", "unavailable": true})
	r.Dispatch("", "CHANNEL_DELETE", discordtest.Object{"id": "6"})
	r.Dispatch("", "THREAD_DELETE", discordtest.Object{"id": "7"})
	r.Dispatch("", "SOMETHING_NEW", discordtest.Object{"id": "8"})
	r.Dispatch("", "GUILD_DELETE", discordtest.Object{"id": "5"})
	r.ask(command("after"))
	equal(t, r.heard()[1:], []string{"joined 5", "deleted 6", "deleted 7", "left 5"})
}

func TestAPanicCostsOneRequest(t *testing.T) {
	r := online(t)
	r.Send(command("panic"))
	r.awaitLog("a bug")
	equal(t, r.ask(command("after")).Call.Command, "after")
}

func TestStoppingLetsARequestFinish(t *testing.T) {
	r := online(t)
	c := r.ask(command("slow"))
	r.stop()
	r.await("the gateway to close", func() bool { return r.client.Health() != nil })
	must(t, c.Reply(c.ctx, text("done"), false))
	c.done()
	receive(t, r.stopped)
	must(t, r.err)
	r.shows("public: done")
}

func TestStoppingDoesNotWaitForEver(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.waits.drain = time.Millisecond
	c := r.run().connected(1).ask(command("stuck"))
	r.stop()
	receive(t, r.stopped)
	if c.ctx.Err() == nil {
		t.Error("the request's context is still alive")
	}
}
