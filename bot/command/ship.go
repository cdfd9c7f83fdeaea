package command

import (
	"slices"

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

// wreck names the ship that the orders would go on in, if it has been wrecked since it set out.
func (a *Action) wreck(o travel.Orders) string {
	route, _ := a.trip().Plan(o) // if that fails, so does the leg
	if slices.ContainsFunc(a.ships().things, func(c company.Combatant) bool { return c.Name() == route.Vessel && c.Force.Plight() != "" }) {
		return route.Vessel
	}
	return ""
}
