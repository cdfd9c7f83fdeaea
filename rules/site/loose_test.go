package site

import "testing"

func TestOnlyASiteWhoseExitsLeaveAPlaceOutIsJoinedByWalking(t *testing.T) {
	s := &Site{Places: []Place{{Key: "1", Exits: []Exit{{To: "2"}}}, {Key: "2"}, {Key: "3", Exits: []Exit{{To: "2", Secret: true}}}}}
	jump := Move{From: Spot{Key: "1"}, To: "3"}
	if _, linked, err := (&Visit{Site: s}).linkFor(jump); linked || err != nil {
		t.Errorf("a jump across a whole site made an exit: %v", err)
	}
	s.Places = append(s.Places, Place{Key: "4"})
	if _, linked, err := (&Visit{Site: s}).linkFor(jump); !linked || err != nil {
		t.Errorf("a walk across a partly written site made no exit: %v", err)
	}
}
