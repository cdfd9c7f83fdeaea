package characters

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/command/gear"
	"oddbot/rules/career"
	"oddbot/rules/odd"
)

// sheetControls is what the user can do from a private sheet. It is nothing, unless they act for its creature.
func sheetControls(a *action.Action, c *odd.Creature) (m chat.Message) {
	if !a.Controls(c) {
		return m
	}
	for _, ability := range odd.Abilities {
		if !c.Dead() {
			m.Offer(call.Button(string(ability)+" Save", chat.Lasting, call.Save{Who: c.ID, Ability: ability}))
		}
	}
	if a.May(action.Players) != nil {
		return m
	}
	m.Offer(call.Button("Edit", chat.Lasting, call.EditCharacter{Who: c.ID}), call.Button("Edit numbers", chat.Lasting, call.EditCharacter{Who: c.ID, Numbers: true}))
	if !c.InPlay() {
		return m
	}
	m.Menus = []chat.Menu{gear.UseMenu(c, a.Game.OptionsOf(c).Usable), gear.GiveMenu(c), gear.DropMenu(c)}
	if career.CanSwap(c) {
		m.Offer(call.Button("Swap scores", chat.Lasting, call.FinishCharacter{Who: c.ID}))
	}
	m.Offer(call.Button("More", chat.Lasting, call.More{Who: c.ID}))
	return m
}

func finishCharacter(a *action.Action, finish call.FinishCharacter) error {
	c, err := a.ControlledID(finish.Who)
	if err == nil {
		a.Send(finishingTouches(c))
	}
	return err
}

// finishingTouches is what a player can still change of a new character. It is private, so it clutters nothing.
func finishingTouches(c *odd.Creature) action.Reply {
	m := chat.Message{Text: chat.Textf("You play **%s**.", c.Name)}
	m.Offer(call.Button("Start playing", chat.Lasting, call.Play{}).Styled(chat.Primary))
	if career.CanSwap(c) {
		m.Text += " High scores are good: **STR** is strength, **DEX** agility and **WIL** willpower. You may swap two, once, before any fight."
		for _, pair := range [][2]odd.Ability{{odd.STR, odd.DEX}, {odd.STR, odd.WIL}, {odd.DEX, odd.WIL}} {
			m.Offer(call.Button("Swap "+string(pair[0]+"/"+pair[1]), chat.Lasting, call.Swap{Who: c.ID, Ability: pair[0], With: pair[1]}))
		}
	}
	m.Offer(call.Button("Rename", chat.Lasting, call.Rename{Who: c.ID}), call.Button("Sheet", chat.Lasting, call.Sheet{Who: c.ID}))
	return action.Reply{To: action.ForUser, Message: m, Panel: action.Panel{Command: call.Name(call.FinishCharacter{}), Who: c.ID}}
}
