package arcana

import (
	"slices"

	"oddbot/rules/odd"
)

// summon sends back what the item called up before, since it keeps one at a time.
func (u Use) summon(s *odd.Scene, spent odd.Item) (odd.Creatures, error) {
	before := s.Creatures.Where(func(c *odd.Creature) bool { return c.Kind == odd.Summoned && c.Band == u.Item.ID })
	s.Remove(before...)
	called, err := s.Spawn(*u.Item.Summon)
	if err != nil {
		return nil, err
	}
	s.Reveal(called)
	obeys := !u.By.IsFoe() && !u.Item.Consumable // what is let loose by breaking its vessel obeys nobody
	for _, c := range called {
		c.Called = odd.Called{By: u.Item.ID, Summoner: u.By.ID}
		if obeys {
			c.Kind = odd.Summoned
			c.Player = u.By.Player
			c.Band = u.Item.ID
			c.Called.Turns = u.Item.Turns
		}
	}
	if u.Item.Returns && u.Item.Consumable {
		called[0].Items = append(called[0].Items, spent)
	}
	return called, nil
}

// Settle plays what follows for summoned creatures from how things now stand.
func Settle(s *odd.Scene) {
	for _, c := range slices.Clone(s.Creatures) {
		if c.Called.By == "" {
			continue
		}
		if !c.Stands() {
			passOnVessel(s, c)
		} else if c.Called.Turns != "" && c.Kind == odd.Summoned {
			watchTemper(s, c)
		}
	}
}

// passOnVessel keeps an item that returns with one of those it summoned who still stands, so that it is found on the last.
func passOnVessel(s *odd.Scene, fallen *odd.Creature) {
	vessel, err := fallen.Take(fallen.Called.By, 0)
	if err != nil {
		return
	}
	heirs := s.Creatures.Where(func(c *odd.Creature) bool { return c.Called.By == vessel.ID && c.Stands() })
	if len(heirs) > 0 {
		heirs[0].Items = append(heirs[0].Items, vessel)
		return
	}
	fallen.Items = append(fallen.Items, vessel)
	fallen.Called = odd.Called{}
	if !fallen.Fled {
		s.NarrateOf(fallen, "The %s forms again, beside %s.", vessel.Name, fallen.Name)
	}
}

// watchTemper has the summoner Save once a creature's foes are gone. It then leaves, or turns on them.
func watchTemper(s *odd.Scene, c *odd.Creature) {
	if len(s.Foes().Able()) > 0 {
		c.Called.Roused = true
		return
	}
	if !c.Called.Roused {
		return
	}
	s.Narrate("%s has no foe left to fight.", c.Name)
	summoner := s.Creatures.Find(c.Called.Summoner)
	if summoner == nil || summoner.Dead() || s.SaveTo("keep control", summoner, c.Called.Turns, 0) {
		s.Narrate("%s goes back where it came from.", c.Name)
		s.Remove(c)
		return
	}
	s.Narrate("%s turns on %s!", c.Name, summoner.Name)
	c.Kind = odd.Foe
	c.Player = ""
	c.Band = odd.NewID()
	c.Called = odd.Called{}
}
