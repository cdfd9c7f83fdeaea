package saves

import (
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
)

var hiddenSaveOption = action.HiddenOption.About("Only the referee sees how it goes")

// hiddenSave is for the referee's eyes. The table hears of a player's, and nothing of the referee's own.
func hiddenSave(a *action.Action, peril rules.Peril) error {
	if a.Table.Running() == "" && !a.IsReferee() {
		return a.Must(action.Referees)
	}
	savers, err := a.SeveralOrOwn(action.SaversOption)
	if err != nil {
		return err
	}
	if err := a.Game.HiddenSave(a.Scene, peril, savers, action.D20RolledOption.Of(a)); err != nil {
		return err
	}
	if !slices.ContainsFunc(savers, (*odd.Creature).IsFoe) { // whose scores it would give away
		a.Secret.Offer(a.RevealButton("Reveal", view.Tell(a.Scene.Events).Secret))
	}
	if !a.IsReferee() {
		a.ToTable("A hidden %s Save for %s goes to the referee.", peril.Ability, view.Names(savers.Names()))
	}
	return nil
}
