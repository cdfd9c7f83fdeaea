package discord

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"
)

// newTransport makes a pool of connections, on which a request waits so long for its response.
func newTransport(cfg Config, response time.Duration) *http.Transport {
	return &http.Transport{
		Proxy:                 http.ProxyFromEnvironment,
		DialContext:           cfg.dial,
		TLSHandshakeTimeout:   cfg.waits.silence,
		ResponseHeaderTimeout: response,
		MaxIdleConnsPerHost:   256, // the default of 2 would dial for most requests over HTTP/1.1
		IdleConnTimeout:       90 * time.Second,
		DisableCompression:    true,
		ForceAttemptHTTP2:     true,
		// All requests share one HTTP/2 connection, so a dead one must be noticed.
		HTTP2: &http.HTTP2Config{SendPingTimeout: cfg.waits.silence, PingTimeout: cfg.waits.response},
	}
}

// statusChecker sees responses before discordgo, which retries a 429 without end and a 502 at once, loses their
// status, and makes errors that hold the request and its token.
type statusChecker struct {
	next  http.RoundTripper
	clock *clock
}

func (i *statusChecker) RoundTrip(request *http.Request) (*http.Response, error) {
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
		date, err := http.ParseTime(response.Header.Get("Date"))
		if err == nil {
			i.clock.saw(date)
		}
	}
	return response, nil
}

// withoutURL strips the address from an HTTP client's error, as it may hold a token.
func withoutURL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}
