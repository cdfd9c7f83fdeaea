package rules

import (
	"encoding/json"
	"strings"
	"testing"

	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

func TestWhatIsKnownHoldsNoSecret(t *testing.T) {
	const secret = "SECRET"
	arcanum := odd.Item{ID: "i", Name: "Brass egg", Truth: &odd.Item{Name: secret}}
	bag := odd.Bag{Items: []odd.Item{arcanum}}
	member := &odd.Creature{ID: "m", Name: "Toku", Kind: odd.Explorer, Bag: bag}
	foe := &odd.Creature{ID: "f", Name: "Red wall", Kind: odd.Foe, Notes: secret, Nature: odd.Nature{TrueName: secret}}
	hidden := &odd.Creature{ID: "h", Name: secret, Kind: odd.Foe, Hidden: true}
	g := Game{World: odd.World{Creatures: odd.Creatures{member, foe, hidden}, Stash: bag}}
	g.Travel.Meetings = []travel.Meeting{{Name: secret}}

	known, err := json.Marshal([]any{
		g.View(),
		odd.Know(arcanum).Get(),
		odd.Know(&bag).Get(),
		odd.Know(g.Creatures).Get(),
		odd.Know(&company.Company{Name: "Gulls", Enemy: true, Drive: secret}).Get(),
		odd.Know(&company.Company{Name: secret, Enemy: true, Hidden: true}).Get(),
		odd.Know(GroupSave{Peril: Peril{OnFail: &odd.Hazard{Name: secret}}}).Get(),
	})
	if err != nil || strings.Contains(string(known), secret) || !strings.Contains(string(known), "Brass egg") {
		t.Errorf("known: %s, %v", known, err)
	}
}
