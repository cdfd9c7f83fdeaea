package lookup

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// conditions finds those that anyone in sight has, and those that come of the things that the user may know.
func (s *search) conditions() {
	game := s.Game.View()
	for _, c := range game.Party {
		for _, k := range c.Conditions {
			s.addCondition(&k)
		}
	}
	known := s.KnownLibrary()
	for _, e := range slices.Concat(known.Items.Entries, known.Arcana.Entries) {
		if tier := e.Thing.Tier; tier == "" || tier == odd.Starting || s.IsReferee() {
			s.addCondition(e.Thing.Condition)
		}
	}
	for _, foe := range game.Foes {
		for _, name := range foe.Conditions { // what one does to a foe is among its numbers
			s.addCondition(&odd.Condition{Name: name})
		}
	}
}

func (s *search) addCondition(k *odd.Condition) {
	if k != nil {
		s.add(k.Name, words.Fold(k.Name), func() *chat.Card { return view.ConditionCard(odd.Know(odd.Item{Effect: odd.Effect{Condition: k}})) })
	}
}

// belongings finds the party's plain things, which no list may have.
func (s *search) belongings() {
	for _, c := range s.Game.Party() {
		for i := range c.Items {
			s.addItem(&c.Items[i], words.Fold(c.Items[i].Name))
		}
	}
	for i := range s.Game.Stash.Items {
		s.addItem(&s.Game.Stash.Items[i], words.Fold(s.Game.Stash.Items[i].Name))
	}
}
