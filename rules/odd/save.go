package odd

import "oddbot/rules/dice"

// Save is a d20 rolled against a score.
type Save struct {
	Ability Ability `json:"ability"`
	Score   Score   `json:"score"`
	Face    int     `json:"face"`
	ByHand  bool    `json:"by_hand,omitempty"`
	Passed  bool    `json:"passed,omitempty"`
	Aim     string  `json:"-" cbor:"-"` // what it is for, where that does not go without saying
}

// Passes is the rule of a Save: at or under the score, where 1 always passes and 20 always fails.
func Passes(face, score int) bool { return face == 1 || face < int(dice.D20) && face <= score }

// RollSave rolls a Save without reporting it. byHand is a d20 thrown at the table, or 0.
func (s *Scene) RollSave(c *Creature, a Ability, byHand int) Save {
	s.moveOn(c)
	return s.throwSave(a, *c.Score(a), byHand)
}

func (s *Scene) throwSave(a Ability, score Score, byHand int) Save {
	save := Save{Ability: a, Score: score, Face: byHand, ByHand: byHand != 0}
	s.Rolled = true
	if byHand == 0 {
		save.Face = s.Roll(dice.D20)
	}
	save.Passed = Passes(save.Face, score.Now)
	return save
}

// Save rolls and reports a Save, and returns whether it passed.
func (s *Scene) Save(c *Creature, a Ability, byHand int) bool { return s.SaveTo("", c, a, byHand) }

// SaveTo is a Save whose report says what it is for. The aim follows "to": "go first".
func (s *Scene) SaveTo(aim string, c *Creature, a Ability, byHand int) bool {
	save := s.RollSave(c, a, byHand)
	save.Aim = aim
	s.tellSave(c, save)
	return save.Passed
}

func (s *Scene) tellSave(c *Creature, save Save) {
	s.tellNumbers(c, Saved{Who: c.Name, Save: save},
		FoeSaved{Who: c.Name, Ability: save.Ability, Face: save.Face, ByHand: save.ByHand, Passed: save.Passed, Aim: save.Aim})
}
