package command

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
)

// teach puts a line of explanation after each event that is the first of its kind at the table, and reports whether it did.
// It follows the journal, which keeps the story and not the lessons.
func teach(a *action.Action) (taught bool) {
	if a.Venue.Private || a.Traceless {
		return false
	}
	party := a.Game.Party().IDs()
	for i := 0; i < len(a.Scene.Events); i++ {
		fact, _ := a.Scene.Events[i].(odd.Fact)
		lesson, needed := view.LessonOf(fact, party)
		if !needed || slices.Contains(a.Table.Taught, lesson.Name) {
			continue
		}
		a.Table.Taught = append(slices.Clone(a.Table.Taught), lesson.Name)
		a.Scene.Events = slices.Insert(a.Scene.Events, i+1, odd.Event(chat.Line{Text: view.Small("💡 " + lesson.Text)}))
		taught = true
	}
	return taught
}
