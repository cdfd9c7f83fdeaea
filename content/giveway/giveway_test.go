package giveway

import (
	"bytes"
	"io"
	"testing"
	"testing/synctest"
	"time"
)

// paused is how long a job of some bursts spends in pauses, by a test's own clock.
func paused(bursts int) time.Duration {
	began := time.Now()
	for range All(make([]int, bursts)) {
		time.Sleep(burst)
	}
	return time.Since(began) - time.Duration(bursts)*burst
}

func TestLongWorkPausesOnlyWhileAnotherTablePlays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, c := range []struct {
			name   string
			before []string // the tables that acted, in order
			wait   time.Duration
			bursts int
			want   time.Duration
		}{
			{"alone", nil, 0, 10, 0},
			{"after its own actions", []string{"ours", "ours"}, 0, 10, 0},
			{"beside another table", []string{"theirs"}, 0, 10, 9 * pause},
			{"beside another, though ours acted last", []string{"theirs", "ours", "ours"}, 0, 10, 9 * pause},
			{"short work beside another", []string{"theirs"}, 0, 1, 0},
			{"once the other has gone quiet", []string{"theirs"}, lull, 10, 0},
		} {
			time.Sleep(lull)
			for _, table := range c.before {
				Acting(table)()
			}
			time.Sleep(c.wait)
			done := Acting("ours")
			if got := paused(c.bursts); got != c.want {
				t.Errorf("%s: paused for %v, want %v", c.name, got, c.want)
			}
			done()
		}
	})
}

func TestBytesPassThroughUnchanged(t *testing.T) {
	want := bytes.Repeat([]byte("odd"), portion+1)
	var written bytes.Buffer
	n, err := Writer(&written).Write(want)
	if n != len(want) || err != nil {
		t.Fatalf("wrote %d of %d bytes: %v", n, len(want), err)
	}
	got, err := io.ReadAll(Reader(&written))
	if !bytes.Equal(got, want) || err != nil {
		t.Errorf("read %d of %d bytes: %v", len(got), len(want), err)
	}
}
