package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func foesTurnCommands() []Command {
	return []Command{
		{Name: "volley", Internal: true, Referee: true, Run: volley},
	}
}

// foesCard is the referee's view of the foes' turn: one press plays it as planned.
func (a *Action) foesCard() chat.Message {
	foes, targets := a.game.Foes().Able(), fight.Targets(&a.game.World)
	lines := view.Each(fight.Plan(foes, targets), func(o fight.Order) chat.Text {
		return chat.Lines(view.Summary(o.Foe), view.Small(chat.Textf("%s → %s", view.Weapon(o.Weapon), view.Names(o.Targets.Names()))))
	})
	attack := call("volley", a.thisTurn())
	some := menu("Only these attack…", chat.Lasting, attack, foesOption, a.creatures().choices(foes))
	some.Several = true
	return chat.Message{
		Card:  view.Cards(chat.Card{Title: "The foes’ turn"}, lines)[0],
		Menus: []chat.Menu{menu("All attack one target…", chat.Lasting, attack, targetOption, a.creatures().choices(a.game.Party().Able())), some},
		Buttons: []chat.Button{
			button("All attack", chat.Lasting, attack).Styled(chat.Primary),
			button("Attack Impaired", chat.Lasting, with(attack, modeOption.is(odd.Impaired))),
			button("End their turn", chat.Lasting, call("fight next", a.thisTurn())),
		},
	}
}

// volley plays the foes' attacks, and hands the turn back.
func volley(a *Action) (err error) {
	if err := a.mustBeThisTurn(); err != nil {
		return err
	}
	if a.label = "the foes’ turn, with all their attacks."; a.game.Fight.Acting() == fight.Party {
		if err := a.game.Fight.Next(a.scene); err != nil {
			return err
		}
	}
	foes, targets := a.game.Foes(), fight.Targets(&a.game.World)
	if foesOption.given(a) {
		if foes, err = a.several(foesOption); err != nil {
			return err
		}
	} else if targetOption.given(a) {
		if targets, err = a.several(targetOption); err != nil {
			return err
		}
	}
	if err := fight.Volley(a.scene, fight.Plan(foes, targets), modeOption.of(a)); err != nil {
		return err
	} else if len(a.game.Party().Able()) == 0 {
		a.say("\n**Nobody is left standing.** The party is at the mercy of its foes.")
		a.offerFightSteps()
		return nil
	}
	return a.passTurn()
}
