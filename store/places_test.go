package store

import (
	"strconv"
	"testing"
)

func TestAMessagesPlaceIsKeptWhileItIsLiveOrRecent(t *testing.T) {
	s := fresh(t)
	const messages = 4 * keptPlaces
	for range messages {
		d := begin(t, s, "t")
		d.Table.Live.Others = []LiveMessage{{Number: 2}}
		number := d.Table.Live.NextNumber()
		noError(t, d.Commit())
		noError(t, s.Place("t", Sending{Number: number}, Placed{Message: strconv.FormatUint(number, 10)}))
		if surely(s.PlaceOf("t", Sending{Number: number})) == nil {
			t.Fatalf("message %d has no place yet", number)
		}
	}
	noError(t, s.Close())
	s = opened(t, s.Path)
	for number, want := range map[uint64]bool{1: false, 2: true, 3: false, messages - keptPlaces: true, messages: true} {
		if kept := surely(s.PlaceOf("t", Sending{Number: number})) != nil; kept != want {
			t.Errorf("message %d: kept is %t", number, kept)
		}
	}
}
