package view

import (
	"cmp"
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/umpire"
)

// Board is the scene as it stands, with the players' controls. It is empty if there is no scene to show.
// offer is the umpire's, or nil at a table that it does not referee.
func Board(v rules.View, offer *umpire.Offer) chat.Message {
	s := newScene(v, offer != nil)
	s.umpire = offer
	steps := s.playersSteps
	if offer != nil {
		steps = s.umpiredSteps
	}
	board := steps()
	if v.Journey.Asking || v.Round == 0 && v.Here == nil && v.Journey.Leg == "" && v.Travel.Landfall == nil && !s.campMatters(board) {
		return chat.Message{}
	}
	for board.ButtonRoom() < 1 { // More needs a row
		board.Menus = board.Menus[:len(board.Menus)-1]
	}
	board.Buttons = board.Buttons[:min(len(board.Buttons), board.ButtonRoom()-1)]
	board.Offer(call.Button("More", chat.Lasting, call.More{}))
	board.Card = s.card()
	return board
}

// campMatters reports whether there is anything to do where no fight, site or journey is going on.
func (s scene) campMatters(steps chat.Message) bool {
	return !steps.WordsAlone() || s.Bodies || len(s.foes) > 0
}

// card has what matters first: who is against the party, then where it is, then how it stands.
func (s scene) card() *chat.Card {
	card := &chat.Card{Title: "The party", Footer: Moment(s.Time).Plain()}
	foes := Sightings(s.Foes)
	var place chat.Text
	card.Tone = s.tone()
	switch {
	case s.Round > 0:
		card.Title = Turn(s.Round, s.Acting)
		if s.Here != nil {
			card.Footer = s.Here.Title + " · " + card.Footer
		}
	case s.Journey.Leg != "":
		card.Title = "On the way" + chat.Whenf(s.Journey.Progress.To != "", " to %s", s.Journey.Progress.To)
		place = ProgressBar(s.Journey.Progress)
	case s.Travel.Landfall != nil:
		card.Title = cmp.Or(chat.Escape(s.Travel.Landfall.Name), "Journey’s end")
	case s.Here != nil:
		card.Title = chat.Escape(s.Here.Title)
		place = chat.Join("\n\n", chat.Prose(s.Here.Seen), Exits(s.Here.Ways))
		card.Footer = s.Expedition.Site + " · " + card.Footer
	}
	card.Text = chat.Join("\n\n", s.waiting(), chat.When(foes != "", s.foesHeading()+foes+s.barredHint()), place, chat.Lines(Each(s.Party.Where(isAlong), s.member)...), s.groups())
	return card
}

func (s scene) tone() chat.Tone {
	threatened := len(s.foes) > 0 && (s.umpire == nil || s.umpire.Barred)
	switch {
	case s.Round > 0 && len(s.foes) == 0:
		return chat.Success
	case s.Round > 0:
		return chat.Fight
	case threatened:
		return chat.Caution
	case s.Journey.Leg != "" || s.Travel.Landfall != nil:
		return chat.Journey
	}
	return chat.Place
}

// isAlong reports whether one of the party is on the board. Those who have fled still are.
func isAlong(c *odd.Creature) bool { return c.InPlay() && !c.Away }

// Surroundings is how an expedition stands, as seen from one place.
func Surroundings(v rules.View, here *rules.Here, open bool) *chat.Card {
	s := newScene(v, open)
	s.Here = here
	card := s.card()
	if s.Round > 0 || s.Journey.Leg != "" || s.Travel.Landfall != nil {
		card.Text = chat.Join("\n\n", card.Text, chat.Lines(chat.Textf("**%s**", here.Title), chat.Prose(here.Seen), Exits(here.Ways)))
	}
	card.Footer = chat.Textf("%s, %s in · %s", v.Expedition.Site, Span(v.Expedition.Elapsed), Moment(v.Time)).Plain()
	return card
}

// groups says who is where, if the party is split.
func (s scene) groups() chat.Text {
	if s.Expedition == nil || len(s.Expedition.Groups) < 2 {
		return ""
	}
	return Small(chat.Lines(Each(s.Expedition.Groups, func(g site.Group) chat.Text {
		return chat.Textf("%s: %s%s", Names(g.Names), g.Title, chat.Whenf(len(g.Foes) > 0, ", with %s", Names(g.Foes)))
	})...))
}

// OnBoard leaves out of an action's events those that the board's card says itself.
func OnBoard(events []odd.Event) []odd.Event {
	for i, e := range slices.Backward(events) {
		switch e.(type) {
		case site.Arrived, fight.TurnBegan:
			return slices.Delete(slices.Clone(events), i, i+1)
		}
	}
	return events
}
