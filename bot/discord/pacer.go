package discord

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// route is a set of requests that share a rate limit.
type route string

const allRoutes route = "*"

// routeOf drops the id of a message from a path, since the messages of a channel share their limits.
func routeOf(method, path string) route {
	return route(method + strings.TrimRight(path, "0123456789"))
}

// pacer keeps requests within Discord's rate limits. It holds no lock while anyone waits.
// discordgo has no overall limit, and goes on sending after a 429 that is meant for every route.
type pacer struct {
	overall *rate.Limiter
	// Discord bans an address for 10,000 responses of 401, 403 or 429 in ten minutes. This allows about half.
	strikes *rate.Limiter

	mu    sync.Mutex
	holds *lru.Cache[route, time.Time]
}

func newPacer(perSecond int) *pacer {
	// The burst comes out of the rate, so that no one second sees more than perSecond.
	burst := max(perSecond/5, 1)
	return &pacer{
		overall: rate.NewLimiter(rate.Limit(max(perSecond-burst, 1)), burst),
		strikes: rate.NewLimiter(4, 2500),
		holds:   newCache[route, time.Time](),
	}
}

// await returns when a request may be sent, or at once if that would be after ctx's deadline.
func (p *pacer) await(ctx context.Context, r route) error {
	for _, held := range []route{r, allRoutes} {
		until, _ := p.holds.Get(held)
		if !inTime(ctx, until) {
			return &refusal{status: http.StatusTooManyRequests, wait: time.Until(until)}
		}
		if err := sleep(ctx, time.Until(until)); err != nil {
			return err
		}
	}
	return p.overall.Wait(ctx)
}

// hold keeps a route's requests back for a while.
func (p *pacer) hold(r route, wait time.Duration) {
	if wait <= 0 {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	until, _ := p.holds.Get(r)
	if time.Until(until) < wait {
		p.holds.Add(r, time.Now().Add(wait))
	}
}

// strike counts a refusal towards a ban, and slows everything that it paces when there have been too many.
func (p *pacer) strike(status int) {
	if status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusTooManyRequests {
		p.hold(allRoutes, p.strikes.Reserve().Delay())
	}
}

func inTime(ctx context.Context, t time.Time) bool {
	deadline, bounded := ctx.Deadline()
	return !bounded || t.Before(deadline)
}
