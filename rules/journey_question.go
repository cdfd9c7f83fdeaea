package rules

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// Voice is someone who answers a journey's question.
type Voice struct {
	Player  odd.Player
	Referee bool // they have the referee's rights
}

// ErrRefereesCall refuses a player an answer that is the referee's to give.
const ErrRefereesCall check.Refusal = "That is for the referee to decide."

const errAnswered check.Refusal = "You have already answered, or none of your characters is being asked. The referee can press Resolve to go on without the others."

// spokenFor lists a voice's own among some characters, the active one first. Those that nobody plays are the referee's.
func (g *Game) spokenFor(v Voice, among odd.Creatures) odd.Creatures {
	own := among.Where(func(c *odd.Creature) bool { return c.Player == v.Player || c.Player == "" && v.Referee })
	i := slices.Index(own, g.Character(v.Player))
	if i > 0 {
		own[0], own[i] = own[i], own[0]
	}
	return own
}

// Answer takes an approach to the open Challenge, or an option of the open Choice.
func (g *Game) Answer(s *odd.Scene, in Setting, v Voice, option int) error {
	guide := g.Guide(s, in)
	choice := g.Travel.Choice
	if g.Travel.Challenge != nil {
		own := g.spokenFor(v, g.Travel.Challenge.Waiting(s.World))
		if len(own) == 0 {
			return errAnswered
		}
		return guide.Attempt(own[0], option, "")
	} else if choice == nil {
		return travel.ErrClosed
	}
	own := g.spokenFor(v, choice.Waiting(s.World))
	decider := choice.Decider()
	switch {
	case decider == travel.Referee && !v.Referee:
		return ErrRefereesCall
	case decider == travel.Referee, decider == travel.Party && v.Referee && !s.Unrefereed:
		return guide.Rule(option)
	case len(own) == 0:
		return errAnswered
	case decider == travel.Each:
		return guide.Choose(option, own[0])
	}
	return guide.Choose(option, own...)
}

// SpendGear has a character use up an item on the open Challenge, and take their best approach for the other Saves.
func (g *Game) SpendGear(s *odd.Scene, in Setting, who *odd.Creature, item odd.ID) error {
	if g.Travel.Challenge == nil {
		return travel.ErrClosed
	}
	return g.Guide(s, in).Attempt(who, g.Travel.Challenge.Best(who), item)
}

// ResolveQuestion stops waiting for answers. That is for the referee, or whoever began the journey.
func (g *Game) ResolveQuestion(s *odd.Scene, in Setting, v Voice) error {
	j := g.Travel.Journey
	leads := j != nil && g.spokenFor(v, g.Creatures).Find(j.Leader) != nil
	if !leads && !v.Referee {
		return ErrRefereesCall
	}
	g.Guide(s, in).Resolve()
	return nil
}

func (g *Game) rerollers(v Voice) odd.Creatures {
	if g.Travel.Challenge == nil {
		return nil
	}
	return g.spokenFor(v, g.Travel.Challenge.Rerollers(&g.World))
}

// RerollChallenge spends a Reroll on a failed Save of the open Challenge.
func (g *Game) RerollChallenge(s *odd.Scene, in Setting, v Voice) error {
	own := g.rerollers(v)
	if len(own) == 0 {
		return check.Refusal("You have no Reroll to spend here. A character can spend one only on a failed Save of their own.")
	}
	return g.Guide(s, in).Reroll(own[0], true)
}

// AcceptFailure lets the failed Saves of a voice's characters stand. From anyone else, it resolves the Challenge.
func (g *Game) AcceptFailure(s *odd.Scene, in Setting, v Voice) error {
	own := g.rerollers(v)
	if len(own) == 0 {
		return g.ResolveQuestion(s, in, v)
	}
	// One holder's refusal can leave the others' Rerolls no hope, and so close the Challenge.
	for ; len(own) > 0; own = g.rerollers(v) {
		if err := g.Guide(s, in).Reroll(own[0], false); err != nil {
			return err
		}
	}
	return nil
}
