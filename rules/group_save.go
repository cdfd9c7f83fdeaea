package rules

import (
	"cmp"
	"errors"
	"slices"

	"oddbot/rules/odd"
	"oddbot/rules/prompt"
)

// Peril is a Save and what failing it costs.
type Peril struct {
	Ability odd.Ability `json:"ability"`
	Reason  string      `json:"reason,omitempty"`
	OnFail  *odd.Hazard `json:"on_fail,omitempty"`
}

// Face rolls one creature's Save, and harms it if that fails.
func (p Peril) Face(s *odd.Scene, c *odd.Creature, byHand int) (passed bool, err error) {
	if s.Save(c, p.Ability, byHand) {
		return true, nil
	}
	return false, p.befall(s, c)
}

func (p Peril) befall(s *odd.Scene, c *odd.Creature) error {
	if p.OnFail == nil {
		return nil
	}
	effect := p.OnFail.Effect
	effect.Save = "" // it has just been failed
	return s.Apply(effect, c, odd.Cause{Name: cmp.Or(p.OnFail.Name, p.Reason)}, odd.Hand{})
}

// GroupSave is one Save asked of several players, who roll when they get to it.
type GroupSave struct {
	prompt.Prompt[odd.Save]
	Peril
}

const maxGroupSaves = 10

// AskSave opens a GroupSave.
func (g *Game) AskSave(p Peril, asked odd.Creatures, terms prompt.Terms) (*GroupSave, error) {
	if len(asked) == 0 {
		return nil, odd.MakeCharacter.Refuse("There is nobody to ask.")
	} else if len(g.Saves) >= maxGroupSaves {
		return nil, odd.Refuse("%d Saves are already waiting. Press Roll for the rest on one of them first.", maxGroupSaves)
	}
	g.Saves = append(g.Saves, GroupSave{prompt.Open[odd.Save](asked, terms), p})
	return &g.Saves[len(g.Saves)-1], nil
}

// RollGroupSave rolls for those of the waiting who pass a test, closes the Save if nobody is left, and returns it as it now stands.
// The rolls are in its answers; only harm is reported as events.
func (g *Game) RollGroupSave(s *odd.Scene, id odd.ID, rolls func(*odd.Creature) bool) (GroupSave, error) {
	i := slices.IndexFunc(g.Saves, func(save GroupSave) bool { return save.ID == id })
	if i < 0 {
		return GroupSave{}, odd.Refusal("That Save is closed: it was already rolled.")
	}
	save := g.Saves[i]
	waiting := save.Waiting(s.World)
	rollers := waiting.Where(rolls)
	if len(rollers) == 0 && len(waiting) > 0 {
		return save, odd.Refusal("You have already rolled, or have nobody in this Save.")
	}
	for _, c := range rollers {
		rolled := s.RollSave(c, save.Ability, 0)
		if save.Answer(c.ID, rolled); !rolled.Passed && save.OnFail != nil {
			s.Narrate("%s failed the %s Save.", c.Name, save.Ability)
			if err := save.befall(s, c); err != nil {
				return save, err
			}
		}
	}
	if g.Saves[i] = save; len(rollers) == len(waiting) {
		g.Saves = slices.Delete(g.Saves, i, i+1)
	}
	return save, nil
}

func (g GroupSave) validate() error {
	err := errors.Join(g.Ability.UnmarshalText([]byte(cmp.Or(g.Ability, "none"))), odd.CheckLength("A reason", g.Reason, odd.MaxText))
	if g.OnFail != nil {
		err = errors.Join(err, g.OnFail.Effect.Validate())
	}
	return err
}
