package odd

import (
	"oddbot/rules/check"
	"oddbot/rules/dice"
)

// Attack is one blow, whether of a weapon, a bomb, an Arcanum or a Unit.
type Attack struct {
	By         *Creature // for a Unit, a stand-in that bears its name
	Weapon     Item
	Mode       Mode // as the table called it; Conditions and the target have their say too
	Outnumbers bool // a Unit that has twice its target's numbers
	Several    bool // a Unit whose name is a plural
	Hand       Hand

	redone bool // by a Reroll, which happens once
}

// Target is whatever an attack can fall on: a creature, or a Unit, a ship or a building.
type Target interface {
	Guard() Guard
	// Wound reports the harm, and takes the excess: what got past Armour and HP. It returns whether that felled it.
	Wound(s *Scene, b Blow, harmed Harmed, excess int) (felled bool)
}

// Attack plays a whole attack. It always lands.
func (s *Scene) Attack(a Attack, target Target) error {
	if err := a.By.MustAct(); err != nil {
		return err
	}
	guard := target.Guard()
	if err := a.checkHand(guard); err != nil {
		return err
	}
	if err := s.engage(a, target); err != nil {
		return err
	}
	formula := a.DiceAgainst(target)
	if formula.Largest() < guard.IgnoresBelow {
		s.Narrate("%s rolls only %s, and can't harm %s: ships and structures ignore attacks below %s.", a.By.Name, formula, guard.Name, guard.IgnoresBelow)
		s.NoteAttack(a.By)
		return nil
	}
	return s.swingAt(a, target)
}

// swingAt rolls a weapon's damage and deals it.
func (s *Scene) swingAt(a Attack, target Target) error {
	roll := s.swing(a, target.Guard())
	if a.Weapon.Save == "" {
		done := s.dealt(a, target, roll)
		defer done()
	}
	return s.hit(a, target, roll.Total)
}

// Swing rolls an attack that has no target yet. The roll can Land later.
func (s *Scene) Swing(a Attack) error {
	if err := a.By.MustAct(); err != nil {
		return err
	}
	if err := a.checkHand(Guard{}); err != nil {
		return err
	}
	s.Reveal(Creatures{a.By})
	roll := s.swing(a, Guard{})
	s.Tell(Swung{By: a.By.ID, Weapon: a.Weapon.ID, Dice: a.Weapon.Damage, Mode: a.Mode, Damage: roll.Total, SaveRolled: a.Hand.Save})
	done := s.dealt(a, nil, roll)
	done()
	return nil
}

// Land applies a Swing. If this target calls for other dice than were rolled, those are rolled in their place.
func (s *Scene) Land(a Attack, target *Creature, damage int) error {
	if err := s.engage(a, target); err != nil {
		return err
	}
	s.moveOn(a.By)
	_, swung := a.settle(Guard{})
	due := a.DiceAgainst(target)
	if due != swung {
		s.Narrate("Against %s the attack rolls %s, so the %d does not count.", target.Name, due, damage)
		a.Hand.Roll = 0
		return s.swingAt(a, target)
	}
	s.Tell(Landed{Who: a.By.Name, Target: target.Name, Damage: damage})
	return s.hit(a, target, damage)
}

// engage refuses a target that is not there. Whoever strikes or is struck has been seen.
func (s *Scene) engage(a Attack, target Target) error {
	s.Reveal(Creatures{a.By})
	if c, ok := target.(*Creature); ok {
		s.Reveal(Creatures{c})
		return c.mustBeThere()
	}
	return nil
}

// swing rolls a weapon's damage, and reports it.
func (s *Scene) swing(a Attack, target Guard) dice.Result {
	mode, roll := s.rollDamage(a, target)
	told := Attacked{Who: a.By.Name, Target: target.Name, Weapon: a.Weapon.Name, Several: a.Several || a.By.isSeveral(), Mode: mode, Roll: roll}
	if a.Weapon.KeepsHigher() && roll.Formula == a.Weapon.Dice() {
		told.KeptHigher = true
		told.Roll.Formula = a.Weapon.Damage
	}
	s.Tell(told)
	s.NoteAttack(a.By)
	if a.Weapon.ID != "" && !a.Weapon.Consumable {
		a.By.LastWeapon = a.Weapon.ID
	}
	return roll
}

// NoteAttack ends what lasts only until a creature attacks, whatever it attacked with.
func (s *Scene) NoteAttack(by *Creature) {
	s.Lift(by, func(k Condition) bool { return k.Until == UntilAttack })
	s.moveOn(by)
	by.Fled = false
	by.MaySwap = false
}

// hit deals a weapon's rolled damage, unless its Save is passed.
func (s *Scene) hit(a Attack, target Target, damage int) error {
	c, ok := target.(*Creature)
	if !ok {
		s.Harm(target, a.cause().blow(a.Weapon.Effect, damage))
		return nil
	}
	if a.Weapon.Damage == "" && a.Weapon.Text != "" {
		s.Tell(Told{Prose: a.Weapon.Text})
	}
	return s.unlessSaved(a.Weapon.Effect, c, a.Hand.Save, func(saveRolled int) error {
		return s.land(a.Weapon.Effect, c, a.cause(), damage, saveRolled)
	})
}

func (a Attack) cause() Cause {
	return Cause{Name: a.Weapon.Name, By: a.By, Item: a.Weapon.ID, Ordinary: !a.Weapon.IsArcanum() && !a.Weapon.Consumable, Attack: &a}
}

// critical adds a weapon's own horror to Critical Damage. A killing blow is told of it too, with nothing left to roll.
func (s *Scene) critical(target *Creature, cause Cause) error {
	if cause.Attack == nil {
		return nil
	}
	horrors := cause.Attack.horrors()
	cause.Attack = nil
	done := s.worsen(target)
	defer done()
	for _, horror := range horrors {
		if horror.Text != "" {
			s.Tell(Told{Prose: horror.Text})
		}
		if target.Dead() {
			continue
		}
		if err := s.Apply(horror, target, cause, Hand{}); err != nil {
			return err
		}
	}
	return nil
}

// horrors is what an attack adds to Critical Damage: the weapon's own, and that of anything it is coated with.
func (a Attack) horrors() (horrors []Effect) {
	if a.Weapon.Critical != nil {
		horrors = append(horrors, *a.Weapon.Critical)
	}
	coatable := a.cause().Ordinary && !a.Weapon.Natural && a.By.Item(a.Weapon.ID) != nil
	for _, k := range a.By.Conditions {
		if k.Critical != nil && coatable {
			horrors = append(horrors, *k.Critical)
		}
	}
	return horrors
}

// MustAct refuses a creature that cannot take an action, and says what would help.
func (c *Creature) MustAct() error {
	plight := c.Plight()
	switch {
	case plight == CriticalDamage:
		return TendAndRest.Refuse("%s has Critical Damage, and can't act until tended and rested.", c.Name)
	case plight != "":
		return check.Refuse("%s is %s, and can't act.", c.Name, plight)
	}
	return c.mustBeThere()
}

func (c *Creature) mustBeThere() error {
	switch {
	case c.Dead():
		return check.Refuse("%s is already dead.", c.Name)
	case c.Away || c.Retired:
		return CallBack.Refuse("%s is not with the party.", c.Name)
	}
	return nil
}
