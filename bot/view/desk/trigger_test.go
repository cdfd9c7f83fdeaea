package desk

import (
	"strings"
	"testing"

	"oddbot/rules/odd"
	"oddbot/rules/site"
)

func TestTheRefereesNotesSayWhatSetsOffEachThing(t *testing.T) {
	pool := site.Trigger{
		Finds: []site.Cue{"coin"}, Warns: []site.Cue{"Slime"},
		Act: "Dive in", Needs: site.AnArcanum, Done: "It is cold.", Brings: []site.Cue{"Cramp", "Eel"}, Guards: []site.Cue{"Crown"},
	}
	eel := odd.Monster{Name: "Eel", HP: "3", Nature: odd.Nature{Manner: odd.Wary, Says: "It hisses."}}
	place := site.Place{Key: "1", Title: "Cistern", Details: []site.Detail{{Name: "Pool", Text: "Deep.", Trigger: pool}}, Foes: []odd.Group{{Monster: eel}}}
	var notes string
	for _, line := range briefLines(&site.Visit{Site: &site.Site{Places: []site.Place{place}}}, "1") {
		notes += line.text.Plain() + "\n"
	}
	for _, want := range []string{
		"Examining it finds: coin. It warns of: Slime. Dive in (needs: arcanum) → It is cold. It brings: Cramp and Eel. Guarded: Crown.",
		"Manner: wary. It hisses.",
	} {
		if !strings.Contains(notes, want) {
			t.Errorf("%q is not in:\n%s", want, notes)
		}
	}
}
