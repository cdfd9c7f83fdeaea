package odd

import (
	"slices"

	"oddbot/rules/words"
)

// Use is an item or an Arcanum being used.
type Use struct {
	By      *Creature
	Item    Item
	Targets Creatures
	Mode    Mode
	Hand    Hand
}

// NeedsTarget reports whether using the item means choosing whom it falls on.
func (i Item) NeedsTarget() bool { return i.Touches() && (i.Reach == "" || i.Reach == Area) }

// MustHaveTarget reports whether it cannot be let off at nobody.
func (i Item) MustHaveTarget() bool { return i.IsWeapon() || i.Power != "" }

// Use takes one action, needs no roll from the user, and spends a consumable.
func (s *Scene) Use(u Use) error {
	if err := u.By.MustAct(); err != nil {
		return err
	}
	if u.Item.Truth != nil {
		return IdentifyFirst.Refuse("Nobody knows how the %s works yet.", u.Item.Name)
	}
	u, err := s.aim(u)
	if err != nil {
		return err
	}
	return s.fire(u)
}

// fire sets off an item that has been aimed, whether its holder meant to or not.
func (s *Scene) fire(u Use) error {
	s.Reveal(append(Creatures{u.By}, u.Targets...))
	if u.Item.IsArcanum() {
		s.Meet(u.Item.Name)
	}
	if u.Item.Consumable {
		if _, err := u.By.Take(u.Item.ID, 1); err != nil {
			return err
		}
	}
	if u.Item.IsWeapon() && u.By.CanAct() {
		return s.strike(u)
	}
	used := Used{Who: u.By.Name, Item: u.Item.Name, Text: u.Item.Text}
	if u.Item.Reach != Self {
		used.Targets = u.Targets.Names()
	}
	s.Tell(used)
	if u.Item.Damage != "" && u.Item.Reach != Self {
		s.attacked(u.By)
	}
	if u.Mode != "" && u.Item.rollsAsPrinted() {
		s.Narrate("%s is no weapon, so it is not %s.", u.Item.Name, u.Mode)
	}
	for _, c := range s.Creatures {
		s.Lift(c, func(k Condition) bool { return k.Until == UntilNextUse && k.Source == u.Item.ID })
	}
	if power := powers[u.Item.Power]; power.use != nil {
		return power.use(s, u)
	}
	return s.spread(u)
}

// strike uses a weapon on the first target. Any others are caught by what it does on Critical Damage, if that has an area.
func (s *Scene) strike(u Use) error {
	attack := Attack{By: u.By, Weapon: u.Item, Mode: u.Mode, Hand: u.Hand}
	blast := powers[u.Item.Power].afterCritical
	for i, target := range u.Targets {
		wasUp := target.Critical == nil
		if err := s.Attack(attack, target); err != nil {
			return err
		}
		if blast == nil {
			continue
		} else if wasUp && target.Plight() != "" {
			return blast(s, u, u.Targets[i+1:])
		}
		break
	}
	return nil
}

// spread calls up what the item summons, and applies its Effect to each target.
func (s *Scene) spread(u Use) error {
	cause := u.cause()
	if u.Item.Summon != nil {
		called, err := s.summon(u)
		if err != nil {
			return err
		}
		cause.By = called[0] // it is their doing
	}
	for _, target := range u.Targets {
		if err := s.Apply(u.Item.Effect, target, cause, u.Hand); err != nil {
			return err
		}
	}
	return nil
}

// summon sends back what the item called up before, since it keeps one at a time.
func (s *Scene) summon(u Use) (Creatures, error) {
	before := s.Creatures.Where(func(c *Creature) bool { return c.Kind == Summoned && c.Band == u.Item.ID })
	s.Remove(before...)
	called, err := s.Spawn(*u.Item.Summon)
	s.Reveal(called)
	if !u.By.IsFoe() && !u.Item.Consumable { // what is let loose by breaking its vessel obeys nobody
		for _, c := range called {
			c.Kind, c.Player, c.Band = Summoned, u.By.Player, u.Item.ID
		}
	}
	return called, err
}

func (u Use) cause() Cause {
	return Cause{Name: u.Item.Name, By: u.By, Item: u.Item.ID, Attack: &Attack{By: u.By, Weapon: u.Item, Mode: u.Mode}}
}

// aim settles whom a use falls on. All that could refuse it is checked here, before any die is rolled.
func (s *Scene) aim(u Use) (Use, error) {
	own, other := s.Party(), s.Foes()
	if u.By.IsFoe() {
		own, other = other, own
	}
	switch reach, most := u.Item.Reach, max(u.Item.Targets, 1); {
	case reach == Self:
		u.Targets = Creatures{u.By}
	case reach == Allies:
		u.Targets = own
	case reach == "" && len(u.Targets) > most:
		return u, Refuse("%s can hit only %s.", u.Item.Name, words.Count(most, "target"))
	case reach == Enemies && (len(u.Targets) == 0 || slices.Contains(u.Targets, u.By)): // as when "everyone" was typed
		u.Targets = other
	}
	power := powers[u.Item.Power]
	if power.afterCritical == nil { // or only the first target is struck
		if err := u.Hand.MustServe(u.Targets); err != nil {
			return u, err
		}
	}
	if len(u.Targets) == 0 && u.Item.MustHaveTarget() {
		return u, Refuse("%s needs a target.", u.Item.Name)
	} else if power.allows != nil {
		return u, power.allows(u)
	}
	if i := slices.IndexFunc(u.Targets, (*Creature).Dead); i >= 0 {
		return u, u.Targets[i].mustBeThere()
	}
	return u, nil
}

// Bend uses an Arcanum in a way that it was not made for. If the WIL Save fails, it does what it always does.
func (s *Scene) Bend(u Use, purpose string, byHand int) error {
	if err := u.By.MustAct(); err != nil {
		return err
	}
	if u.Item.Truth != nil {
		return s.Use(u)
	}
	s.Reveal(Creatures{u.By})
	s.Narrate("%s bends %s: %s", u.By.Name, u.Item.Name, purpose)
	if s.Save(u.By, WIL, byHand) {
		s.Narrate("It works.")
		return nil
	}
	s.Narrate("It slips back to its nature.")
	return s.Misfire(u)
}

// Identify tries to learn an Arcanum's power. Either way it is known afterwards: on a failed Save, by going off.
func (s *Scene) Identify(c *Creature, id ID, byHand int) (passed bool, err error) {
	item := c.Item(id)
	if item == nil || item.Truth == nil {
		return false, Refusal("That has already been identified.")
	}
	if err := c.MustAct(); err != nil {
		return false, err
	}
	looks := item.Name
	s.NarrateOf(c, "%s studies the %s.", c.Name, looks)
	passed = s.Save(c, WIL, byHand)
	*item = *item.Truth
	item.ID = id
	if !c.IsFoe() {
		s.Meet(item.Name)
	}
	s.NarrateOf(c, "The %s is the %s. %s", looks, item.Name, item.Text)
	return passed, nil
}

// Misfire sets off an Arcanum that has got away from its user. The Save has been rolled, so it never refuses.
func (s *Scene) Misfire(u Use) error {
	if u.Item.Reach == "" {
		u.Targets = u.Targets[:min(len(u.Targets), 1)]
	}
	u, err := s.aim(u)
	if fizzles := err != nil || len(u.Targets) == 0 && u.Item.NeedsTarget(); fizzles {
		s.NarrateOf(u.By, "%s stirs, and finds nothing to work on.", u.Item.Name)
		return nil
	}
	return s.fire(u)
}
