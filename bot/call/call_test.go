package call

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

type sample struct {
	To     `command:"sample"`
	Who    []odd.ID  `arg:"who"`
	At     site.Spot `arg:"at"`
	Damage int       `arg:"damage"`
	Leg    odd.ID    `arg:"id,optional,bare"`
	Rest   bool      `arg:"rest,optional"`
}

func TestACallReadsBackAsItWasWritten(t *testing.T) {
	for _, c := range []sample{
		{Who: []odd.ID{"A"}, At: site.Spot{Visit: "V", Key: "3"}},
		{Who: []odd.ID{"A", "B"}, At: site.Spot{Visit: "V", Key: "#3 Cellar"}, Damage: -2, Leg: "L", Rest: true},
	} {
		read, err := Read[sample](Of(c).Args)
		if diff := cmp.Diff(c, read); diff != "" || err != nil {
			t.Error(diff, err)
		}
	}
}

func TestNoCallRunsWithADefaultInPlaceOfAnArgument(t *testing.T) {
	for name, args := range map[string]chat.Args{
		"missing":    {"who": "#A", "at": "V\n3"},
		"unreadable": {"who": "#A", "at": "V\n3", "damage": "lots"},
		"unknown":    {"who": "#A", "at": "V\n3", "damage": "1", "harm": "4"},
	} {
		if _, err := Read[sample](args); !errors.Is(err, ErrMisfit) {
			t.Errorf("an argument is %s: got %v", name, err)
		}
	}
}

func TestAMenuFillsTheFieldThatIsPicked(t *testing.T) {
	m := Menu("Who?", chat.Once, sample{Who: []odd.ID{Picked}, Damage: 3}, nil)
	if _, preset := m.Call.Args["who"]; m.Option != "who" || preset {
		t.Errorf("got %+v", m)
	}
}
