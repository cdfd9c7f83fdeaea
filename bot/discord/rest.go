package discord

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
)

const maxAttempts = 10

// rest makes calls through discordgo, with retries and rate limits of its own: the library's waits ignore the
// context, its retries are unbounded, and it keeps a bucket for every interaction for ever.
type rest struct {
	library      *discordgo.Session
	client       *http.Client
	uploader     *http.Client // for requests with files
	base         string
	waits        *waits
	pacer        *pacer
	unauthorized func() // called when the bot's token is refused
}

func newREST(cfg Config, fileTransport http.RoundTripper, clock *clock, unauthorized func()) (*rest, error) {
	base, err := url.Parse(strings.TrimRight(cfg.APIURL, "/") + "/api/v10") // discordgo's own addresses are v9's
	if err != nil {
		return nil, withoutURL(err)
	}
	return &rest{
		library:      newLibrarySession(cfg.Token),
		client:       &http.Client{Transport: &statusChecker{newTransport(cfg, cfg.waits.response), clock}},
		uploader:     &http.Client{Transport: &statusChecker{fileTransport, clock}},
		base:         base.String(),
		waits:        cfg.waits,
		pacer:        newPacer(cfg.RequestsPerSecond),
		unauthorized: unauthorized,
	}, nil
}

func newLibrarySession(token string) *discordgo.Session {
	s, _ := discordgo.New("Bot " + strings.TrimPrefix(token, "Bot ")) // never fails
	return s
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

// request is a call that is ready to be sent, any number of times.
type request struct {
	method, path string
	contentType  string
	data         []byte
	client       *http.Client
}

// call sends a request until it succeeds, is refused for good, or runs out of attempts or time.
func (r *rest) call(ctx context.Context, method, path string, body payload) ([]byte, error) {
	contentType, data, err := body.encode()
	if err != nil {
		return nil, err
	}
	req := request{method, path, contentType, data, r.client}
	patience := r.waits.call
	if len(body.files) > 0 {
		req.client = r.uploader
		patience = r.waits.upload
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()

	maybeDone := false
	for attempt := 1; ; attempt++ {
		response, err := r.attempt(ctx, req)
		if err == nil {
			return response, nil
		}
		wait := backoff(r.waits.retry, attempt)
		if refused, ok := errors.AsType[*refusal](err); ok {
			if maybeDone && refused.code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
				return nil, nil // by the attempt whose response was lost
			}
			if refused.wait > 0 {
				wait = refused.wait
			}
		}
		if !worthRetrying(err) || attempt == maxAttempts || !inTime(ctx, time.Now().Add(wait)) {
			return nil, err
		}
		stopped := sleep(ctx, wait)
		if stopped != nil {
			return nil, err
		}
		maybeDone = maybeDone || outcomeUnknown(err)
	}
}

func (r *rest) attempt(ctx context.Context, req request) ([]byte, error) {
	// An interaction has limits of its own, which end with it.
	if strings.HasPrefix(req.path, "/interactions/") || strings.HasPrefix(req.path, "/webhooks/") {
		response, _, err := r.exchange(ctx, req)
		return response, err
	}

	route := routeOf(req.method, req.path)
	if err := r.pacer.await(ctx, route); err != nil {
		return nil, err
	}
	response, renewsIn, err := r.exchange(ctx, req)
	r.pacer.hold(route, renewsIn)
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

// exchange makes one request. If that used up the route's allowance, renewsIn is the time until it is renewed.
func (r *rest) exchange(ctx context.Context, req request) (response []byte, renewsIn time.Duration, err error) {
	// discordgo would lock one bucket for the edits of all interactions. This one only reads the response's headers.
	limits := discordgo.NewRatelimiter()
	bucket := limits.LockBucket("")
	response, err = r.library.RequestWithLockedBucket(req.method, r.base+req.path, req.contentType, req.data, bucket, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(req.client))
	if err != nil {
		r.pacer.strike(statusOf(err))
		return nil, 0, withoutURL(err)
	}
	return response, limits.GetWaitTime(bucket, 1), nil
}
