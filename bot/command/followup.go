package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/company"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// routineButtons is as many as a reply offers unasked.
const routineButtons = 3

// followUp offers the next steps that an action's events call for, whichever command caused them.
func (a *Action) followUp(account view.Account) {
	var urgent []chat.Button
	for _, e := range a.scene.Events {
		switch e := e.(type) {
		case odd.Fell:
			urgent = append(urgent, a.afterFall(e)...)
		case fight.MoraleDue:
			urgent = append(urgent, button("Roll morale", chat.Once, call("fight morale", whoOption.is(ref(e.Member)))))
		case company.Shaken:
			urgent = append(urgent, button("Roll morale", chat.Once, call("company nerve", forceOption.is(ref(e.ID)))))
		case odd.Shrugged:
			a.secret.Buttons = append(a.secret.Buttons, button("Counts anyway", chat.Once,
				call("counts anyway", whoOption.is(ref(e.ID)), damageOption.is(e.Damage))))
		case odd.HourPassed:
			a.secret.Buttons = append(a.secret.Buttons, button(e.Who+" dies", chat.Once, call("succumb", whoOption.is(ref(e.ID)))).Styled(chat.Danger),
				tendButton(e.ID, e.Who))
		}
	}
	// What the command itself offers stays, since play may hang on it, and so do the foes' numbers.
	if account.Numbers != "" {
		a.offer(button("Details", chat.Again, call("details", textOption.is(account.Numbers))))
	}
	room := max(routineButtons-len(a.public.Buttons), 1)
	a.public.Buttons = append(urgent[:min(len(urgent), room)], a.public.Buttons...)
}

func (a *Action) afterFall(e odd.Fell) []chat.Button {
	c := a.game.Creatures.Find(e.ID)
	switch {
	case c == nil || c.IsFoe():
	case e.Plight == odd.CriticalDamage && c.Critical != nil && !c.Critical.Tended && !a.game.PartyDown():
		return []chat.Button{tendButton(c.ID, c.Name)}
	case e.Plight == odd.Dead && c.IsCharacter():
		return a.successionButtons(c)
	}
	return nil
}

func tendButton(id odd.ID, name string) chat.Button {
	return button("Tend "+name, chat.Lasting, call("tend", whoOption.is(ref(id))))
}
