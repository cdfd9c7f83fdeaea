package odd

import "oddbot/rules/dice"

// ReadOut is something that a referee wrote, which may have bold and italics.
type ReadOut struct {
	Public
	Label string
	Text  string
}

// Told is a plain sentence.
type Told struct {
	Public
	Text   string
	Prose  string // an author's words, with their bold and italics, which follow the Text
	Remedy Remedy
}

// Rolled is dice rolled for a purpose.
type Rolled struct {
	Public
	For  string
	Roll dice.Result
}

// Saved is a Save with the score that it was made against.
type Saved struct {
	Public
	Who string
	Save
}

// FoeSaved is a foe's Save as players see it.
type FoeSaved struct {
	Public
	Who     string
	Ability Ability
	Face    int
	ByHand  bool
	Passed  bool
	Aim     string
}

// Attacked is the roll of an attack. Target is empty if it has none yet.
type Attacked struct {
	Public
	Who, Target, Weapon string
	Mode                Mode
	Several             bool // Who is a plural
	KeptHigher          bool
	Roll                dice.Result
}

// Used is an item or an Arcanum put to use.
type Used struct {
	Public
	Who, Item, Text string
	Targets         []string
}

// Harmed is damage taken, after Armour.
type Harmed struct {
	Public
	Who            string
	Armour, Damage int
	HP, STR        Score
	Wounded        bool // some of it came off STR
	LostSTR        int
	Several        bool // Who is a plural
}

// ScoreChanged is points lost or regained directly.
type ScoreChanged struct {
	Public
	Who     string
	Ability Ability // empty for HP
	By      int
	Score   Score
}

// FoeSeen is how a foe looks after harm or healing.
type FoeSeen struct {
	Public
	Who  string
	Look Look
}

// Fell is a creature losing the power to act.
type Fell struct {
	Public
	ID     ID
	Who    string
	Plight Plight
}

// ConditionChanged is a Condition that began or ended.
type ConditionChanged struct {
	Public
	Who, Condition string
	Ended          bool
}

// Appeared is creatures coming into the scene.
type Appeared struct {
	Public
	Names []string
}

// Aside is a fact for the referee's ears only, now.
type Aside struct {
	Private
	Fact Fact
}

// Numbers is what a public outcome did to a foe's scores. The referee can ask for it.
type Numbers struct {
	Private
	Fact Fact
}

// Detail is a fact for the referee's journal only, such as a check that found nothing.
type Detail struct {
	Private
	Fact Fact
}

// Shrugged is damage that a creature's nature ignored. The referee may rule that it counts anyway.
type Shrugged struct {
	Private
	ID     ID
	Who    string
	Damage int
}

// HourPassed is a character who has lain untended for an hour. The referee decides whether they die.
type HourPassed struct {
	Private
	ID  ID
	Who string
}

// Summary is how one of the party now stands.
type Summary struct {
	Public
	Member Known[*Creature]
}

// Summarise reports how some of the party now stand.
func (s *Scene) Summarise(members ...*Creature) {
	for _, c := range members {
		s.Tell(Summary{Member: Know(c)})
	}
}

// Swung is an attack that was rolled with no target, and can Land on one.
type Swung struct {
	Public
	By         ID
	Weapon     ID
	Dice       dice.Formula // of a weapon that has no ID, being only dice
	Mode       Mode         // as it was called
	Damage     int
	SaveRolled int
}

// Landed is such a roll falling on its target.
type Landed struct {
	Public
	Who, Target string
	Damage      int
}
