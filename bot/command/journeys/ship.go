package journeys

import (
	"slices"

	"oddbot/bot/action"

	"oddbot/bot/chat"
	"oddbot/rules/company"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

var shipOption = action.LineOption("ship", "A Company's ship to sail in").Public().Suggesting(func(a *action.Action, typed string) []chat.Choice { return ships(a).Suggest(typed) })

func ships(a *action.Action) action.Picker[company.Combatant] {
	return a.Forces().Where(func(c company.Combatant) bool { return c.Force.Kind == company.Ship && !c.Company.Enemy }).
		OrElse("No Company has a ship called “%s”. /company buy gets one.")
}

// embark adds the Company's ship that a voyage is to use, if one is named.
func embark(a *action.Action, o *travel.Orders) error {
	if !shipOption.Given(a) {
		return nil
	}
	c, err := ships(a).One(a, shipOption)
	if err != nil {
		return err
	} else if c.Force.Plight() != "" {
		return odd.Refuse("%s is %s.", c.Name(), c.Force.Plight())
	}
	o.Vessel, o.Rowed = c.Name(), c.Force.Crew == 0
	return nil
}

// wreck names the ship that the orders would go on in, if it has been wrecked since it set out.
func wreck(a *action.Action, o travel.Orders) string {
	route, _ := trip(a).Plan(o) // if that fails, so does the leg
	if slices.ContainsFunc(ships(a).Things, func(c company.Combatant) bool { return c.Name() == route.Vessel && c.Force.Plight() != "" }) {
		return route.Vessel
	}
	return ""
}
