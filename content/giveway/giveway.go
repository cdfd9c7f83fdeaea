// Package giveway has long work pause, a moment at a time, while other tables are playing.
//
// Work that never pauses holds up other tables even with a core to spare: the system can wake their threads on the
// busy core, where they wait for its next tick, and each collection of the work's garbage takes every idle core.
// Short work never pauses, and nor does any when it has the bot to itself.
package giveway

import (
	"sync"
	"time"
)

const (
	// burst is a little less than an ordinary action takes.
	burst = 250 * time.Microsecond
	pause = 5 * burst
	// lull is how long after a table's action it stops counting as playing.
	lull = time.Second
)

// play is when actions last ended. There is one for the whole process, as the cores are.
var play struct {
	sync.Mutex
	table     string
	ended     time.Time // at that table
	elsewhere time.Time // at any other
}

// Acting notes an action at a table. Call done when it ends.
func Acting(table string) (done func()) {
	play.Lock()
	defer play.Unlock()
	if table == play.table { // a table does not give way to itself
		play.ended = time.Time{}
	}
	return func() {
		play.Lock()
		defer play.Unlock()
		if table != play.table && !play.ended.IsZero() {
			play.elsewhere = play.ended
		}
		play.table = table
		play.ended = time.Now()
	}
}

func othersArePlaying() bool {
	play.Lock()
	defer play.Unlock()
	return time.Since(play.ended) < lull || time.Since(play.elsewhere) < lull
}

// Job is one goroutine's long work. The zero value is ready.
type Job struct{ resumed time.Time }

// Step goes between two small parts of the work, and pauses if that is due.
func (j *Job) Step() {
	switch {
	case j.resumed.IsZero():
	case time.Since(j.resumed) < burst:
		return
	case othersArePlaying():
		time.Sleep(pause)
	}
	j.resumed = time.Now()
}
