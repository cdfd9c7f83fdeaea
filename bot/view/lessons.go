package view

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
)

// Lesson explains a rule in a line. Its Name is stored, for a table that has had it.
type Lesson struct {
	Name string
	Text chat.Text
}

var (
	saveLesson     = Lesson{"save", "A Save is rolled low: it passes if the d20 is at or under the score."}
	attackLesson   = Lesson{"attack", "Attacks always hit. The roll is the damage, less any Armour."}
	woundLesson    = Lesson{"wound", "Damage comes off HP first, then STR. Whoever loses STR makes a STR Save to stay up."}
	felledLesson   = Lesson{"felled", "A foe with Critical Damage is out of the fight."}
	criticalLesson = Lesson{"critical", "Critical Damage: out of action until tended by an ally and rested. An hour untended is death."}
)

// LessonOf is the rule that a newcomer needs to make sense of a fact, if there is one.
func LessonOf(fact odd.Fact, party []odd.ID) (lesson Lesson, needed bool) {
	switch e := fact.(type) {
	case odd.Saved, odd.FoeSaved:
		return saveLesson, true
	case odd.Attacked:
		return attackLesson, e.Roll.Formula != ""
	case odd.Harmed:
		return woundLesson, e.Wounded
	case odd.Fell:
		if !slices.Contains(party, e.ID) {
			return felledLesson, e.Plight == odd.CriticalDamage
		}
		return criticalLesson, e.Plight == odd.CriticalDamage
	}
	return Lesson{}, false
}
