package discord

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"

	"golang.org/x/sync/semaphore"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

var (
	errBadToken    = errors.New("the token was refused: copy a new one from the Bot page of Discord's Developer Portal into DISCORD_TOKEN")
	errHasEndpoint = errors.New("commands cannot reach the bot: clear the Interactions Endpoint URL in Discord's Developer Portal")
)

type application struct {
	ID string `json:"id"`
	// Endpoint, if it is set, gets the interactions in place of the gateway.
	Endpoint string `json:"interactions_endpoint_url"`
	// Installs is what the Add App link asks for, if there is one. Older applications have only Install.
	Installs map[string]struct {
		Install install `json:"oauth2_install_params"`
	} `json:"integration_types_config"`
	Install install `json:"install_params"`
}

type install struct {
	Scopes []string `json:"scopes"`
}

// addsOnlyCommands reports whether the application's Add App link leaves the bot out, as a new one's does.
func (a application) addsOnlyCommands() bool {
	scopes := a.Installs[serverInstall].Install.Scopes
	if len(scopes) == 0 {
		scopes = a.Install.Scopes
	}
	return len(scopes) > 0 && !slices.Contains(scopes, "bot")
}

// Connect checks the token and learns how to reach the gateway. It waits for as long as Discord cannot be reached.
func Connect(ctx context.Context, cfg Config) (*Client, error) {
	c, err := newClient(cfg)
	if err != nil {
		return nil, fmt.Errorf("check DISCORD_API_URL: %w", err)
	}
	var app application
	var gateway gatewayInfo
	err = c.keepTrying(ctx, "cannot reach Discord", func() (err error) {
		if err := c.rest.get(ctx, "/applications/@me", &app); err != nil {
			return err
		}
		gateway, err = c.rest.gateway(ctx)
		return err
	})
	if err != nil {
		return nil, withAdvice(err)
	}
	if app.Endpoint != "" {
		return nil, errHasEndpoint
	}
	if app.addsOnlyCommands() {
		c.log.Warn().Msg("the Add App link installs the commands without the bot, which then cannot post or pin: " +
			"on the Installation page of Discord's Developer Portal, add the bot scope under Guild Install, or set Install Link to None")
	}
	c.appID = app.ID
	c.shards = max(gateway.Shards, 1)
	c.gate = newIdentifyGate(c, gateway)
	return c, nil
}

func newClient(cfg Config) (c *Client, err error) {
	if cfg.waits == nil {
		cfg.waits = &usualWaits
		cfg.dial = (&net.Dialer{Timeout: usualWaits.silence}).DialContext
	}
	// Files have connections of their own, so that no answer queues behind one.
	fileTransport := newTransport(cfg, cfg.waits.download)
	c = &Client{
		log:           cfg.Log,
		waits:         cfg.waits,
		dial:          cfg.dial,
		clock:         newClock(),
		cdn:           &http.Client{Transport: fileTransport},
		downloads:     semaphore.NewWeighted(maxDownloads),
		dmChannels:    newCache[odd.Player, chat.ChannelID](),
		channels:      newCache[chat.ChannelID, channel](),
		blocked:       newCache[chat.ChannelID, chat.Barriers](),
		failedAnswers: newCache[string, struct{}](),
		servers:       servers{ids: map[chat.GuildID]bool{}},
		failure:       make(chan error, 1),
	}
	c.rest, err = newREST(cfg, fileTransport, c.clock, func() { c.fail(errBadToken) })
	return c, err
}

// withAdvice says what the host can do about a refusal at start-up.
func withAdvice(err error) error {
	switch statusOf(err) {
	case http.StatusUnauthorized:
		return errBadToken
	case http.StatusForbidden:
		return fmt.Errorf("this machine is being blocked, by Discord or by a proxy or firewall on the way: "+
			"check those and any VPN, then try again in an hour or from another IP address: %w", err)
	}
	return fmt.Errorf("check DISCORD_API_URL, or leave it unset to use Discord's own: %w", err)
}
