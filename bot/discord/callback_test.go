package discord

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"oddbot/bot/discord/discordtest"
)

func TestAReplyOutlastsEveryIdleConnectionClosing(t *testing.T) {
	const connections = 2 * maxAttempts
	r := online(t)
	release, finished := make(chan struct{}), make(chan error)
	r.Fail(discordtest.Fault{Match: "/callback", Times: connections, Hold: release})
	for range connections {
		c := r.ask(command("roll"))
		go func() { finished <- c.Reply(c.ctx, text("rolled"), false) }()
	}
	r.awaitRequests("/callback", connections)
	close(release)
	for range connections {
		must(t, receive(t, finished))
	}

	r.HangUp()
	c := r.ask(command("attack"))
	must(t, c.Reply(c.ctx, text("hit"), false))
	equal(t, len(r.Requests(c.Receipt)), 1)
}

func TestAnAnswerWithLongHeadersIsHeardTheFirstTime(t *testing.T) {
	r := online(t)
	r.Fail(discordtest.Fault{Match: "/callback", Lost: true, Status: 200, Header: http.Header{"Set-Cookie": {strings.Repeat("x", 16<<10)}}})
	c := r.ask(command("attack"))
	must(t, c.Reply(c.ctx, text("hit"), false))
	equal(t, len(r.Requests("/callback")), 1)
}

func TestAnswersGoThroughTheProxy(t *testing.T) {
	r := online(t)
	tunnels := make(chan string, 1)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		tunnels <- request.Method + " " + request.Host
		far, err := discordtest.Dial(request.Context(), "tcp", request.Host)
		must(t, err)
		defer far.Close()
		near, _, err := http.NewResponseController(w).Hijack()
		must(t, err)
		defer near.Close()
		go func() { _, _ = io.Copy(far, near) }()
		_, _ = io.Copy(near, io.MultiReader(strings.NewReader("HTTP/1.1 200 OK\r\n\r\n"), far))
	}))
	defer proxy.Close()
	address, err := url.Parse(proxy.URL)
	must(t, err)
	r.client.rest.callbacks, err = newCallbacks(r.config(), "test", address)
	must(t, err)

	c := r.ask(command("attack"))
	must(t, c.Reply(c.ctx, text("hit"), false))
	r.shows("public: hit")
	equal(t, receive(t, tunnels), "CONNECT "+strings.TrimPrefix(r.URL, "http://"))
}
