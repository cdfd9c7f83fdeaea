package career

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// expeditionsFor is how many a level takes, counted from the level before. After the first, only dangerous ones count.
var expeditionsFor = map[odd.Level]int{odd.Professional: 1, odd.Expert: 3, odd.Veteran: 5, odd.Master: 1}

// apprenticesOf lists a character's living Apprentices.
func apprenticesOf(cs odd.Creatures, master *odd.Creature) odd.Creatures {
	return cs.Where(func(c *odd.Creature) bool {
		return c.Kind == odd.Apprentice && c.Career.Master == master.ID && !c.Dead()
	})
}

// Needs lists what a character still lacks for the next level. It is empty if they can advance, and for a Master.
func Needs(cs odd.Creatures, c *odd.Creature) (needs []string) {
	if c.Career.Level == odd.Master {
		return nil
	}
	next := c.Career.Level + 1
	apprentices := apprenticesOf(cs, c)
	left := expeditionsFor[next] - c.Career.Expeditions
	switch {
	case left <= 0:
	case next == odd.Professional:
		needs = append(needs, "survive an expedition")
	case next == odd.Master:
		needs = append(needs, "a dangerous expedition beside an Apprentice")
	default:
		needs = append(needs, words.Count(left, "more dangerous expedition"))
	}
	if next == odd.Veteran && len(apprentices) == 0 {
		needs = append(needs, "an Apprentice")
	} else if next == odd.Master && !slices.ContainsFunc(apprentices, func(a *odd.Creature) bool { return a.Career.Level >= odd.Expert }) {
		needs = append(needs, "an Apprentice who is Expert")
	}
	return needs
}

// CanAdvance reports whether a character has earned the next level.
func CanAdvance(cs odd.Creatures, c *odd.Creature) bool {
	return c.IsCharacter() && !c.Dead() && c.Career.Level < odd.Master && len(Needs(cs, c)) == 0
}

// CountExpedition credits those who came back from one.
func CountExpedition(cs odd.Creatures, dangerous bool) {
	for _, c := range cs {
		level := c.Career.Level
		switch {
		case level == odd.Novice, dangerous && level < odd.Veteran, dangerous && level == odd.Veteran && len(apprenticesOf(cs, c)) > 0:
			c.Career.Expeditions++
		}
	}
}

// Advance gives a character the next level: d6 HP, and a point in each score that a d20 beats.
func Advance(s *odd.Scene, c *odd.Creature) error {
	if c.Dead() || c.Career.Level == odd.Master {
		return check.Refuse("%s is already at the highest level.", c.Name)
	}
	s.Revert(c) // or the gains would go with the borrowed body
	c.Career.Level++
	c.Career.Expeditions = 0
	c.MaySwap = false
	advanced := Advanced{Who: c.Name, Level: c.Career.Level}
	gain := s.Roll(dice.D6)
	c.HP = odd.Score{Now: min(c.HP.Now+gain, odd.MaxHP), Max: min(c.HP.Max+gain, odd.MaxHP)}
	advanced.Gains = append(advanced.Gains, Gain{Die: dice.D6, Face: gain, Rose: true, Score: c.HP})
	for _, a := range odd.Abilities {
		score := c.Score(a)
		face := s.Roll(dice.D20)
		rose := face > score.Max
		if rose {
			*score = odd.Score{Now: score.Now + 1, Max: score.Max + 1}
		}
		advanced.Gains = append(advanced.Gains, Gain{a, dice.D20, face, rose, *score})
	}
	s.Tell(advanced)
	return nil
}

// Advanced is a character reaching a level.
type Advanced struct {
	odd.Public
	Who   string
	Level odd.Level
	Gains []Gain
}

// Gain is one of the rolls of a new level.
type Gain struct {
	Ability odd.Ability // empty for HP
	Die     dice.Die
	Face    int
	Rose    bool
	Score   odd.Score
}
