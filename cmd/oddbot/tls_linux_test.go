package main

import (
	"testing"

	"oddbot/bot/discord/discordtest"
)

// Only Linux lets the environment say which certificates a process trusts.
func TestPlaysAndResumesOverTLS(t *testing.T) {
	h := newHostWith(t, discordtest.Options{TLS: true})
	h.write("roots.pem", h.Certificate)
	h.env = []string{"SSL_CERT_FILE=" + h.path("roots.pem")}
	h.start()
	table := table{h, "10"}
	contains(t, table.do("newchar", "name", "Toku"), "Toku")

	h.Trouble(0, discordtest.Close(4000))
	contains(t, table.do("sheet"), "Toku")
	contains(t, h.Greetings()[1].Path, "/resume")
}
