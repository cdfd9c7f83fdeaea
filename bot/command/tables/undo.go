package tables

import (
	"fmt"
	"slices"
	"strconv"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/journeys"
	"oddbot/bot/command/saves"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prompt"
	"oddbot/store"
	"oddbot/store/disk"
)

var (
	stepOption   = action.CarriedOption[string]("step")
	oldestOption = action.CarriedOption[string]("oldest")
)

func undoCommands() []action.Command {
	return []action.Command{{Name: "undo", Help: "Take back the newest action; a referee can go further back", Options: []action.AnyOption{stepOption, oldestOption}, Run: undo}}
}

func stepID(step *store.Step) string { return strconv.FormatUint(step.ID, 36) }

func undo(a *action.Action) error {
	// A player hears the same whatever stands in the way, since it may be a secret.
	if !a.IsReferee() && a.Table.MayUndo != a.User {
		if a.Table.Running() == "" {
			return a.AskMode()
		}
		return check.Refusal("You can undo only your own action, if it is the newest, rolled no dice and touched no secret. Ask the referee.")
	}
	steps := undoable(a)
	switch {
	case len(steps) == 0:
		return check.Refuse("There is nothing to undo. I keep the last %d actions, for %d days.", store.MaxSteps, int(store.StepLife.Hours()/24))
	case !stepOption.Given(a):
		return askHowFar(a, steps)
	case stepOption.Of(a) != stepID(steps[0]):
		return check.Refusal("That is no longer the newest action. Use /undo again to see what is.")
	case !oldestOption.Given(a):
		return takeBack(a, steps[:1])
	}
	oldest := slices.IndexFunc(steps, func(step *store.Step) bool { return stepID(step) == oldestOption.Of(a) })
	if oldest < 0 {
		return check.Refusal("That action can no longer be undone. Use /undo again to see what can.")
	}
	return takeBack(a, steps[:oldest+1])
}

// undoable is what the user may take back, newest first. For a player that is one action, and never a secret one.
func undoable(a *action.Action) (steps []*store.Step) {
	for step := range a.Draft.Steps() {
		switch {
		case a.IsReferee():
			steps = append(steps, step)
		case !step.Secret:
			return []*store.Step{step}
		}
	}
	return steps
}

func askHowFar(a *action.Action, steps []*store.Step) error {
	newest := stepID(steps[0])
	var earlier []chat.Choice
	for i, step := range steps[1:] {
		earlier = append(earlier, chat.Choice{Label: stepLabel(a, step), Value: stepID(step), Note: fmt.Sprintf("Undoes this and all that came after: %d actions", i+2)})
	}
	return action.Question{
		Text:    chat.Textf("Undo the newest action?\n> %s", stepLabel(a, steps[0])),
		Menus:   []chat.Menu{call.Menu("Or go further back…", chat.Either, call.Undo{Step: newest, Oldest: call.Picked}, earlier)},
		Buttons: []chat.Button{call.Button("Undo", chat.Either, call.Undo{Step: newest}).Styled(chat.Danger)},
	}
}

// stepLabel names no secret to the players of an open table, who share only the referee's rights.
func stepLabel(a *action.Action, step *store.Step) string {
	if step.Secret && !a.Table.Seated(a.User) && !a.IsSolo() {
		return "Something that was done in secret."
	}
	return step.Label
}

func takeBack(a *action.Action, steps []*store.Step) error {
	wereOpen := a.Game.Saves
	asked := a.Game.Travel.Question()
	var seen, unseen []string
	for _, step := range steps {
		a.Draft.Undo(step)
		var errands []action.Errand
		if step.Errands != nil {
			if err := disk.Decode(step.Errands, &errands); err != nil {
				return err
			}
		}
		a.Outcome.Errands = append(a.Outcome.Errands, errands...)
		if !step.Secret {
			a.Table.MayUndo = ""
		}
		if step.Note { // or its words would stay in the journal
			step.Label = "A note."
		}
		if step.Public {
			seen = append(seen, step.Label)
		} else {
			unseen = append(unseen, stepLabel(a, step))
		}
	}
	a.Game.Postpone(a.Draft.Now, a.Terms().Deadline) // or the timer would at once redo what it did
	a.NoStep = true
	if len(unseen) > 0 {
		a.ToReferee("**Undone:**%s", listLabels(unseen))
	}
	if len(seen) == 0 {
		return nil
	}
	if a.Venue.Private {
		a.Venue = prompt.Venue{}
	}
	a.ToTable("**Undone** by %s:%s", a.Request.User.Name, listLabels(seen))
	a.InScene = true
	a.MovesBoard = true
	askAgain(a, wereOpen, asked)
	return nil
}

// listLabels follows a colon: with one on the same line, or with several each on its own.
func listLabels(labels []string) chat.Text {
	if len(labels) == 1 {
		return chat.Textf(" %s", labels[0])
	}
	return "\n" + chat.Lines(view.Each(labels, func(label string) chat.Text { return chat.Textf("• %s", label) })...)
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
