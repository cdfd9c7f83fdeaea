package discord

import (
	"strings"
	"testing"

	"oddbot/bot/chat"
	"oddbot/bot/discord/discordtest"
)

func TestRegistersEveryCommandAtOnce(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.specs = []chat.Spec{{Name: "foe", Help: "Foes", Subs: []chat.Spec{{Name: "add", Help: "Add one", Options: []chat.OptionSpec{
		{Name: "name", Help: "Which", Required: true, Completes: true},
		{Name: "size", Help: "How big", Choices: []string{"huge"}},
		{Name: "count", Help: "How many", Type: chat.NumberOption},
	}}}}}
	r.Fail(discordtest.Fault{Match: "PUT", Status: 503, Times: maxAttempts + 1})
	r.run().awaitLog("registered")
	r.sent("PUT /applications/42/commands", `[{"name":"foe","description":"Foes","contexts":[0,1],"integration_types":[0],
		"options":[{"type":1,"name":"add","description":"Add one","options":[
			{"type":3,"name":"name","description":"Which","required":true,"autocomplete":true},
			{"type":3,"name":"size","description":"How big","choices":[{"name":"huge","value":"huge"}]},
			{"type":4,"name":"count","description":"How many"}]}]}]`)
	r.awaitLog("client_id=42&scope=bot+applications.commands&permissions=2252074691709952")
}

func TestRejectedCommandsStopTheBot(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.Fail(discordtest.Fault{Match: "PUT", Status: 400, Code: 50035})
	receive(t, r.run().stopped)
	if r.err == nil || !strings.Contains(r.err.Error(), "50035") {
		t.Errorf("Run returned %v", r.err)
	}
}

func TestStartingWaitsOutAnOutage(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.Fail(discordtest.Fault{Status: 503, Times: 2 * maxAttempts})
	r.run().connected(1).awaitLog("cannot reach Discord")
}

func TestAWebPageThatBlocksTheStartIsNotBlamedOnTheSettings(t *testing.T) {
	r := newRig(t, discordtest.Options{})
	r.Fail(discordtest.Fault{Status: 403, Body: "<html>Access denied</html>"})
	_, err := Connect(t.Context(), r.config())
	if err == nil || !strings.Contains(err.Error(), "proxy or firewall") || strings.Contains(err.Error(), "DISCORD_") {
		t.Fatalf("got %v", err)
	}
}

func TestAnAddAppLinkWithoutTheBotIsPointedOut(t *testing.T) {
	t.Parallel()
	for fields, warns := range map[string]bool{
		`"integration_types_config":{"0":{"oauth2_install_params":{"scopes":["applications.commands"]}}}`:       true,
		`"integration_types_config":{"0":{"oauth2_install_params":{"scopes":["applications.commands","bot"]}}}`: false,
		`"integration_types_config":{"0":{}}`:                   false,
		`"install_params":{"scopes":["applications.commands"]}`: true,
	} {
		t.Run(fields, func(t *testing.T) {
			r := newRig(t, discordtest.Options{})
			r.Fail(discordtest.Fault{Match: "/applications/@me", Status: 200, Body: `{"id":"42",` + fields + `}`})
			equal(t, strings.Contains(r.connect().logged(), "Add App"), warns)
		})
	}
}

func TestStartingSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	for advice, test := range map[string]struct {
		options discordtest.Options
		spoil   func(*Config)
	}{
		"DISCORD_TOKEN":             {spoil: func(c *Config) { c.Token += "-old" }},
		"DISCORD_API_URL":           {spoil: func(c *Config) { c.APIURL += "/api/v10" }},
		"Interactions Endpoint URL": {discordtest.Options{Endpoint: "https://example.com"}, func(*Config) {}},
	} {
		t.Run(advice, func(t *testing.T) {
			r := newRig(t, test.options)
			cfg := r.config()
			test.spoil(&cfg)
			_, err := Connect(t.Context(), cfg)
			if err == nil || !strings.Contains(err.Error(), advice) {
				t.Fatalf("got %v", err)
			}
			hasNoToken(t, err.Error())
			equal(t, r.logged(), "")
		})
	}
}
