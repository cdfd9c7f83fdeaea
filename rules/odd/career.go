package odd

import (
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/dice"
)

// The experience levels.
const (
	Novice Level = iota
	Professional
	Expert
	Veteran
	Master
)

// Level is how experienced a character is.
type Level int

var levels = []struct {
	name        string
	expeditions int // to reach it, counted from the level before; after the first, only dangerous ones
}{{"Novice", 0}, {"Professional", 1}, {"Expert", 3}, {"Veteran", 5}, {"Master", 1}}

func (l Level) String() string { return levels[l].name }

// Career is a character's experience.
type Career struct {
	Level       Level `json:"level,omitempty"`
	Expeditions int   `json:"expeditions,omitempty"` // those that count towards the next level
	Master      ID    `json:"master,omitempty"`      // whose Apprentice or follower it is
}

// Apprentices lists a character's living Apprentices.
func (cs Creatures) Apprentices(master *Creature) Creatures {
	return cs.Where(func(c *Creature) bool { return c.Kind == Apprentice && c.Career.Master == master.ID && !c.Dead() })
}

// Needs lists what a character still lacks for the next level. It is empty if they can advance, and for a Master.
func (cs Creatures) Needs(c *Creature) (needs []string) {
	if c.Career.Level == Master {
		return nil
	}
	next, apprentices := c.Career.Level+1, cs.Apprentices(c)
	switch left := levels[next].expeditions - c.Career.Expeditions; {
	case left <= 0:
	case next == Professional:
		needs = append(needs, "survive an expedition")
	case next == Master:
		needs = append(needs, "a dangerous expedition beside an Apprentice")
	default:
		needs = append(needs, words.Count(left, "more dangerous expedition"))
	}
	if next == Veteran && len(apprentices) == 0 {
		needs = append(needs, "an Apprentice")
	} else if next == Master && !slices.ContainsFunc(apprentices, func(a *Creature) bool { return a.Career.Level >= Expert }) {
		needs = append(needs, "an Apprentice who is Expert")
	}
	return needs
}

// CanAdvance reports whether a character has earned the next level.
func (cs Creatures) CanAdvance(c *Creature) bool {
	return c.IsCharacter() && !c.Dead() && c.Career.Level < Master && len(cs.Needs(c)) == 0
}

// CountExpedition credits those who came back from one.
func (cs Creatures) CountExpedition(dangerous bool) {
	for _, c := range cs {
		switch level := c.Career.Level; {
		case level == Novice, dangerous && level < Veteran, dangerous && level == Veteran && len(cs.Apprentices(c)) > 0:
			c.Career.Expeditions++
		}
	}
}

// Advance gives a character the next level: d6 HP, and a point in each score that a d20 beats.
func (s *Scene) Advance(c *Creature) error {
	if c.Dead() || c.Career.Level == Master {
		return Refuse("%s has no further level to reach.", c.Name)
	}
	s.Revert(c) // or the gains would go with the borrowed body
	c.Career.Level, c.Career.Expeditions, c.MaySwap = c.Career.Level+1, 0, false
	advanced := Advanced{Who: c.Name, Level: c.Career.Level}
	gain := s.Roll(dice.D6)
	c.HP = Score{min(c.HP.Now+gain, MaxHP), min(c.HP.Max+gain, MaxHP)}
	advanced.Gains = append(advanced.Gains, Gain{Die: dice.D6, Face: gain, Rose: true, Score: c.HP})
	for _, a := range Abilities {
		score, face := c.Score(a), s.Roll(dice.D20)
		rose := face > score.Max
		if rose {
			*score = Score{score.Now + 1, score.Max + 1}
		}
		advanced.Gains = append(advanced.Gains, Gain{a, dice.D20, face, rose, *score})
	}
	s.Tell(advanced)
	return nil
}

// Advanced is a character reaching a level.
type Advanced struct {
	Public
	Who   string
	Level Level
	Gains []Gain
}

// Gain is one of the rolls of a new level.
type Gain struct {
	Ability Ability // empty for HP
	Die     dice.Die
	Face    int
	Rose    bool
	Score   Score
}
