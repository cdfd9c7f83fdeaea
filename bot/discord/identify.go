package discord

import (
	"context"
	"net/url"
	"time"

	"golang.org/x/time/rate"
)

// gatewayInfo is the answer to GET /gateway/bot.
type gatewayInfo struct {
	URL    string         `json:"url"`
	Shards int            `json:"shards"`
	Budget identifyBudget `json:"session_start_limit"`
}

func (r *rest) gateway(ctx context.Context) (info gatewayInfo, err error) {
	err = r.get(ctx, "/gateway/bot", &info)
	return info, err
}

// identifyBudget is how many sessions the bot may still start today. Discord resets the token of a bot that starts more.
type identifyBudget struct {
	Total          int   `json:"total"`
	Remaining      int   `json:"remaining"`
	ResetAfter     int64 `json:"reset_after"` // milliseconds
	MaxConcurrency int   `json:"max_concurrency"`
}

// ration says how long a shard waits, and whether it may identify then or must ask again.
// The first half of the budget is free, the second is spread over the time until it is renewed, and a reserve is
// never spent: every shard may be asking at once, and each grant can cost two (see forbidIdentify).
func (b identifyBudget) ration(shards int) (wait time.Duration, granted bool) {
	renewal := time.Duration(b.ResetAfter) * time.Millisecond
	spare := b.Remaining - 2*shards - 10
	switch {
	case spare <= 0:
		return renewal, false
	case b.Remaining > b.Total/2:
		return 0, true
	}
	return min(renewal/time.Duration(spare)*time.Duration(shards), renewal), true
}

// identifyGate stands before every new session. It goes by Discord's count, and waits before it grants,
// so a process that keeps crashing cannot get round it.
type identifyGate struct {
	client  *Client
	buckets []*rate.Limiter
}

func newIdentifyGate(c *Client, info gatewayInfo) *identifyGate {
	gate := &identifyGate{client: c}
	for range max(info.Budget.MaxConcurrency, 1) {
		gate.buckets = append(gate.buckets, rate.NewLimiter(rate.Every(c.waits.identify), 1))
	}
	return gate
}

// await returns the gateway's address when a shard may identify there.
func (g *identifyGate) await(ctx context.Context, shard int) (*url.URL, error) {
	c := g.client
	for {
		info, err := c.rest.gateway(ctx)
		if err != nil {
			return nil, err
		}
		wait, granted := info.Budget.ration(c.shards)
		if !granted {
			wait = max(wait, c.waits.identify)
		}
		if wait > 0 {
			c.log.Warn().Int("shard", shard).Int("remaining", info.Budget.Remaining).Stringer("wait", wait.Round(time.Second)).
				Msg("few of today's gateway sessions are left: is the bot being restarted again and again?")
		}
		if err := sleep(ctx, wait); err != nil {
			return nil, err
		}
		if granted {
			if err := g.buckets[shard%len(g.buckets)].Wait(ctx); err != nil {
				return nil, err
			}
			return url.Parse(info.URL)
		}
	}
}
