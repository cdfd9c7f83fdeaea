package action

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// TurnOption ties a control to one turn of a fight.
var TurnOption = CarriedOption[string]("turn")

// MustBeTurn refuses a control that was offered for another turn. An empty turn is any.
func (a *Action) MustBeTurn(turn string) error {
	if turn != "" && turn != a.Game.Turn() {
		return check.Refusal("That turn is over, so nothing was done. /play shows the scene as it is now.")
	}
	return nil
}

// NextActor is whichever of the asker's characters and followers is next to act. With none who can, it is their own
// character, so that the rules say why not.
func (a *Action) NextActor() (*odd.Creature, error) {
	if theirs := a.Game.InTurnOrder(a.Asker()); len(theirs) > 0 {
		return theirs[0], nil
	}
	return a.Own()
}

// mustKeepTurn puts an action out of turn to the referee. It is asked once the action is known to be possible.
func (a *Action) mustKeepTurn() error {
	breaches := Happened[fight.OutOfTurn](a)
	if len(breaches) == 0 || a.Allowed() {
		return nil
	}
	e := breaches[0]
	if a.IsOpen() && a.TappedBoard {
		return a.Confirm("Act again", chat.Textf("%s has already acted this turn.", e.Who))
	}
	wish := chat.Textf("%s, in the foes’ turn", e.Deed)
	if e.Again {
		wish = chat.Textf("%s, as a second action this turn", e.Deed)
	}
	if own := a.Game.Character(a.User); own == nil || own.Name != e.Who {
		wish = chat.Textf("have %s %s", e.Who, wish)
	}
	return a.AskReferee(wish, a.Call)
}

// Summon pings those who play some creatures, with their mentions in place of the first %s. Whoever acted is here already.
func (a *Action) Summon(creatures odd.Creatures, format chat.Text, args ...any) {
	var mentions []chat.Text
	for _, c := range creatures {
		mention := chat.Mention(c.Player)
		if c.Player != "" && c.Player != a.User && !a.Draft.KeepsOut(c.Player) && !slices.Contains(mentions, mention) {
			a.Public.Ping(c.Player)
			mentions = append(mentions, mention)
		}
	}
	if len(mentions) > 0 {
		a.Summons = chat.Lines(a.Summons, chat.Textf(format, append([]any{chat.Join(" ", mentions...)}, args...)...))
	}
}
