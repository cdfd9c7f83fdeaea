package lookup

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/command/gear"
	"oddbot/bot/command/material"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/content"
	"oddbot/rules/odd"
)

var topicOption = action.LineOption("name", "A rule, an item, an Arcanum or a creature").Suggesting(func(a *action.Action, typed string) []chat.Choice {
	return Knowledge(a, typed, false).Suggest(typed)
})

func lookupCommands() []action.Command {
	return []action.Command{{Name: "lookup", For: action.Anyone, Help: "Look up a rule, an item or an Arcanum", Options: []action.AnyOption{topicOption.Required()}, Run: func(a *action.Action) error {
		return LookUp(a, Knowledge(a, topicOption.Of(a), false), topicOption)
	}}}
}

// lore is something that can be looked up.
type lore struct {
	name, key string
	card      func() *chat.Card
}

func LookUp(a *action.Action, known action.Picker[lore], o action.Option[string]) error {
	found, err := known.One(a, o)
	if err == nil {
		a.Private.Card = found.card()
	}
	return err
}

// Knowledge is all that the user may look up, and that a typed name could mean.
// A player is told of the book's greater Arcana by name, but is not prompted
// with them; a site's own, and anything from a pack, they know once they have met it.
func Knowledge(a *action.Action, typed string, arcanaOnly bool) action.Picker[lore] {
	p := action.Picker[lore]{
		Name: func(l lore) string { return l.name }, Key: func(l lore) string { return l.key },
		Unknown: "I know of nothing called “%s”. Try fewer letters, and pick from the list.",
	}
	listed := map[string]bool{}
	typed, _, _ = strings.Cut(typed, action.NoteMark)
	// The stem of its last word is in whatever it could match, and is quick to look for.
	whole := words.Fold(typed)
	part := strings.TrimSuffix(whole[strings.LastIndexByte(whole, ' ')+1:], "s")
	wanted := func(key string) bool {
		const plenty = 4 * chat.MaxChoices
		return (key == whole || len(p.Things) < plenty && strings.Contains(key, part)) && !listed[key]
	}
	add := func(name, key string, arcanum bool, card func() *chat.Card) {
		if (arcanum || !arcanaOnly) && wanted(key) {
			listed[key], p.Things = true, append(p.Things, lore{name, key, card})
		}
	}
	for _, rule := range content.TheBook().Rules {
		for _, name := range append([]string{rule.Name}, rule.Also...) {
			add(name, words.Fold(name), false, func() *chat.Card { return &chat.Card{Title: chat.Escape(rule.Name), Text: chat.Escape(rule.Text)} })
		}
	}
	for _, h := range gear.Holders(a).Things {
		for i := range h.Bag.Items {
			if item := &h.Bag.Items[i]; item.IsArcanum() || item.Text != "" {
				add(item.Name, words.Fold(item.Name), item.IsArcanum(), func() *chat.Card { return view.ItemCard(*item) })
			}
		}
	}
	known, referee := a.KnownLibrary(), a.IsReferee()
	for _, e := range slices.Concat(known.Items.Entries, known.Arcana.Entries) {
		if tier := e.Thing.Tier; referee || tier == "" || tier == odd.Starting || tier != odd.Special && a.Request.Kind != chat.Completion {
			add(e.Name, e.Key, e.Thing.IsArcanum(), func() *chat.Card { return view.ItemCard(e.Thing) })
		}
	}
	for _, e := range known.Hazards.Entries {
		add(e.Name, e.Key, false, func() *chat.Card { return view.ItemCard(odd.Item{Name: e.Name, Effect: e.Thing.Effect}) })
	}
	for _, e := range material.Bestiary(a).Things {
		if wanted(e.Key) {
			add(e.Name, e.Key, false, func() *chat.Card { return view.MonsterCard(e.Thing) })
		}
	}
	for _, w := range gear.Wares().Things {
		add(w.Name, words.Fold(w.Name), false, func() *chat.Card { return view.WareCard(w) })
	}
	for _, asset := range content.TheBook().Assets {
		add(asset.Name, words.Fold(asset.Name), false, func() *chat.Card { return view.AssetCard(asset) })
	}
	for _, key := range a.Game.Met {
		if item, found := a.Library().Arcana.Find(key); found {
			add(item.Name, key, true, func() *chat.Card { return view.ItemCard(item) })
		} else if m, found := a.Library().Monsters.Find(key); found && m.Looks != "" {
			add(m.Name, key, false, func() *chat.Card { return &chat.Card{Title: chat.Escape(m.Name), Text: chat.Escape(m.Looks)} })
		}
	}
	return p
}
