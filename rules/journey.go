package rules

import (
	"fmt"
	"strings"

	"oddbot/rules/company"
	"oddbot/rules/duration"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/travel"
)

// Ship finds one that the party can sail in, or returns nil.
func (g *Game) Ship(id odd.ID) *company.Force {
	for _, c := range g.Companies.Combatants() {
		if c.Force.ID == id && c.Force.Kind == company.Ship && !c.Company.Enemy {
			return c.Force
		}
	}
	return nil
}

// embark completes orders that name a Company's ship.
func (g *Game) embark(o travel.Orders) travel.Orders {
	ship := g.Ship(o.Ship)
	if ship != nil {
		o.Vessel = ship.Name
		o.Rowed = ship.Crew == 0
	}
	return o
}

// PlanLeg is the route that the orders would leave ahead of the party, or why they cannot be followed. It changes nothing.
func (g *Game) PlanLeg(s *odd.Scene, in Setting, o travel.Orders) (travel.Route, error) {
	return g.Guide(s, in).Plan(g.embark(o))
}

// TravelOn sets out on a journey, or runs its next leg. That ends any fight, and frees whoever a foe holds.
func (g *Game) TravelOn(s *odd.Scene, in Setting, o travel.Orders) error {
	route, err := g.PlanLeg(s, in, o)
	if err != nil {
		return err
	}
	var doubts []string
	foes := g.Foes()
	for _, c := range g.Party() {
		hold := c.HoldBy(foes)
		if hold != "" {
			doubts = append(doubts, fmt.Sprintf("%s is %s. Travelling on would free them.", c.Name, hold))
			s.LiftNamed(c, hold)
		}
	}
	ship := g.Ship(route.Ship)
	if ship != nil && ship.Plight() != "" {
		doubts = append(doubts, fmt.Sprintf("%s is %s. Repair it, take another ship, or end the journey.", ship.Name, ship.Plight()))
	}
	if err := g.leaveFight(s, doubts...); err != nil {
		return err
	}
	duration.Moved(s, g.Party())
	return g.Guide(s, in).Go(g.embark(o))
}

// StopJourney ends it where the party stands.
func (g *Game) StopJourney(s *odd.Scene, in Setting) error {
	if err := g.leaveFight(s); err != nil {
		return err
	}
	return g.Guide(s, in).Stop()
}

// RepairVessel spends a day of the journey on that.
func (g *Game) RepairVessel(s *odd.Scene, in Setting) error {
	if err := g.leaveFight(s); err != nil {
		return err
	}
	return g.Guide(s, in).Repair()
}

// leaveFight ends any fight, since the party is going where its foes are not. All that stands in the way of going is
// said at once, so that the referee overrules nothing unseen.
func (g *Game) leaveFight(s *odd.Scene, doubts ...string) error {
	if g.Fight.On() && len(g.Foes().Able()) > 0 {
		doubts = append([]string{"A fight is still on. Travelling on would end it."}, doubts...)
	}
	if len(doubts) > 0 {
		if err := s.Forbid(odd.NoRemedy, "%s", strings.Join(doubts, " ")); err != nil {
			return err
		}
	}
	if !g.Fight.On() {
		return nil
	}
	defer fight.ClearFallen(s)
	return g.EndFight(s)
}
