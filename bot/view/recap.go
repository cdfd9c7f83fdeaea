package view

import (
	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/story"
	"oddbot/rules/words"
)

// Limits that keep a story to one message, which can be read on a phone.
const (
	storyListLength = 110
	storyLineLength = 140
	storyNotes      = 3
)

// Recap retells a stretch of play, a line for each kind of thing that happened. The notes are oldest first.
func Recap(s story.Story, notes []chat.Text) chat.Text {
	loot := s.Loot
	if s.Coin > 0 {
		loot = append([]string{s.Coin.String()}, loot...)
	}
	older := max(len(notes)-storyNotes, 0)
	return chat.Lines(
		storyList("Travelled to", s.Reached),
		storyList("Set out for", s.Outings),
		storyList("Places found", s.Found),
		storyList("Met", kinds(s.Met)),
		storyList("Defeated", defeats(s.Defeated)),
		storyList("Died", deaths(s.Died)),
		storyList("Loot", loot),
		chat.When(s.Home, "**The expedition is over.**"),
		storyList("Did not come back", s.Lost),
		storyList("Gained a level", s.Advanced),
		chat.Lines(Each(notes[older:], Gist)...),
		chat.When(older > 0, Small(chat.Textf("The journal has %s.", words.Count(older, "earlier note")))),
	)
}

// Gist is the start of a journal entry, as an item of a list.
func Gist(text chat.Text) chat.Text {
	return chat.Textf("- %s", words.Clip(words.OneLine(text.Plain()), storyLineLength))
}

// storyList names each thing once, and counts those for which there is no room.
func storyList(label string, names []string) chat.Text {
	var shown []chat.Text
	seen := map[string]bool{}
	length := 0
	for _, name := range names {
		if !seen[name] && length < storyListLength {
			shown = append(shown, chat.Escape(words.Clip(words.OneLine(name), storyListLength)))
			length += chat.Length(name) + len(", ")
		}
		seen[name] = true
	}
	if len(seen) > len(shown) {
		shown = append(shown, chat.Textf("%d more", len(seen)-len(shown)))
	}
	return Labelled(label+":", words.List(shown, "and"))
}

// kinds drops the numbers that tell one Rat from the next.
func kinds(names []string) (stems []string) {
	for _, name := range names {
		stem, _ := words.CutNumber(name)
		stems = append(stems, stem)
	}
	return stems
}

// defeats reads "Ogre", "Rat ×3". A foe that fell and was then killed counts once.
func defeats(falls []story.Fall) []string {
	counts := map[string]int{}
	counted := map[odd.ID]bool{}
	var stems []string
	for _, f := range falls {
		if !counted[f.ID] {
			stem, _ := words.CutNumber(f.Who)
			stems = append(stems, stem)
			counts[stem]++
		}
		counted[f.ID] = true
	}
	for i, stem := range stems {
		stems[i] += string(chat.Whenf(counts[stem] > 1, " ×%d", counts[stem]))
	}
	return stems
}

func deaths(falls []story.Fall) (names []string) {
	for _, f := range falls {
		if f.Cause == "" {
			names = append(names, f.Who)
		} else {
			names = append(names, f.Who+" (to "+f.Cause+")")
		}
	}
	return names
}
