package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// waits is every length of time that the package goes by.
type waits struct {
	deferral time.Duration // the age at which an unanswered interaction is deferred
	stale    time.Duration // the age past which a replayed interaction cannot be answered
	download time.Duration // for an upload, its wait in the queue included
	probe    time.Duration // to learn whether the bot is in a private thread
	drain    time.Duration // for requests in flight at shutdown

	retry    time.Duration // before the second attempt at a REST call; it doubles
	response time.Duration // for the response to one attempt
	call     time.Duration // for a REST call with all its attempts
	upload   time.Duration // the same for one with files

	silence   time.Duration // for any sign of life from the gateway, after sending to it
	ready     time.Duration // from dialling the gateway to READY or RESUMED
	reconnect time.Duration // after one failure to connect; it doubles
	identify  time.Duration // between identifies that share a bucket
}

var usualWaits = waits{
	deferral: 2 * time.Second,
	stale:    2750 * time.Millisecond,
	download: 30 * time.Second,
	probe:    time.Second,
	drain:    5 * time.Second,

	retry:    50 * time.Millisecond,
	response: 5 * time.Second,
	call:     20 * time.Second,
	upload:   2 * time.Minute,

	silence:   10 * time.Second,
	ready:     20 * time.Second,
	reconnect: time.Second,
	identify:  5500 * time.Millisecond,
}

// backoff is the wait after one or more failures in a row. It doubles up to 64 times the first, and has up to half
// as much again added at random so that those who failed together do not return together.
func backoff(first time.Duration, failures int) time.Duration {
	wait := first << min(failures-1, 6)
	return wait + rand.N(wait/2)
}

func sleep(ctx context.Context, d time.Duration) error {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
