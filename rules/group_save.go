package rules

import (
	"cmp"
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// GroupSave is one Save asked of several players, who roll when they get to it.
type GroupSave struct {
	prompt.Prompt[odd.Save]
	Peril
}

// Known is the Save with only the stake of failing it, and none of the referee's words on that.
func (save GroupSave) Known() GroupSave {
	if save.OnFail == nil {
		return save
	}
	e := save.OnFail.Effect
	stake := odd.Effect{Damage: e.Damage, To: e.To, IgnoreArmour: e.IgnoreArmour, Kill: e.Kill}
	if e.Condition != nil {
		stake.Condition = &odd.Condition{Name: e.Condition.Name}
	}
	save.OnFail = &odd.Hazard{Effect: stake}
	return save
}

// SaveAsked is a GroupSave that has just opened.
type SaveAsked struct {
	odd.Public
	ID odd.ID
}

// MaxGroupSaves is how many can wait at once.
const MaxGroupSaves = 10

// AskEveryone opens a GroupSave for the whole party, with the hirelings and beasts that its players roll for.
func (g *Game) AskEveryone(s *odd.Scene, p Peril, terms prompt.Terms) error {
	return g.AskSave(s, p, g.Party().Where(func(c *odd.Creature) bool { return c.Player != "" }), terms)
}

// AskSave opens a GroupSave.
func (g *Game) AskSave(s *odd.Scene, p Peril, asked odd.Creatures, terms prompt.Terms) error {
	if len(asked) == 0 {
		return odd.MakeCharacter.Refuse("There is nobody to ask.")
	} else if len(g.Saves) >= MaxGroupSaves {
		return check.Refuse("%d Saves are already waiting. Press Roll for the rest on one of them first.", MaxGroupSaves)
	}
	save := GroupSave{prompt.Open[odd.Save](asked, terms), p}
	g.Saves = append(g.Saves, save)
	s.Tell(SaveAsked{ID: save.ID})
	return nil
}

// RollGroupSave rolls for those of the waiting who pass a test, and closes the Save if nobody is left. It returns the
// Save as it now stands, and who rolled. The rolls are in its answers; only harm is reported as events.
func (g *Game) RollGroupSave(s *odd.Scene, id odd.ID, rolls func(*odd.Creature) bool) (GroupSave, odd.Creatures, error) {
	i := slices.IndexFunc(g.Saves, func(save GroupSave) bool { return save.ID == id })
	if i < 0 {
		return GroupSave{}, nil, check.Refusal("That Save is closed: it was already rolled.")
	}
	save := g.Saves[i]
	waiting := save.Waiting(s.World)
	rollers := waiting.Where(rolls)
	if len(rollers) == 0 && len(waiting) > 0 {
		return save, nil, check.Refusal("You have already rolled, or none of your characters has to make this Save.")
	}
	for _, c := range rollers {
		if err := save.roll(s, c); err != nil {
			return save, nil, err
		}
	}
	if save.OnFail != nil && save.OnFail.Condition != nil {
		g.linger(s, save.OnFail.Condition.Name, rollers)
	}
	g.Saves[i] = save
	if len(rollers) == len(waiting) {
		g.Saves = slices.Delete(g.Saves, i, i+1)
	}
	return save, rollers, nil
}

func (g *GroupSave) roll(s *odd.Scene, c *odd.Creature) error {
	rolled := s.RollSave(c, g.Ability, 0)
	g.Answer(c.ID, rolled)
	if rolled.Passed {
		return nil
	}
	if g.OnFail != nil || c.Rerolls > 0 {
		s.Narrate("%s failed the %s Save.", c.Name, g.Ability)
	}
	return g.befall(s, c, odd.Stake{Prize: odd.GroupPass, Of: string(g.ID)})
}

// amendGroupSave puts a Reroll's result in place of the first, if the Save still waits for others.
func (g *Game) amendGroupSave(id odd.ID, c *odd.Creature, redone odd.Save) {
	for _, save := range g.Saves {
		if save.ID == id {
			save.Answers[c.ID] = redone
		}
	}
}

func (g GroupSave) validate() error {
	err := errors.Join(g.Ability.UnmarshalText([]byte(cmp.Or(g.Ability, "none"))), check.Length("A reason", g.Reason, check.MaxText))
	if g.OnFail != nil {
		err = errors.Join(err, g.OnFail.Effect.Validate())
	}
	return err
}
