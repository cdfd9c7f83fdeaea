package company

import (
	"cmp"
	"fmt"

	"oddbot/rules/words"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Combatant is one side of an attack in a battle: a Company's Force, or else a lone creature.
type Combatant struct {
	Company  *Company
	Force    *Force
	Creature *odd.Creature
}

// Combatants lists every Company's forces.
func (s *State) Combatants() (all []Combatant) {
	for _, c := range s.Companies {
		for _, f := range c.Forces {
			all = append(all, Combatant{Company: c, Force: f})
		}
	}
	return all
}

// Name is what it is called.
func (c Combatant) Name() string {
	if c.Force != nil {
		return c.Force.Name
	}
	return c.Creature.Name
}

// ID is its force's, or its creature's.
func (c Combatant) ID() odd.ID {
	if c.Force != nil {
		return c.Force.ID
	}
	return c.Creature.ID
}

// numbers is how many people it has. A ship counts its crew.
func (c Combatant) numbers() int {
	if c.Force == nil {
		return 1
	}
	return max(c.Force.Size.Now, c.Force.Crew, 1)
}

// gunCrew is how many attackers a gun counts as, so that it costs a Unit one person for each point of damage.
const gunCrew = 10

// Shaken is a Unit that has lost half its number. The referee rolls its morale or lets it go.
type Shaken struct {
	odd.Public
	ID   odd.ID
	Name string
}

// Assault is one attack in a battle.
type Assault struct {
	By, Target Combatant
	Weapon     odd.Item // a lone attacker's
	Mode       odd.Mode
	Hand       odd.Hand
}

// Battle plays one attack by or on a Force.
func Battle(s *odd.Scene, a Assault) error {
	if err := a.check(); err != nil {
		return err
	}
	if f := a.By.Force; f != nil {
		a.Weapon = odd.Item{Effect: odd.Effect{Damage: f.Damage}}
	} else if a.Weapon.Consumable {
		if _, err := a.By.Creature.Take(a.Weapon.ID, 1); err != nil {
			return err
		}
	}
	for _, c := range []Combatant{a.By, a.Target} {
		if c.Force == nil {
			s.Reveal(odd.Creatures{c.Creature})
		} else {
			c.Company.Hidden = false
		}
	}
	hard := a.Target.Force != nil && a.Target.Force.Kind != Unit
	if hard && a.Weapon.Damage.Largest() < dice.D12 {
		s.Narrate("%s can't harm %s: ships and structures ignore attacks below d12.", a.By.Name(), a.Target.Name())
		return nil
	}
	outnumbers := !hard && a.By.Force != nil && a.By.Force.Kind == Unit && a.By.numbers() >= 2*a.Target.numbers()
	mode := odd.Combine(a.Mode == odd.Impaired, a.Mode == odd.Enhanced || outnumbers)
	roll, err := s.Throw(mode.Dice(a.Weapon.Dice()), a.Hand.Roll)
	if err != nil {
		return err
	}
	s.Tell(odd.Attacked{Who: a.By.Name(), Target: a.Target.Name(), Weapon: a.Weapon.Name, Mode: mode, Roll: roll})
	if lone := a.Target.Creature; lone != nil {
		s.Harm(lone, odd.Blow{Damage: roll.Total, Ordinary: true, Cause: a.By.Name(), SaveRolled: a.Hand.Save})
	} else {
		a.strike(s, roll.Total)
	}
	return nil
}

func (a Assault) check() error {
	by, target := a.By.Force, a.Target.Force
	switch {
	case by == nil && target == nil:
		return odd.AttackAlone.Refuse("Neither is a Unit, a ship or a building.")
	case by == target:
		return odd.Refuse("%s can't attack itself.", by.Name)
	case by != nil && by.Plight() != "":
		return odd.Refuse("%s is %s, and can't attack.", by.Name, by.Plight())
	case by != nil && by.Damage == "":
		return odd.Refuse("%s has no weapons.", by.Name)
	case target == nil && a.Target.Creature.Dead():
		return odd.Refuse("%s is already dead.", a.Target.Name())
	case target != nil && target.Kind == Cannon:
		return odd.Refuse("%s has no HP. Attack whoever mans it.", target.Name)
	case target != nil && target.Plight() != "" && !target.Routed:
		return odd.Refuse("%s is already %s.", target.Name, target.Plight())
	case by == nil:
		return a.By.Creature.MustAct()
	}
	return nil
}

// strike takes damage off Armour and HP. Past that, a Unit loses a tenth of the attackers' number for each point.
func (a Assault) strike(s *odd.Scene, damage int) {
	f, owner := a.Target.Force, a.Target.Company
	armour := ""
	if f.Armour > 0 && !a.Weapon.IgnoreArmour {
		damage, armour = max(damage-f.Armour, 0), fmt.Sprintf(" after Armour %d", f.Armour)
	}
	excess := damage - f.HP.Lower(damage)
	numbers := fmt.Sprintf("%s takes %d%s: HP %s", f.Name, damage, armour, f.HP)
	if f.Kind == Unit && excess > 0 {
		attackers := a.By.numbers()
		if a.By.Force != nil && a.By.Force.Kind != Unit {
			attackers = max(attackers, gunCrew)
		}
		fallen := f.Size.Lower(attackers * excess / 10)
		owner.Members = max(owner.Members-fallen, 0)
		numbers += fmt.Sprintf(", and %s, leaving %s", words.Count(fallen, "casualty", "casualties"), f.Size)
	}
	if owner.Enemy {
		s.Narrate("%s: %s.", f.Name, f.Look())
		s.Whisper(odd.Numbers{Fact: odd.Told{Text: numbers + "."}})
	} else if s.Narrate("%s.", numbers); f.Plight() != "" {
		s.Narrate("%s: %s.", f.Name, f.Plight())
	}
	if f.Kind == Unit && !f.Shaken && f.Plight() == "" && 2*f.Size.Lost() >= f.Size.Max {
		f.Shaken = true
		s.Tell(Shaken{ID: f.ID, Name: f.Name})
	}
}

// commander is whoever Saves for a Force that no character leads.
func (c Combatant) commander() *odd.Creature {
	stand := &odd.Creature{Name: c.Force.Name, Kind: odd.Hireling, WIL: odd.Full(cmp.Or(c.Force.WIL, odd.AverageScore))}
	if c.Company.Enemy {
		stand.Kind = odd.Foe
	}
	return stand
}

// Nerve is the WIL Save that a Force's leader makes, or the Force itself if leader is nil:
// morale for a Unit, and a hard manoeuvre for a ship.
func Nerve(s *odd.Scene, c Combatant, leader *odd.Creature, byHand int) error {
	f := c.Force
	if f.Kind != Unit && f.Kind != Ship {
		return odd.Refuse("%s has neither morale to check nor a helm to turn.", f.Name)
	} else if f.Plight() != "" {
		return odd.Refuse("%s is already %s.", f.Name, f.Plight())
	}
	c.Company.Hidden = false
	switch passed := s.Save(cmp.Or(leader, c.commander()), odd.WIL, byHand); {
	case f.Kind == Ship && passed:
		s.Narrate("%s makes the manoeuvre.", f.Name)
	case f.Kind == Ship:
		s.Narrate("%s fails the manoeuvre.", f.Name)
	case passed:
		s.Narrate("Morale holds.")
	default:
		f.Routed = true
		s.Narrate("Routed: %s.", f.Name)
	}
	return nil
}
