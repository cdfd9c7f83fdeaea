package odd

import (
	"slices"

	"oddbot/rules/dice"
)

// Mode is a change to an attack's die.
type Mode string

// The modes.
const (
	Impaired Mode = "Impaired"
	Enhanced Mode = "Enhanced"
)

// Combine is the mode of an attack that may be both: they cancel.
func Combine(impaired, enhanced bool) Mode {
	switch {
	case impaired == enhanced:
		return ""
	case impaired:
		return Impaired
	}
	return Enhanced
}

// Dice is what an attack rolls in this mode. Enhanced never lowers a die.
func (m Mode) Dice(usual dice.Formula) dice.Formula {
	switch {
	case m == Impaired:
		return dice.D4.Formula()
	case m == Enhanced && usual.Largest() <= dice.D12:
		return dice.D12.Formula()
	}
	return usual
}

// Weapons is everything that it can attack with. The last is its bare hands, or a monster's unlisted attack.
func (c *Creature) Weapons() []Item {
	var weapons []Item
	for _, k := range c.Conditions {
		if k.Claws != "" {
			weapons = append(weapons, Item{ID: "claws", Name: "claws", Effect: Effect{Damage: k.Claws}})
		}
	}
	for _, item := range c.Items {
		if item.IsWeapon() {
			weapons = append(weapons, item)
		}
	}
	if len(weapons) == 0 && !c.IsCharacter() {
		return []Item{{ID: "unlisted", Effect: Effect{Damage: dice.D6.Formula()}}}
	} else if c.IsCharacter() {
		weapons = append(weapons, Item{ID: "unarmed", Name: "unarmed", Effect: Effect{Damage: dice.D4.Formula()}})
	}
	return weapons
}

// UsualWeapon is the one that it last used, or else its best.
func (c *Creature) UsualWeapon() Item {
	weapons := c.Weapons()
	if i := slices.IndexFunc(weapons, func(w Item) bool { return w.ID == c.LastWeapon }); i >= 0 {
		return weapons[i]
	}
	return slices.MaxFunc(weapons, func(a, b Item) int {
		_, mostA := a.Dice().Range()
		_, mostB := b.Dice().Range()
		return mostA - mostB
	})
}

// Attack is one creature's blow at another.
type Attack struct {
	By     *Creature
	Weapon Item
	Mode   Mode // as the table called it; Conditions and the target have their say too
	Hand   Hand
}

func (a Attack) mode(target *Creature) Mode {
	if a.Weapon.Damage == "" || a.Weapon.To != "" { // a grab or a drain has no damage die to change
		return ""
	}
	impaired := a.Mode == Impaired || a.By.has(func(k Condition) bool { return k.Impairs })
	enhanced := a.Mode == Enhanced
	if target != nil {
		// What Impairs every die is a way with solid things, and no defence against an Arcanum.
		below := target.Nature.ImpairsBelow
		impaired = impaired || a.Weapon.Damage.Largest() < below && (below <= dice.D20 || !a.Weapon.IsArcanum())
		enhanced = enhanced || target.Plight() != ""
	}
	return Combine(impaired, enhanced)
}

// Swing rolls an attack's damage. With no target, the roll can Land later.
func (s *Scene) Swing(a Attack, target *Creature) (dice.Result, error) {
	if err := a.By.MustAct(); err != nil {
		return dice.Result{}, err
	}
	attacked := Attacked{Weapon: a.Weapon.Name, Mode: a.mode(target)}
	formula := attacked.Mode.Dice(a.Weapon.Dice())
	// A die thrown in good faith may be the wrong one for the target's nature. Refusing it would give that away for free.
	if target != nil && target.Nature.ImpairsBelow > 0 && checkThrow(formula, a.Hand.Roll) != nil {
		plain := *target
		plain.Nature = Nature{}
		if err := checkThrow(a.mode(&plain).Dice(a.Weapon.Dice()), a.Hand.Roll); err != nil {
			return dice.Result{}, err
		}
		a.Hand.Roll = 0
	}
	roll, err := s.Throw(formula, a.Hand.Roll)
	if err != nil {
		return roll, err
	}
	if attacked.KeptHigher = a.Weapon.KeepHigher && formula == a.Weapon.Dice(); attacked.KeptHigher {
		roll.Formula = a.Weapon.Damage
	}
	// Whoever strikes or is struck has been seen.
	s.Reveal(Creatures{a.By})
	if target != nil {
		s.Reveal(Creatures{target})
		attacked.Target = target.Name
	}
	attacked.Who, attacked.Roll = a.By.Name, roll
	s.Tell(attacked)
	s.Lift(a.By, func(k Condition) bool { return k.Until == UntilAttack })
	if a.By.Fled = false; a.Weapon.ID != "" {
		a.By.LastWeapon = a.Weapon.ID
	}
	return roll, nil
}

// Land deals an attack's rolled damage, and what its weapon adds to Critical Damage.
func (s *Scene) Land(a Attack, target *Creature, damage int) error {
	cause := Cause{Name: a.Weapon.Name, By: a.By, Ordinary: !a.Weapon.IsArcanum()}
	if a.Weapon.Damage == "" && a.Weapon.Text != "" {
		s.Narrate("%s", a.Weapon.Text)
	}
	if a.Weapon.Save != "" && s.Save(target, a.Weapon.Save, a.Hand.Save) {
		return nil
	}
	felled, err := s.land(a.Weapon.Effect, target, cause, damage, a.Hand.Save)
	if err != nil || !felled || a.Weapon.Critical == nil {
		return err
	}
	return s.critical(*a.Weapon.Critical, target, cause)
}

// critical adds a weapon's own horror to Critical Damage. A killing blow is told of it too, with nothing left to roll.
func (s *Scene) critical(e Effect, target *Creature, cause Cause) error {
	if e.Text != "" {
		s.Narrate("%s", e.Text)
	}
	if target.Dead() {
		return nil
	}
	return s.Apply(e, target, cause, Hand{})
}

// Attack plays a whole attack. It always lands.
func (s *Scene) Attack(a Attack, target *Creature) error {
	if err := target.mustBeThere(); err != nil {
		return err
	}
	roll, err := s.Swing(a, target)
	if err != nil {
		return err
	}
	return s.Land(a, target, roll.Total)
}

// MustAct refuses a creature that cannot take an action, and says what would help.
func (c *Creature) MustAct() error {
	switch plight := c.Plight(); {
	case plight == CriticalDamage:
		return TendAndRest.Refuse("%s has Critical Damage, and can't act until tended and rested.", c.Name)
	case plight != "":
		return Refuse("%s is %s, and can't act.", c.Name, plight)
	}
	return c.mustBeThere()
}

func (c *Creature) mustBeThere() error {
	switch {
	case c.Dead():
		return Refuse("%s is already dead.", c.Name)
	case c.Away || c.Retired:
		return CallBack.Refuse("%s is not with the party.", c.Name)
	}
	return nil
}
