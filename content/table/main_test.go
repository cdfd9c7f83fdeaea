package table

import (
	"flag"
	"testing"
)

// TestMain has the property tests draw the same cases each run, unless -rapid.seed says otherwise.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}
