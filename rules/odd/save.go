package odd

import "oddbot/rules/dice"

// Save is a d20 rolled against a score.
type Save struct {
	Ability Ability `json:"ability"`
	Score   Score   `json:"score"`
	Face    int     `json:"face"`
	ByHand  bool    `json:"by_hand,omitempty"`
	Passed  bool    `json:"passed,omitempty"`
}

// Passes is the rule of a Save: at or under the score, where 1 always passes and 20 always fails.
func Passes(face, score int) bool { return face == 1 || face < int(dice.D20) && face <= score }

// RollSave rolls a Save without reporting it. byHand is a d20 thrown at the table, or 0.
func (s *Scene) RollSave(c *Creature, a Ability, byHand int) Save {
	save := Save{Ability: a, Score: *c.Score(a), Face: byHand, ByHand: byHand != 0}
	if s.Rolled = true; byHand == 0 {
		save.Face = s.Roll(dice.D20)
	}
	save.Passed = Passes(save.Face, save.Score.Now)
	return save
}

// Save rolls and reports a Save, and returns whether it passed.
func (s *Scene) Save(c *Creature, a Ability, byHand int) bool {
	save := s.RollSave(c, a, byHand)
	s.tellNumbers(c, Saved{Who: c.Name, Save: save},
		FoeSaved{Who: c.Name, Ability: a, Face: save.Face, ByHand: save.ByHand, Passed: save.Passed})
	return save.Passed
}
