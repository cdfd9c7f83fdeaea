package rules

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/rules/words"
)

// Sprung is a named hazard going off.
type Sprung struct {
	odd.Public
	Name string
}

// Lingers is a Condition that lasts until somebody ends it.
type Lingers struct {
	odd.Public
	Condition string
	Victims   []odd.ID
	// ByRound is set if it works each round, and no fight is counting them.
	ByRound bool
}

// Afflicted is a Condition that was given by hand, and can be ended so.
type Afflicted struct {
	odd.Public
	ID        odd.ID
	Condition string
}

// Spring lets a hazard, or bare damage, fall on each of its victims. saveRolled is a d20 thrown by hand, or 0.
func (g *Game) Spring(s *odd.Scene, h odd.Hazard, victims odd.Creatures, saveRolled int) error {
	hand := odd.Hand{Save: saveRolled}
	if err := hand.MustServe(victims); err != nil {
		return err
	}
	if h.Name != "" {
		s.TellOf(victims[0], Sprung{Name: h.Name})
	}
	for _, c := range victims {
		if err := s.Apply(h.Effect, c, odd.Cause{Name: h.Name}, hand); err != nil {
			return err
		}
	}
	if h.Condition != nil {
		g.linger(s, h.Condition.Name, victims)
	}
	return nil
}

// Threaten is Spring, except that players roll their own Saves when they get to it. Whoever is here has theirs rolled at once.
func (g *Game) Threaten(s *odd.Scene, h odd.Hazard, victims odd.Creatures, here odd.Player, terms prompt.Terms) error {
	asked := victims.Where(func(c *odd.Creature) bool {
		return h.Save != "" && !c.IsFoe() && c.Present() && c.Player != "" && c.Player != here
	})
	others := victims.Where(func(c *odd.Creature) bool { return !slices.Contains(asked, c) })
	if len(others) > 0 {
		if err := g.Spring(s, h, others, 0); err != nil {
			return err
		}
	}
	if len(asked) == 0 {
		return nil
	}
	return g.AskSave(s, Peril{Ability: h.Save, Reason: h.Name, OnFail: &h}, asked, terms)
}

// AnotherRound works a Condition once more, where no fight counts the rounds.
func (g *Game) AnotherRound(s *odd.Scene, condition string, victims odd.Creatures) error {
	victims = having(condition, victims)
	if len(victims) == 0 {
		return check.Refuse("Nobody is %s any more.", condition)
	}
	for _, c := range victims {
		duration.BeginTurn(s, c)
	}
	g.linger(s, condition, victims)
	return nil
}

func having(condition string, among odd.Creatures) odd.Creatures {
	return among.Where(func(c *odd.Creature) bool { return c.Has(condition) })
}

func (g *Game) linger(s *odd.Scene, condition string, victims odd.Creatures) {
	victims = having(condition, victims.InSight())
	if len(victims) > 0 {
		s.Tell(Lingers{Condition: condition, Victims: victims.IDs(), ByRound: !g.Fight.On() && duration.SuffersEachRound(victims[0])})
	}
}

// Heal gives each patient back some points of an ability, or with none of HP.
func (g *Game) Heal(s *odd.Scene, patients odd.Creatures, a odd.Ability, amount dice.Formula) {
	for _, c := range patients {
		roll := amount.Roll(s)
		if len(roll.Faces) > 0 {
			s.TellOf(c, odd.Rolled{Roll: roll})
		}
		s.Heal(c, a, roll.Total)
	}
}

// CommonConditions do something when they are named alone.
var CommonConditions = []odd.Condition{
	{Name: "Blinded", Impairs: true}, {Name: "grappled", Impairs: true}, {Name: "unconscious", Helpless: true}, {Name: "poisoned"},
}

// Afflict gives a Condition that was made up at the table. Its Rounds are the turns that it is to last.
func (g *Game) Afflict(s *odd.Scene, c *odd.Creature, k odd.Condition) error {
	isCommon := func(common odd.Condition) bool { return words.Fold(common.Name) == words.Fold(k.Name) }
	if i := slices.IndexFunc(CommonConditions, isCommon); i >= 0 {
		common := CommonConditions[i]
		k.Name = common.Name
		k.Impairs = k.Impairs || common.Impairs
		k.Helpless = k.Helpless || common.Helpless
	}
	if k.Rounds > 0 {
		k.Rounds++ // it ends as a turn begins, so it has to see one more begin
	}
	if err := s.Afflict(c, k); err != nil {
		return err
	}
	if !c.Hidden {
		s.Tell(Afflicted{ID: c.ID, Condition: k.Name})
	}
	return nil
}
