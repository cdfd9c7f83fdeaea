package rules

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

// Resting is a rest beginning. Names is empty if it is for the whole party.
type Resting struct {
	odd.Public
	Full      bool
	Unchecked bool // whether anything wanders by is left to a referee
	Names     []string
}

// Untended is one with Critical Damage, to whom a Short Rest brought nothing.
type Untended struct {
	odd.Public
	Who string
}

// ShortRest rests some of the party, or with nobody named all of it, for ten minutes.
func (g *Game) ShortRest(s *odd.Scene, named odd.Creatures) error {
	resting, err := g.resting(s, named)
	if err != nil {
		return err
	}
	s.Tell(Resting{Names: named.Names(), Unchecked: !s.Unrefereed})
	duration.Pass(s, odd.Turn)
	for _, c := range resting.Where(isHurt) {
		c.ShortRest()
		s.Summarise(c)
		if c.Critical != nil {
			s.Tell(Untended{Who: c.Name})
		}
	}
	return nil
}

// FullRest rests them for a week.
func (g *Game) FullRest(s *odd.Scene, named odd.Creatures) error {
	resting, err := g.resting(s, named)
	if err != nil {
		return err
	}
	if g.Travel.Journey != nil {
		if err := s.Forbid(odd.NoRemedy, "The party is on a journey, and by the rules there is no Full Rest on the move."); err != nil {
			return err
		}
	}
	s.Tell(Resting{Full: true, Names: named.Names()})
	for _, c := range resting {
		s.FullRest(c)
	}
	duration.PassElsewhere(s, odd.Week)
	s.Summarise(resting...)
	return nil
}

func (g *Game) resting(s *odd.Scene, named odd.Creatures) (odd.Creatures, error) {
	resting := named
	if len(named) == 0 {
		resting = g.Party()
	}
	switch {
	case len(resting) == 0:
		return nil, odd.MakeCharacter.Refuse("There is nobody to rest.")
	case slices.ContainsFunc(resting, (*odd.Creature).IsFoe):
		return nil, odd.HealFoe.Refuse("Only the party can rest.")
	case g.Fighting():
		return resting, s.Forbid(odd.CarryOnFight, "Nobody can rest in the middle of a fight.")
	}
	return resting, nil
}

func isHurt(c *odd.Creature) bool { return !c.Dead() && (c.HP.Lost() > 0 || c.Critical != nil) }

// Tend stops the hour in which Critical Damage kills. One of the helpers has to be able to do it, and it is their
// action. With no helpers named, anyone of the party does it, and that costs nobody's turn.
func (g *Game) Tend(s *odd.Scene, patient *odd.Creature, helpers odd.Creatures) error {
	switch {
	case patient.Dead():
		return check.Refuse("%s is dead, and can't be tended.", patient.Name)
	case patient.Critical == nil:
		return check.Refuse("%s has no Critical Damage to tend. A Short Rest brings back HP.", patient.Name)
	case patient.Critical.Tended:
		return check.Refuse("%s has been tended, and now needs a Short Rest.", patient.Name)
	}
	named := len(helpers) > 0
	if !named {
		helpers = g.Party()
	}
	if err := g.mustBeAbleToTend(s, patient, helpers); err != nil {
		return err
	}
	by := ""
	if near := g.Near(patient, nurses(patient, helpers)); named && len(near) > 0 {
		free := near.Where(func(c *odd.Creature) bool { return !g.Fight.Turn.HasActed(c) })
		nurse := append(free, near...)[0]
		g.spend(s, nurse, "tend "+patient.Name)
		by = " by " + nurse.Name
	}
	patient.Critical.Tended = true
	s.NarrateOf(patient, "%s is tended%s, and will be up again after a Short Rest.", patient.Name, by)
	return nil
}

// patients lists those of the party whom someone could tend.
func (g *Game) patients() odd.Creatures {
	party := g.Party()
	return party.Where(func(c *odd.Creature) bool {
		return c.Critical != nil && !c.Critical.Tended && c.Hold() == "" && len(g.Near(c, nurses(c, party))) > 0
	})
}

func nurses(patient *odd.Creature, helpers odd.Creatures) odd.Creatures {
	return helpers.Able().Where(func(c *odd.Creature) bool { return c != patient && c.Kind != odd.Beast })
}

func (g *Game) mustBeAbleToTend(s *odd.Scene, patient *odd.Creature, helpers odd.Creatures) error {
	able := nurses(patient, helpers)
	hold := patient.Hold()
	switch {
	case hold != "":
		return s.Forbid(odd.GetFree, "%s is %s, and has to be freed before anyone can tend them.", patient.Name, hold)
	case len(able) == 0 && slices.Contains(helpers, patient):
		return s.Forbid(odd.NoRemedy, "%s can't tend themselves. It takes an ally who is on their feet.", patient.Name)
	case len(able) == 0:
		return s.Forbid(odd.NoRemedy, "Tending %s takes an ally who is on their feet.", patient.Name)
	case len(g.Near(patient, able)) == 0:
		return g.MustReach(s, able[0], patient)
	}
	return nil
}

// Succumb lets someone die who has lain untended.
func (g *Game) Succumb(s *odd.Scene, c *odd.Creature) error {
	if c.Critical == nil || c.Critical.Tended {
		return check.Refuse("%s has been tended since.", c.Name)
	}
	s.Narrate("%s has lain untended too long.", c.Name)
	s.Kill(c, c.Critical.Cause)
	return nil
}
