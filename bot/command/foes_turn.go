package command

import (
	"slices"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

func foesTurnCommands() []Command {
	return []Command{
		{Name: "volley", Internal: true, Referee: true, Run: volley},
		{Name: "loot", Internal: true, Referee: true, Run: loot},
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
	}
	return a.passTurn()
}

// loot puts what the fallen carried in the party's stash.
func loot(a *Action) error {
	var found odd.Bag
	for _, body := range fight.Fallen(&a.game.World).Where(func(c *odd.Creature) bool { return !c.Fled }) {
		for _, item := range slices.Clone(body.Items) {
			if item.Natural || item.Touches() && item.Worth == 0 && !item.IsWeapon() && !item.IsArcanum() { // a power, and no thing
				continue
			}
			if _, err := body.Take(item.ID, item.Number()); err != nil {
				return err
			}
			if err := found.Add(a.asFound(item)); err != nil {
				return err
			}
		}
		found.Coin, body.Coin = found.Coin+body.Coin, 0
	}
	if view.Bag(found) == "" {
		a.say("The fallen have nothing worth taking.")
		return nil
	}
	a.say("Taken from the fallen, and put in the stash: %s.", view.Bag(found))
	for _, item := range found.Items {
		if err := a.game.Stash.Add(item); err != nil {
			return err
		}
	}
	return a.game.Stash.Earn(found.Coin)
}

// asFound is an item as the party comes by it: an Arcanum that they have never seen used is unidentified.
func (a *Action) asFound(item odd.Item) odd.Item {
	if item.Tier != "" && !a.game.HasMet(item.Name) {
		return item.Unidentified("")
	}
	return item
}
