package discord

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/valyala/fasthttp"
	"github.com/valyala/fasthttp/fasthttpproxy"
)

// callbacks carries the first answer to each interaction, which is nearly all that the bot sends. That needs none of
// discordgo's rate limits, and fasthttp sends it from the caller's goroutine where net/http passes it through two more:
// a sixth of the bot's time. With connections of its own, an answer also never queues behind another's file.
type callbacks struct {
	client *fasthttp.Client
}

// newCallbacks connects through a proxy, unless that is nil.
func newCallbacks(cfg Config, userAgent string, proxy *url.URL) (c callbacks, err error) {
	c.client = &fasthttp.Client{
		Name:                userAgent,
		Dial:                func(address string) (net.Conn, error) { return cfg.dial(context.Background(), "tcp", address) },
		WriteTimeout:        cfg.waits.call,
		ReadTimeout:         cfg.waits.response,
		MaxIdleConnDuration: idleConnection,
		ReadBufferSize:      32 << 10, // which all of a response's headers must fit in
		ConfigureClient: func(host *fasthttp.HostClient) error {
			host.SecureErrorLogMessage = true // or an error could quote a response that echoes the token
			return nil
		},
	}
	if proxy != nil {
		through := fasthttpproxy.Dialer{DialDualStack: true, Timeout: cfg.waits.silence, ConnectTimeout: cfg.waits.silence}
		through.HTTPProxy, through.HTTPSProxy = proxy.String(), proxy.String()
		c.client.Dial, err = through.GetDialFunc(false)
	}
	return c, err
}

// post makes one request. Once that has begun, only ctx's deadline can end it.
func (c callbacks) post(ctx context.Context, address, contentType string, data []byte) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	request, response := fasthttp.AcquireRequest(), fasthttp.AcquireResponse()
	defer fasthttp.ReleaseRequest(request)
	defer fasthttp.ReleaseResponse(response)
	request.SetRequestURI(address)
	request.Header.SetMethod(http.MethodPost)
	request.Header.SetContentType(contentType)
	request.SetBodyRaw(data)
	if deadline, bounded := ctx.Deadline(); bounded {
		request.SetTimeout(time.Until(deadline))
	}

	if err := c.client.Do(request, response); err != nil {
		// Idle connections tend to die together, and to find each out by a retry would outlast the interaction.
		c.client.CloseIdleConnections()
		return err
	}
	if status := response.StatusCode(); status >= http.StatusMultipleChoices {
		return refusalOf(status, string(response.Header.Peek("Retry-After")), response.Body())
	}
	return nil
}
