package lookup

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/command/gear"
	"oddbot/bot/command/material"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/goods"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

var topicOption = action.LineOption("name", "A rule, a place, an item, an Arcanum or a creature").Suggesting(func(a *action.Action, typed string) []chat.Choice {
	return everything(a, typed).Suggest(typed)
})

func lookupCommands() []action.Command {
	return []action.Command{{Name: "lookup", For: action.Anyone, Help: "Look up a rule, the world, an item or an Arcanum", Options: []action.AnyOption{topicOption.Required()},
		Run: func(a *action.Action) error { return show(a, everything(a, topicOption.Of(a)), topicOption) }}}
}

// Arcanum shows the Arcanum that an option names, if the user may know of it.
func Arcanum(a *action.Action, o action.Option[string]) error {
	return show(a, onlyArcana(a, o.Of(a)), o)
}

// SuggestArcana completes the name of an Arcanum that the user may know of.
func SuggestArcana(a *action.Action, typed string) []chat.Choice {
	return onlyArcana(a, typed).Suggest(typed)
}

func show(a *action.Action, known action.Picker[entry], o action.Option[string]) error {
	found, err := known.One(a, o)
	if err == nil {
		a.Private.Card = found.card()
	}
	return err
}

// entry is something that can be looked up.
type entry struct {
	name, key string
	card      func() *chat.Card
}

// search gathers what the user may look up, and a typed name could mean. Of entries with one name, the first is kept.
type search struct {
	*action.Action
	whole      string // what was typed, folded
	stem       string // of its last word, which is in whatever it could match, and is quick to look for
	arcanaOnly bool
	found      []entry
	listed     map[string]bool
}

func newSearch(a *action.Action, typed string) *search {
	typed, _, _ = strings.Cut(typed, action.NoteMark)
	whole := words.Fold(typed)
	lastWord := whole[strings.LastIndexByte(whole, ' ')+1:]
	return &search{Action: a, whole: whole, stem: strings.TrimSuffix(lastWord, "s"), listed: map[string]bool{}}
}

func everything(a *action.Action, typed string) action.Picker[entry] {
	s := newSearch(a, typed)
	s.rules()
	s.items()
	s.dangers()
	s.prices()
	s.conditions()
	s.belongings()
	s.notes()
	s.monstersMet()
	return s.picker()
}

func onlyArcana(a *action.Action, typed string) action.Picker[entry] {
	s := newSearch(a, typed)
	s.arcanaOnly = true
	s.items()
	return s.picker()
}

// library leaves out the table's packs, which would spoil a game for anyone but its referee.
func (s *search) library() *content.Library {
	if s.KnowsSecrets() {
		return s.Library()
	}
	return content.BuiltIn()
}

func (s *search) picker() action.Picker[entry] {
	return action.Picker[entry]{
		Things:  s.found,
		Name:    func(e entry) string { return e.name },
		Key:     func(e entry) string { return e.key },
		Unknown: "I found nothing called “%s”. Try fewer letters, and pick from the list.",
	}
}

func (s *search) wants(key string) bool {
	const plenty = 4 * chat.MaxChoices
	return (key == s.whole || len(s.found) < plenty && strings.Contains(key, s.stem)) && !s.listed[key]
}

func (s *search) add(name, key string, card func() *chat.Card) {
	if s.wants(key) {
		s.listed[key] = true
		s.found = append(s.found, entry{name, key, card})
	}
}

func (s *search) addItem(item *odd.Item, key string) {
	if item.IsArcanum() || !s.arcanaOnly {
		s.add(item.Name, key, func() *chat.Card { return view.ItemCard(odd.Know(*item)) })
	}
}

func (s *search) rules() {
	referee := s.KnowsSecrets()
	for _, e := range content.TheBook().Lookup {
		if rule := e.Thing; rule.Text != "" || referee {
			s.add(e.Name, e.Key, func() *chat.Card { return ruleCard(rule, referee) })
		}
	}
}

func ruleCard(rule *content.Rule, forReferee bool) *chat.Card {
	card := &chat.Card{Title: chat.Escape(rule.Name), Text: chat.Escape(rule.Text)}
	if forReferee {
		card.Text = chat.Join("\n\n", card.Text, view.Labelled("For the referee:", chat.Escape(rule.Referee)))
	}
	return card
}

// items tells a player of the book's greater Arcana by name, but does not prompt with them.
// A site's own, and any from a pack, they know once they have met it.
func (s *search) items() {
	for _, h := range gear.Holders(s.Action).Where(func(h goods.Holder) bool { return !h.IsFoe() || s.KnowsSecrets() }).Things {
		for i := range h.Items {
			if item := &h.Items[i]; item.IsArcanum() || item.Text != "" {
				s.addItem(item, words.Fold(item.Name))
			}
		}
	}
	known := s.library()
	referee := s.KnowsSecrets()
	for _, e := range slices.Concat(known.Items.Entries, known.Arcana.Entries) {
		tier := e.Thing.Tier
		if referee || tier == "" || tier == odd.Starting || tier != odd.Special && s.Request.Kind != chat.Completion {
			s.addItem(&e.Thing, e.Key)
		}
	}
	for _, key := range s.Game.Met {
		if item, ok := s.Library().Arcana.Find(key); ok {
			s.addItem(&item, key)
		}
	}
}

func (s *search) dangers() {
	for _, e := range s.library().Hazards.Entries {
		s.add(e.Name, e.Key, func() *chat.Card { return view.ItemCard(odd.Know(odd.Item{Name: e.Name, Effect: e.Thing.Effect})) })
	}
	for _, e := range material.Bestiary(s.Action).Things {
		if s.KnowsSecrets() && s.wants(e.Key) {
			s.add(e.Name, e.Key, func() *chat.Card { return view.Referee.MonsterCard(e.Thing) })
		}
	}
}

func (s *search) notes() {
	for _, e := range s.library().Notes.Entries {
		s.add(e.Name, e.Key, func() *chat.Card { return &chat.Card{Title: chat.Escape(e.Name), Text: chat.Prose(e.Thing.Text)} })
	}
}

func (s *search) prices() {
	for _, w := range gear.Wares(s.Action).Things {
		s.add(w.Name, words.Fold(w.Name), func() *chat.Card { return view.WareCard(w) })
	}
	for _, asset := range content.TheBook().Assets {
		s.add(asset.Name, words.Fold(asset.Name), func() *chat.Card { return view.AssetCard(asset) })
	}
}

func (s *search) monstersMet() {
	for _, key := range s.Game.Met {
		if m, ok := s.Library().Monsters.Find(key); ok && m.Looks != "" {
			s.add(m.Name, key, func() *chat.Card { return &chat.Card{Title: chat.Escape(m.Name), Text: chat.Escape(m.Looks)} })
		}
	}
}
