package store

import (
	"fmt"
	"testing"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/store/disk"
)

func TestCorrectionsLeaveOneCopyOfEachSite(t *testing.T) {
	s := fresh(t)
	visit(t, s, "Put away")
	visit(t, s, "In play")
	for n := range 3 {
		for _, name := range []string{"Put away", "In play"} {
			act(t, s, func(explored *site.State, scene *odd.Scene) {
				noError(t, explored.Correct(scene, explored.Remembered(name), "1", site.Draft{Seen: new(fmt.Sprint(n))}))
			})
		}
	}
	copies := 0
	noError(t, s.View(func(tx *bolt.Tx) error {
		copies = disk.Sites.In(tx).Stats().KeyN
		return nil
	}))
	if seen := begin(t, s, "t").Game.Explored.Remembered("Put away").Look("1"); copies != 2 || seen != "2" {
		t.Errorf("%d copies are stored, and the place reads %q", copies, seen)
	}
}
