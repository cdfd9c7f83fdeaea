package fights

import (
	"cmp"
	"slices"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func foesTurnCommands() []action.Command {
	return []action.Command{
		action.SceneControl(action.Referees, volley),
	}
}

// prey keeps a foe to its own place, if the party is split.
func prey(a *action.Action) fight.Aim {
	return func(foe *odd.Creature) odd.Creatures { return fight.Targets(a.Game.Near(foe, a.Game.Party())) }
}

// foesCard is the referee's view of the foes' turn: one press plays it as planned.
func foesCard(a *action.Action) chat.Message {
	foes := a.Game.Foes().Able()
	lines := view.Each(fight.Plan(foes, prey(a)), func(o fight.Order) chat.Text {
		targets := cmp.Or(view.Names(o.Targets.Names()), "nobody in reach")
		return chat.Lines(view.Summary(o.Foe), view.Small(chat.Textf("%s → %s", view.Weapon(o.Weapon), targets)))
	})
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
	if err := mustBeThisTurn(a); err != nil {
		return err
	}
	if a.Label = "the foes’ turn, with all their attacks."; a.Game.Fight.Acting() == fight.Party {
		if err := a.Game.Fight.Next(a.Scene); err != nil {
			return err
		}
	}
	foes, aim := a.Game.Foes(), prey(a)
	if c.Who != nil {
		foes = action.Among(foes, c.Who)
	}
	if c.Target != "" {
		target, err := a.WithID(c.Target)
		if err != nil {
			return err
		}
		aim = func(*odd.Creature) odd.Creatures { return odd.Creatures{target} }
	}
	orders := fight.Plan(foes, aim)
	if len(a.Game.Party().Able()) > 0 && !slices.ContainsFunc(orders, func(o fight.Order) bool { return len(o.Targets) > 0 }) {
		a.ToTable("The foes have nobody in reach.")
	}
	if err := fight.Volley(a.Scene, orders, c.Mode, prey(a)); err != nil {
		return err
	} else if len(a.Game.Party().Able()) == 0 {
		a.ToTable("\n**Nobody is left standing.** The party is at the mercy of its foes.")
		return nil
	}
	return passTurn(a)
}
