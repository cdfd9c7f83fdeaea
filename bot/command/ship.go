package command

import (
	"oddbot/bot/chat"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

var shipOption = lineOption("ship", "A Company's ship to sail in").suggesting(func(a *Action, typed string) []chat.Choice { return a.ships().suggest(typed) })

func (a *Action) ships() picker[company.Combatant] {
	return a.forces().where(func(c company.Combatant) bool { return c.Force.Kind == company.Ship && !c.Company.Enemy }).
		orElse("No Company has a ship called “%s”. /company buy gets one.")
}

// embark adds the Company's ship that a voyage is to use, if one is named.
func (a *Action) embark(o *travel.Orders) error {
	if !shipOption.given(a) {
		return nil
	}
	c, err := a.ships().one(a, shipOption)
	if err != nil {
		return err
	} else if c.Force.Plight() != "" {
		return odd.Refuse("%s is %s.", c.Name(), c.Force.Plight())
	}
	o.Vessel, o.Rowed = c.Name(), c.Force.Crew == 0
	return nil
}

// mustBeAfloat asks before the party goes on in a ship that has been wrecked since it set out.
func (a *Action) mustBeAfloat(o travel.Orders) error {
	route, _ := a.trip().Plan(o) // if that fails, so does the leg
	wrecks := a.ships().where(func(c company.Combatant) bool { return c.Name() == route.Vessel && c.Force.Plight() != "" })
	if len(wrecks.things) == 0 || confirmedOption.of(a) {
		return nil
	}
	q := confirmation(a.Call, "Sail on anyway", chat.Textf("%s is wrecked. `/company edit` repairs it, and `/travel ship:` takes another.", route.Vessel))
	q.Buttons = append([]chat.Button{button("End the journey", chat.Either, call("travel", stopOption.is(true)))}, q.Buttons...)
	return q
}
