package discord

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxAttempts    = 10
	idleConnection = 90 * time.Second
)

// rest makes calls through discordgo, with retries and rate limits of its own: the library's waits ignore the
// context, its retries are unbounded, and it keeps a bucket for every interaction for ever.
type rest struct {
	library      *discordgo.Session
	base         string
	waits        *waits
	pacer        *pacer
	unauthorized func() // called when the bot's token is refused
}

func newREST(cfg Config, transport http.RoundTripper, clock *clock, unauthorized func()) (*rest, error) {
	base, err := url.Parse(strings.TrimRight(cfg.APIURL, "/") + "/api/v10")
	if err != nil {
		return nil, withoutURL(err)
	}
	library := newLibrarySession(cfg.Token)
	library.Client = &http.Client{Transport: &inspector{transport, clock}}
	return &rest{library, base.String(), cfg.waits, newPacer(cfg.RequestsPerSecond), unauthorized}, nil
}

func newLibrarySession(token string) *discordgo.Session {
	s, _ := discordgo.New("Bot " + strings.TrimPrefix(token, "Bot ")) // never fails
	return s
}

func newTransport(cfg Config) *http.Transport {
	return &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		DialContext:           cfg.dial,
		TLSHandshakeTimeout:   cfg.waits.silence,
		ResponseHeaderTimeout: cfg.waits.response,
		MaxIdleConnsPerHost:   256,
		IdleConnTimeout:       idleConnection,
		DisableCompression:    true,
		ForceAttemptHTTP2:     true,
		// All requests share one HTTP/2 connection, so a dead one must be noticed.
		HTTP2: &http.HTTP2Config{SendPingTimeout: cfg.waits.silence, PingTimeout: cfg.waits.response},
	}
}

// inspector sees responses before discordgo, which loses the status of some failures.
type inspector struct {
	next  http.RoundTripper
	clock *clock
}

func (i *inspector) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := i.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		defer response.Body.Close()
		body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<16)) // the status says enough without it
		return nil, refusalOf(response.StatusCode, response.Header.Get("Retry-After"), body)
	}
	if request.Method == http.MethodGet {
		if date, err := http.ParseTime(response.Header.Get("Date")); err == nil {
			i.clock.saw(date)
		}
	}
	return response, nil
}

// get decodes a resource into result, a pointer.
func (r *rest) get(ctx context.Context, path string, result any) error {
	return r.fetch(ctx, http.MethodGet, path, payload{}, result)
}

// fetch makes a call and decodes its response into result, a pointer.
func (r *rest) fetch(ctx context.Context, method, path string, body payload, result any) error {
	data, err := r.call(ctx, method, path, body)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, result)
}

// send makes a call whose response is of no interest.
func (r *rest) send(ctx context.Context, method, path string, body payload) error {
	_, err := r.call(ctx, method, path, body)
	return err
}

// call sends a request until it succeeds, is refused for good, or runs out of attempts or time.
func (r *rest) call(ctx context.Context, method, path string, body payload) ([]byte, error) {
	contentType, data, err := body.encode()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, r.waits.call)
	defer cancel()

	maybeDone := false
	for attempt := 1; ; attempt++ {
		response, err := r.attempt(ctx, method, path, contentType, data)
		if err == nil {
			return response, nil
		}
		wait := backoff(r.waits.retry, attempt)
		if refused, ok := errors.AsType[*refusal](err); ok {
			if maybeDone && refused.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
				return nil, nil
			}
			if refused.wait > 0 {
				wait = refused.wait
			}
		}
		if !mayPass(err) || attempt == maxAttempts || !inTime(ctx, time.Now().Add(wait)) || sleep(ctx, wait) != nil {
			return nil, err
		}
		maybeDone = maybeDone || outcomeUnknown(err)
	}
}

func (r *rest) attempt(ctx context.Context, method, path, contentType string, data []byte) ([]byte, error) {
	// An interaction has limits of its own, which end with it.
	if strings.HasPrefix(path, "/interactions/") || strings.HasPrefix(path, "/webhooks/") {
		response, _, err := r.exchange(ctx, method, path, contentType, data)
		return response, err
	}

	route := routeOf(method, path)
	if err := r.pacer.await(ctx, route); err != nil {
		return nil, err
	}
	response, spentFor, err := r.exchange(ctx, method, path, contentType, data)
	r.pacer.hold(route, spentFor)
	if refused, ok := errors.AsType[*refusal](err); ok {
		switch refused.status {
		case http.StatusUnauthorized:
			r.unauthorized()
		case http.StatusTooManyRequests:
			if refused.global {
				route = allRoutes
			}
			r.pacer.hold(route, refused.wait)
		}
	}
	return response, err
}

// exchange makes one request. If that used up the route's allowance, spentFor is the time until it is renewed.
func (r *rest) exchange(ctx context.Context, method, path, contentType string, data []byte) (response []byte, spentFor time.Duration, err error) {
	limits := discordgo.NewRatelimiter() // only reads this response's headers
	bucket := limits.LockBucket("")
	response, err = r.library.RequestWithLockedBucket(method, r.base+path, contentType, data, bucket, 0, discordgo.WithContext(ctx))
	if err != nil {
		r.pacer.strike(statusOf(err))
		return nil, 0, withoutURL(err)
	}
	return response, limits.GetWaitTime(bucket, 1), nil
}

// withoutURL strips the address from an HTTP client's error, as it may hold a token.
func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}
