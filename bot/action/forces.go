package action

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/company"
	"oddbot/rules/odd"
)

// Forces is every Unit, ship and building that the user may know of.
func (a *Action) Forces() Picker[company.Combatant] {
	return Picker[company.Combatant]{
		Things: a.Game.Companies.Combatants(), Name: company.Combatant.Name,
		Unknown: "No Unit, ship or building is called “%s”. /company show lists a Company's forces.",
		ID:      company.Combatant.ID,
		Note: func(c company.Combatant) string {
			if c.Force == nil {
				return a.creatureNote(c.Creature)
			}
			return c.Company.Name + ", " + c.Force.Look()
		},
	}.Where(func(c company.Combatant) bool { return !c.Company.Hidden || a.IsReferee() })
}

func (a *Action) Combatants() Picker[company.Combatant] {
	p := a.Forces()
	for _, c := range a.Creatures().Where((*odd.Creature).InPlay).Things {
		p.Things = append(p.Things, company.Combatant{Creature: c})
	}
	return p
}

func (a *Action) Manages(c *company.Company) bool {
	return a.IsReferee() || !c.Enemy && (a.Allowed() || slices.Contains(c.Managers, a.User))
}

func (a *Action) MustManage(c *company.Company) error {
	switch {
	case a.Manages(c):
		return nil
	case c.Enemy:
		return check.Refuse("Only the referee acts for %s.", c.Name)
	}
	return check.Refuse("You don't run %s. Someone who does can add you with the option “manager” of /company edit.", c.Name)
}
