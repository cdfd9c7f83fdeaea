package odd

import (
	"slices"

	"oddbot/rules/words"
)

// Limits on a table, living and dead alike.
const (
	MaxParty = 200
	MaxFoes  = 200
)

// World is the state that every part of the game shares.
type World struct {
	Creatures Creatures `json:"creatures,omitempty"`
	Stash     Bag       `json:"stash"`
	Time      Minutes   `json:"time,omitempty"`
	Where     string    `json:"where,omitempty"` // the party's whereabouts, in words that players may read
	// Met has the folded names of the monsters and Arcana that players have come to know, and may look up.
	Met []string `json:"met,omitempty"`
	// OpenNumbers is set where players see the numbers of foes that have appeared.
	OpenNumbers bool `json:"open_numbers,omitempty"`
	// Clocks are secret, and in the order in which they are due.
	Clocks []Clock `json:"clocks,omitempty"`
	// OpenRolls is left out of exports, as the buttons that spend Rerolls are.
	OpenRolls []OpenRoll `json:"-" cbor:"open_rolls,omitempty"`
	// Shown has the folded looks that unidentified Arcana have gone by here, so that none is dealt twice.
	Shown []string `json:"shown,omitempty"`
}

// Meet records that players now know of something.
func (w *World) Meet(name string) {
	if !w.HasMet(name) {
		w.Met = append(w.Met, words.Fold(name))
	}
}

// HasMet reports whether players know of something.
func (w *World) HasMet(name string) bool { return slices.Contains(w.Met, words.Fold(name)) }

// Party is the characters and followers who are present.
func (w *World) Party() Creatures {
	return w.Creatures.Where(func(c *Creature) bool { return !c.IsFoe() && c.Present() })
}

// Characters is the player characters who are present.
func (w *World) Characters() Creatures { return w.Party().Where((*Creature).IsCharacter) }

// Solo reports whether one person plays all of the characters.
func (w *World) Solo() bool {
	cs := w.Characters()
	return !slices.ContainsFunc(cs, func(c *Creature) bool { return c.Player != cs[0].Player })
}

// Foes is the foes who are present.
func (w *World) Foes() Creatures {
	return w.Creatures.Where(func(c *Creature) bool { return c.IsFoe() && c.Present() })
}

// Join adds a creature to the world.
func (w *World) Join(c *Creature) error {
	side := w.Creatures.Where(func(other *Creature) bool { return other.IsFoe() == c.IsFoe() })
	if c.IsFoe() && len(side) >= MaxFoes {
		return RemoveFoes.Refuse("A table holds up to %d foes.", MaxFoes)
	} else if !c.IsFoe() && len(side) >= MaxParty {
		return EraseCharacters.Refuse("A table holds up to %d characters and followers.", MaxParty)
	}
	c.ID = NewID()
	w.Creatures = append(w.Creatures, c)
	return nil
}

// Remove takes creatures out of the world, and with them their hold on others.
func (w *World) Remove(gone ...*Creature) {
	w.Creatures = w.Creatures.Where(func(c *Creature) bool { return !slices.Contains(gone, c) })
	w.CloseRolls(w.lapsed)
	for _, c := range w.Creatures {
		c.Conditions = slices.DeleteFunc(c.Conditions, func(k Condition) bool { return slices.ContainsFunc(gone, k.heldBy) })
	}
}

// Creatures is some creatures, in the order in which they joined.
type Creatures []*Creature

// Where lists those that pass a test.
func (cs Creatures) Where(test func(*Creature) bool) Creatures {
	var found Creatures
	for _, c := range cs {
		if test(c) {
			found = append(found, c)
		}
	}
	return found
}

// WithFollowers is a creature, and then the hirelings and beasts that came with it.
func (cs Creatures) WithFollowers(c *Creature) Creatures {
	return append(Creatures{c}, cs.Where(func(f *Creature) bool {
		return f != c && f.Career.Master == c.ID && !f.IsCharacter() && !f.IsFoe() && !f.Dead()
	})...)
}

// Able lists those that can act.
func (cs Creatures) Able() Creatures { return cs.Where((*Creature).CanAct) }

// Hidden lists those that have not appeared.
func (cs Creatures) Hidden() Creatures { return cs.Where(func(c *Creature) bool { return c.Hidden }) }

// InSight lists the others.
func (cs Creatures) InSight() Creatures { return cs.Where(func(c *Creature) bool { return !c.Hidden }) }

// Find returns the one with an ID, or nil.
func (cs Creatures) Find(id ID) *Creature {
	if i := slices.IndexFunc(cs, func(c *Creature) bool { return c.ID == id }); i >= 0 {
		return cs[i]
	}
	return nil
}

// Best returns the first of those with the highest score in an ability, or nil if there are none.
func (cs Creatures) Best(a Ability) *Creature {
	if len(cs) == 0 {
		return nil
	}
	return slices.MaxFunc(cs, func(x, y *Creature) int { return x.Score(a).Now - y.Score(a).Now })
}

// Names lists their names.
func (cs Creatures) Names() []string {
	names := make([]string, len(cs))
	for i, c := range cs {
		names[i] = c.Name
	}
	return names
}

// IDs lists their IDs.
func (cs Creatures) IDs() []ID {
	ids := make([]ID, len(cs))
	for i, c := range cs {
		ids[i] = c.ID
	}
	return ids
}
