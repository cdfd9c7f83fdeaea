package main

import (
	"strings"
	"syscall"
	"testing"

	"oddbot/bot/discord/discordtest"
)

func TestAFailureToStartIsOneLineOfAdvice(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		env, config, database string
		args                  []string
		advice                string
	}{
		"no token":           {env: "DISCORD_TOKEN=", advice: "set DISCORD_TOKEN"},
		"wrong token":        {env: "DISCORD_TOKEN=" + discordtest.Token + "-old", advice: "copy a new one"},
		"mangled token":      {env: "DISCORD_TOKEN=a\nb", advice: "copy it again"},
		"unknown setting":    {config: "\n[backup]\nkeep = 3", advice: `line 3: there is no setting "backup.keep"`},
		"token not quoted":   {config: "token = " + discordtest.Token, advice: "config.toml, line 1"},
		"wrong kind":         {config: `grace_days = "many"`, advice: "config.toml, line 1"},
		"out of range":       {config: "grace_days = 0", advice: "set grace_days"},
		"unknown log level":  {config: `log_level = "loud"`, advice: "set log_level"},
		"missing config":     {args: []string{"run", "--config", "none.toml"}, advice: "none.toml"},
		"unknown command":    {args: []string{"dance"}, advice: "--help"},
		"unknown flag":       {args: []string{"--dance"}, advice: "--help"},
		"damaged database":   {database: strings.Repeat("not a database ", 2000), advice: "backup"},
		"nothing to back up": {args: []string{"backup"}, advice: "ODDBOT_DATA"},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(t)
			if test.env != "" {
				h.env = []string{test.env}
			}
			h.write("config.toml", test.config)
			if test.database != "" {
				h.write("oddbot.db", test.database)
			}
			h.fails(test.advice, test.args...)
			if test.database != "" && h.read("oddbot.db") != test.database {
				t.Error("the damaged file was changed")
			}
		})
	}
}

func TestASecondBotIsTurnedAwayAndTheFirstStaysHealthy(t *testing.T) {
	h := newHost(t)
	h.start()
	h.fails("in use by another oddbot")
	contains(t, h.succeeds("health"), "healthy")
}

func TestHealthFollowsTheGateway(t *testing.T) {
	h := newHost(t)
	h.fails("no bot is serving", "health")
	p := h.start()
	discordtest.Await(t, "good health", func() bool { return h.command("health").Run() == nil })

	h.Greet((*discordtest.Socket).Mute)
	h.Trouble(0, (*discordtest.Socket).Drop)
	h.awaitLog("no connection")
	h.fails("0 of 1 gateway shards", "health")

	p.kill()
	h.fails("no bot is serving", "health")
}

func TestSIGTERMLetsAnAnswerFinish(t *testing.T) {
	h := newHost(t)
	p, release := h.start(), make(chan struct{})
	h.Fail(discordtest.Fault{Match: "/callback", Hold: release})
	table{h, "10"}.send("newchar", "name", "Toku")
	discordtest.Await(t, "the answer to set out", func() bool { return len(h.Requests("/callback")) > 0 })

	must(t, p.Process.Signal(syscall.SIGTERM))
	h.awaitLog("stopping")
	close(release)
	must(t, p.Wait())
	shown := h.Messages()
	if len(shown) == 0 {
		t.Fatal("the answer was lost")
	}
	contains(t, shown[len(shown)-1].Text, "Toku")

	log := h.read("log")
	contains(t, log, "oauth2/authorize")
	contains(t, log, `"table":"10","command":"newchar"`)
	if strings.Contains(log, discordtest.Token) || strings.Contains(log, discordtest.TokenPrefix) {
		t.Errorf("a token is in the log:\n%s", log)
	}
}

func TestSIGTERMWhileDiscordIsDownIsACleanStop(t *testing.T) {
	h := newHost(t)
	h.Fail(discordtest.Fault{Status: 503, Times: 999})
	p := h.launch()
	discordtest.Await(t, "a first request", func() bool { return len(h.Requests("")) > 0 })
	p.stop()
}

func TestTryNeedsNoTokenAndLeavesNoDatabase(t *testing.T) {
	h := newHost(t)
	h.env = []string{"DISCORD_TOKEN="}
	cmd := h.command("try")
	cmd.Stdin = strings.NewReader("/newchar name:Toku\n/save ability:STR\n")
	output, err := cmd.CombinedOutput()
	must(t, err)
	contains(t, string(output), "d20 →")
	h.fails("nothing to back up", "backup")
}

func TestVersionAndHelp(t *testing.T) {
	h := newHost(t)
	contains(t, h.succeeds("--version"), "oddbot ")
	contains(t, h.succeeds("--help"), "check FILE")
}

func TestCheckSaysWhatAFileHoldsOrWhereItIsWrong(t *testing.T) {
	h := newHost(t)
	h.write("vermin.txt", "Rat: 2hp, bite (d4)\nMole: 3hp, claws (d6)")
	if got := h.succeeds("check", "vermin.txt"); !strings.Contains(got, "2 monsters") {
		t.Errorf("got %q", got)
	}
	h.write("vermin.txt", "Rat: 2hp, bite (d4)\nMole: STR 12, claws (d6)")
	h.fails("Line 2, Mole", "check", "vermin.txt")
}
