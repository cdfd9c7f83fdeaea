package statline_test

import (
	"flag"
	"testing"

	"oddbot/content"
	"oddbot/content/statline"
)

// TestMain has the property tests draw the same cases each run, unless -rapid.seed says otherwise.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	statline.BuiltIn = content.BuiltIn().Known
	m.Run()
}
