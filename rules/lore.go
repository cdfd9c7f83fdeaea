package rules

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// Struck is a story taken out of the lore.
type Struck struct {
	odd.Public
	Story travel.Story
}

// Teller is the character by whom a voice would take up a quiet day's invitation.
func (g *Game) Teller(v Voice, invitation odd.ID) (*odd.Creature, error) {
	open := g.Travel.Invitation
	if open == nil || open.ID != invitation {
		return nil, travel.ErrNoInvitation
	}
	own := g.spokenFor(v, g.Characters())
	tellers := g.spokenFor(v, g.Travel.Tellers(&g.World, open.Kind))
	switch {
	case len(own) == 0:
		return nil, odd.MakeCharacter.Refuse("That is for the party’s characters to tell, and you have none here.")
	case len(tellers) == 0:
		return nil, check.Refuse("Each character can do that once, and %s already has. Leave this one to someone else.", own[0].Name)
	}
	return tellers[0], nil
}

// TellStory takes up the invitation. Someone who plays alone has nobody to convince.
func (g *Game) TellStory(s *odd.Scene, in Setting, v Voice, invitation odd.ID, text string) error {
	teller, err := g.Teller(v, invitation)
	if err != nil {
		return err
	}
	guide := g.Guide(s, in)
	if err := guide.Offer(teller, text); err != nil {
		return err
	}
	if s.Unrefereed && len(g.spokenFor(v, g.Characters())) == len(g.Characters()) {
		guide.Resolve()
	}
	return nil
}

// Story finds a piece of lore by its number, from 1.
func (g *Game) Story(n int) (travel.Story, error) {
	if n < 1 || n > len(g.Travel.Lore) {
		return travel.Story{}, check.Refuse("No piece of lore has the number %d.", n)
	}
	return g.Travel.Lore[n-1], nil
}

// StrikeLore takes a piece out.
func (g *Game) StrikeLore(s *odd.Scene, n int) error {
	story, err := g.Story(n)
	if err != nil {
		return err
	}
	g.Travel.Lore = slices.Delete(g.Travel.Lore, n-1, n)
	s.Tell(Struck{Story: story})
	return nil
}
