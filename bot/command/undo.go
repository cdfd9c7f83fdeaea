package command

import (
	"slices"
	"strconv"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
)

var stepOption = carried[string]("step")

func undoCommands() []Command {
	return []Command{{Name: "undo", Help: "Take back the newest action", Run: undo}}
}

func undo(a *Action) error {
	// A player hears the same whatever stands in the way, since it may be a secret.
	if !a.referee() && a.table.MayUndo != a.user {
		if a.table.Running() == "" {
			return a.askMode()
		}
		return odd.Refusal("You can undo only your own action, if it is the newest, rolled no dice and touched no secret. Ask the referee.")
	}
	step := a.Draft.LastStep()
	if step == nil {
		return odd.Refuse("There is nothing to undo. I keep the last %d actions, for %d days.", store.MaxSteps, int(store.StepLife.Hours()/24))
	}
	id := strconv.FormatUint(step.ID, 36)
	if !stepOption.given(a) {
		return question{chat.Message{Text: chat.Textf("Undo the newest action?\n> %s", step.Label), Buttons: []chat.Button{
			button("Undo", chat.Once, call("undo", stepOption.is(id))).Styled(chat.Danger),
		}}}
	} else if stepOption.of(a) != id {
		return odd.Refusal("That is no longer the newest action. Use /undo again to see what is.")
	}
	saves, asked := a.game.Saves, a.game.Travel.Question()
	a.Draft.Undo(step)
	a.game.Postpone(a.Draft.Now, a.terms().Deadline) // or the timer would at once redo what it did
	if a.table.MayUndo, a.noStep = "", true; step.Public {
		if a.Venue.Private {
			a.Venue = prompt.Venue{}
		}
		a.say("**Undone** by %s: %s", a.Request.User.Name, step.Label)
		a.askAgain(saves, asked)
	} else {
		a.confide("**Undone:** %s", step.Label)
	}
	return nil
}

// askAgain posts a question that undoing has reopened, since its old message lost its buttons when it closed.
func (a *Action) askAgain(saves []rules.GroupSave, asked odd.ID) {
	for _, save := range a.game.Saves {
		if !save.Venue.Private && !slices.ContainsFunc(saves, func(open rules.GroupSave) bool { return open.ID == save.ID }) {
			a.show(a.groupSaveMessage(save))
		}
	}
	if t := &a.game.Travel; t.Question() != "" && t.Question() != asked && !t.Venue().Private {
		a.putQuestion()
	}
}
