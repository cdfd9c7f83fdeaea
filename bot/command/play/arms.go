package play

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/gear"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/odds"
)

// offerArms goes straight to the attack if there is only one opponent, and otherwise asks whom it is for.
func (card *creatureCard) offerArms() {
	a, c, opponents := card.a, card.c, card.can.Opponents
	hint := "Attack with…"
	var attack call.Call = call.Aim{Who: c.ID, Weapon: call.Picked}
	target := odds.Ordinary()
	if len(opponents) == 1 {
		hint = "Attack " + opponents[0].Name + " with…"
		attack = call.AttackWith{Who: c.ID, Weapon: call.Picked, Targets: opponents.IDs(), Standing: true, Turn: turn(a)}
	}
	switch known := knowsNumbers(a, opponents[0]); {
	case known && len(opponents) == 1:
		target = opponents[0]
	case known: // the list of targets has the true odds
		target = nil
	default:
		card.Card.Footer = chat.Textf("The odds are against an ordinary person: %s.", view.StandIn).Plain()
	}
	var reckoner odds.Reckoner
	arms := gear.Items(card.can.Arms, "")
	arms.Name = weaponName
	arms.Note = func(w odd.Item) string {
		return chat.Join(" · ", view.ItemUse(odd.Know(w)), chances(&reckoner, c, w, target)).Plain()
	}
	card.Menus = append(card.Menus, call.Menu(hint, chat.Lasting, attack, arms.Choices(arms.Things)))
}

// turn ties an attack to the present turn, if there is a fight.
func turn(a *action.Action) string {
	if !a.Game.Fight.On() {
		return ""
	}
	return a.Game.Turn()
}

func weaponName(w odd.Item) string { return cmp.Or(w.Counted(), "Its usual attack") }

// knowsNumbers is false of a foe even at an open table, where the players look only when they choose to.
func knowsNumbers(a *action.Action, c *odd.Creature) bool {
	return !c.IsFoe() || a.Table.Seated(a.User)
}

func guard(c *odd.Creature) chat.Text {
	if c.IsFoe() {
		return view.Referee.Guard(c)
	}
	return view.Guard(odd.Know(c))
}

func chances(reckoner *odds.Reckoner, c *odd.Creature, weapon odd.Item, target *odd.Creature) chat.Text {
	if target == nil {
		return ""
	}
	o, known := reckoner.OfAttack(odd.Attack{By: c, Weapon: weapon}, target)
	if !known {
		return ""
	}
	return view.AttackChances(o)
}

func aim(a *action.Action, aimed call.Aim) error {
	c, err := a.ControlledID(aimed.Who)
	if err != nil {
		return err
	}
	if err := c.MustAct(); err != nil {
		return err
	}
	can := a.Game.OptionsOf(c)
	i := slices.IndexFunc(can.Arms, func(w odd.Item) bool { return w.ID == aimed.Weapon })
	if i < 0 {
		return check.Refusal("That attack can no longer be made.")
	}
	weapon := can.Arms[i]
	var reckoner odds.Reckoner
	targets := a.Creatures()
	looks := targets.Note
	targets.Note = func(target *odd.Creature) string {
		if !knowsNumbers(a, target) {
			return looks(target)
		}
		return chat.Join(" · ", guard(target), chances(&reckoner, c, weapon, target)).Plain()
	}
	attack := call.AttackWith{Who: c.ID, Weapon: weapon.ID, Targets: []odd.ID{call.Picked}, Standing: weapon.Reach != odd.Area, Turn: turn(a)}
	menu := call.Menu("Choose a target…", chat.Lasting, attack, targets.Choices(can.Opponents))
	a.ToUser("Choose a target for **%s**, with **%s**.", c.Name, cmp.Or(weapon.Name, string(weapon.Damage)))
	if weapon.Reach == odd.Area {
		menu.Several = true
		menu.Hint = "Choose all who are caught…"
	}
	a.Private.Menus = []chat.Menu{menu}
	return nil
}
