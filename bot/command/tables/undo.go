package tables

import (
	"slices"
	"strconv"

	"oddbot/bot/action"
	"oddbot/bot/command/journeys"
	"oddbot/bot/command/saves"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
)

var stepOption = action.CarriedOption[string]("step")

func undoCommands() []action.Command {
	return []action.Command{{Name: "undo", Help: "Take back the newest action", Options: []action.AnyOption{stepOption}, Run: undo}}
}

func undo(a *action.Action) error {
	// A player hears the same whatever stands in the way, since it may be a secret.
	if !a.IsReferee() && a.Table.MayUndo != a.User {
		if a.Table.Running() == "" {
			return a.AskMode()
		}
		return odd.Refusal("You can undo only your own action, if it is the newest, rolled no dice and touched no secret. Ask the referee.")
	}
	step := newestStep(a)
	if step == nil {
		return odd.Refuse("There is nothing to undo. I keep the last %d actions, for %d days.", store.MaxSteps, int(store.StepLife.Hours()/24))
	}
	id := strconv.FormatUint(step.ID, 36)
	if !stepOption.Given(a) {
		return action.Question{Text: chat.Textf("Undo the newest action?\n> %s", step.Label), Buttons: []chat.Button{
			call.Button("Undo", chat.Once, call.Undo{Step: id}).Styled(chat.Danger),
		}}
	} else if stepOption.Of(a) != id {
		return odd.Refusal("That is no longer the newest action. Use /undo again to see what is.")
	}
	wereOpen, asked := a.Game.Saves, a.Game.Travel.Question()
	a.Draft.Undo(step)
	if step.Errands != nil {
		if err := store.Decode(step.Errands, &a.Outcome.Errands); err != nil {
			return err
		}
	}
	a.Game.Postpone(a.Draft.Now, a.Terms().Deadline) // or the timer would at once redo what it did
	a.NoStep = true
	if !step.Secret {
		a.Table.MayUndo = ""
	}
	if step.Public {
		if a.Venue.Private {
			a.Venue = prompt.Venue{}
		}
		a.ToTable("**Undone** by %s: %s", a.Request.User.Name, step.Label)
		a.InScene = true
		a.MovesBoard = true
		askAgain(a, wereOpen, asked)
	} else {
		a.ToReferee("**Undone:** %s", step.Label)
	}
	return nil
}

// askAgain posts a question that undoing has reopened, since its old message lost its buttons when it closed.
func askAgain(a *action.Action, wereOpen []rules.GroupSave, asked odd.ID) {
	for _, save := range a.Game.Saves {
		if !save.Venue.Private && !slices.ContainsFunc(wereOpen, func(open rules.GroupSave) bool { return open.ID == save.ID }) {
			a.ShowTable(saves.GroupSaveMessage(a, save))
		}
	}
	if t := &a.Game.Travel; t.Question() != "" && t.Question() != asked && !t.Venue().Private {
		journeys.PutQuestion(a)
	}
}

// newestStep is the newest action that the user may know of, or nil.
func newestStep(a *action.Action) *store.Step {
	for step := range a.Draft.Steps() {
		if !step.Secret || a.IsReferee() {
			return step
		}
	}
	return nil
}
