package command

import (
	"cmp"
	"slices"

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

// prey keeps a foe to its own place, if the party is split.
func (a *Action) prey(foe *odd.Creature) odd.Creatures {
	if e := a.game.Explored.Expedition; e != nil {
		return fight.Targets(e.Standing(&a.game.World, e.SpotOf(foe)))
	}
	return fight.Targets(a.game.Party())
}

// foesCard is the referee's view of the foes' turn: one press plays it as planned.
func (a *Action) foesCard() chat.Message {
	foes := a.game.Foes().Able()
	lines := view.Each(fight.Plan(foes, a.prey), func(o fight.Order) chat.Text {
		targets := cmp.Or(view.Names(o.Targets.Names()), "nobody in reach")
		return chat.Lines(view.Summary(o.Foe), view.Small(chat.Textf("%s → %s", view.Weapon(o.Weapon), targets)))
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
	foes, aim := a.game.Foes(), a.prey
	if foesOption.given(a) {
		if foes, err = a.several(foesOption); err != nil {
			return err
		}
	} else if targetOption.given(a) {
		targets, err := a.several(targetOption)
		if err != nil {
			return err
		}
		aim = func(*odd.Creature) odd.Creatures { return targets }
	}
	orders := fight.Plan(foes, aim)
	if len(a.game.Party().Able()) > 0 && !slices.ContainsFunc(orders, func(o fight.Order) bool { return len(o.Targets) > 0 }) {
		a.say("The foes have nobody in reach.")
	}
	if err := fight.Volley(a.scene, orders, modeOption.of(a), a.prey); err != nil {
		return err
	} else if len(a.game.Party().Able()) == 0 {
		a.say("\n**Nobody is left standing.** The party is at the mercy of its foes.")
		a.offerFightSteps()
		return nil
	}
	return a.passTurn()
}
