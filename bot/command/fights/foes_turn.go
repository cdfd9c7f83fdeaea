package fights

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/odd"
)

// foesCard is the referee's view of the foes' turn: one press plays it as planned.
func foesCard(a *action.Action) chat.Message {
	foes := a.Game.Foes().Able()
	lines := view.Each(a.Game.PlanVolley(rules.Volley{}), view.Referee.Order)
	turn := a.Game.Turn()
	some := call.Menu("Only these attack…", chat.Lasting, call.Volley{Turn: turn, Who: []odd.ID{call.Picked}}, a.Creatures().Choices(foes))
	some.Several = true
	atOne := call.Menu("All attack one target…", chat.Lasting, call.Volley{Turn: turn, Target: call.Picked}, a.Creatures().Choices(a.Game.Party().Able()))
	return chat.Message{
		Card:  view.Cards(chat.Card{Title: "The foes’ turn"}, lines)[0],
		Menus: []chat.Menu{atOne, some},
		Buttons: []chat.Button{
			call.Button("All attack", chat.Lasting, call.Volley{Turn: turn}).Styled(chat.Primary),
			call.Button("Attack Impaired", chat.Lasting, call.Volley{Turn: turn, Mode: odd.Impaired}),
			call.Button("End their turn", chat.Lasting, call.NextTurn{Turn: turn}),
		},
	}
}

// volley plays the foes' attacks, and hands the turn back.
func volley(a *action.Action, c call.Volley) error {
	if err := a.MustBeTurn(c.Turn); err != nil {
		return err
	}
	a.Label = "the foes’ turn, with all their attacks."
	v := rules.Volley{Foes: action.Among(a.Game.Foes(), c.Who), Mode: c.Mode}
	if len(c.Who) > 0 && len(v.Foes) == 0 {
		return action.ErrPassed
	}
	if c.Target != "" {
		target, err := a.WithID(c.Target)
		if err != nil {
			return err
		}
		v.Targets = odd.Creatures{target}
	}
	if err := a.Game.Volley(a.Scene, v); err != nil {
		return err
	}
	showTurn(a)
	return nil
}
