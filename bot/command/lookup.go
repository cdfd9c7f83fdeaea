package command

import (
	"slices"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/odd"
)

var topicOption = lineOption("name", "A rule, an item, an Arcanum or a creature").suggesting(func(a *Action, typed string) []chat.Choice {
	return a.knowledge(typed, false).suggest(typed)
})

func lookupCommands() []Command {
	return []Command{{Name: "lookup", Looks: true, Help: "Look up a rule, an item or an Arcanum", Options: []AnyOption{topicOption.required()}, Run: func(a *Action) error {
		return a.lookUp(a.knowledge(topicOption.of(a), false), topicOption)
	}}}
}

// lore is something that can be looked up.
type lore struct {
	name, key string
	card      func() *chat.Card
}

func (a *Action) lookUp(known picker[lore], o Option[string]) error {
	found, err := known.one(a, o)
	if err == nil {
		a.private.Card = found.card()
	}
	return err
}

// knowledge is all that the user may look up, and that a typed name could mean.
// A player is told of the book's greater Arcana by name, but is not prompted
// with them; a site's own, and anything from a pack, they know once they have met it.
func (a *Action) knowledge(typed string, arcanaOnly bool) picker[lore] {
	p := picker[lore]{
		name: func(l lore) string { return l.name }, key: func(l lore) string { return l.key },
		unknown: "I know of nothing called “%s”. Try fewer letters, and pick from the list.",
	}
	listed := map[string]bool{}
	typed, _, _ = strings.Cut(typed, noteMark)
	// The stem of its last word is in whatever it could match, and is quick to look for.
	whole := words.Fold(typed)
	part := strings.TrimSuffix(whole[strings.LastIndexByte(whole, ' ')+1:], "s")
	wanted := func(key string) bool {
		const plenty = 4 * chat.MaxChoices
		return (key == whole || len(p.things) < plenty && strings.Contains(key, part)) && !listed[key]
	}
	add := func(name, key string, arcanum bool, card func() *chat.Card) {
		if (arcanum || !arcanaOnly) && wanted(key) {
			listed[key], p.things = true, append(p.things, lore{name, key, card})
		}
	}
	for _, rule := range content.TheBook().Rules {
		for _, name := range append([]string{rule.Name}, rule.Also...) {
			add(name, words.Fold(name), false, func() *chat.Card { return &chat.Card{Title: chat.Escape(rule.Name), Text: chat.Escape(rule.Text)} })
		}
	}
	for _, h := range a.holders().things {
		for i := range h.bag.Items {
			if item := &h.bag.Items[i]; item.IsArcanum() || item.Text != "" {
				add(item.Name, words.Fold(item.Name), item.IsArcanum(), func() *chat.Card { return view.ItemCard(*item) })
			}
		}
	}
	known, referee := a.knownLibrary(), a.referee()
	for _, e := range slices.Concat(known.Items.Entries, known.Arcana.Entries) {
		if tier := e.Thing.Tier; referee || tier == "" || tier == odd.Starting || tier != odd.Special && a.Request.Kind != chat.Completion {
			add(e.Name, e.Key, e.Thing.IsArcanum(), func() *chat.Card { return view.ItemCard(e.Thing) })
		}
	}
	for _, e := range known.Hazards.Entries {
		add(e.Name, e.Key, false, func() *chat.Card { return view.ItemCard(odd.Item{Name: e.Name, Effect: e.Thing.Effect}) })
	}
	for _, e := range a.bestiary().things {
		if wanted(e.Key) {
			add(e.Name, e.Key, false, func() *chat.Card { return view.MonsterCard(e.Thing) })
		}
	}
	for _, w := range wares().things {
		add(w.Name, words.Fold(w.Name), false, func() *chat.Card { return view.WareCard(w) })
	}
	for _, asset := range content.TheBook().Assets {
		add(asset.Name, words.Fold(asset.Name), false, func() *chat.Card { return view.AssetCard(asset) })
	}
	for _, key := range a.game.Met {
		if item, found := a.library().Arcana.Find(key); found {
			add(item.Name, key, true, func() *chat.Card { return view.ItemCard(item) })
		} else if m, found := a.library().Monsters.Find(key); found && m.Looks != "" {
			add(m.Name, key, false, func() *chat.Card { return &chat.Card{Title: chat.Escape(m.Name), Text: chat.Escape(m.Looks)} })
		}
	}
	return p
}
