package company

import (
	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
	"oddbot/rules/words"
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

// MayStrikeBack is an armed Force that has stood up to an attack.
type MayStrikeBack struct {
	odd.Public
	Force, At odd.ID
}

// Struck is damage taken by a Force. If it is Wounded, it has casualties in place of lost STR.
type Struck struct {
	odd.Harmed
	Casualties int
	Size       odd.Score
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
	if err := a.Check(); err != nil {
		return err
	}
	attack := odd.Attack{By: a.By.Creature, Weapon: a.Weapon, Mode: a.Mode, Hand: a.Hand}
	if f := a.By.Force; f != nil {
		a.By.Company.Hidden = false
		attack.By = a.By.standIn()
		attack.Weapon = odd.Item{Effect: odd.Effect{Damage: f.Damage}}
		attack.Several = f.isPlural()
		attack.Outnumbers = f.Kind == Unit && !a.Target.isHard() && a.By.numbers() >= 2*a.Target.numbers()
	} else if a.Weapon.Consumable {
		if _, err := a.By.Creature.Take(a.Weapon.ID, 1); err != nil {
			return err
		}
	}
	if a.Target.Force == nil {
		return s.Attack(attack, a.Target.Creature)
	}
	a.Target.Company.Hidden = false
	f := a.Target.Force
	size := f.Size
	f.letRollsStand(s)
	if err := s.Attack(attack, underAttack{a.Target, a.By}); err != nil {
		return err
	}
	if f.Size != size || f.Plight() != "" { // as when a creature falls, there is no more to win
		f.letRollsStand(s)
	}
	if f.Plight() == "" && f.Damage != "" {
		s.Tell(MayStrikeBack{Force: f.ID, At: a.By.ID()})
	}
	return nil
}

func (f *Force) letRollsStand(s *odd.Scene) {
	s.CloseRolls(func(open odd.OpenRoll) bool { return open.Force != nil && open.Force.ID == f.ID })
}

// Reroll spends a Reroll on a lone attack on a Force.
func (s *State) Reroll(scene *odd.Scene, open odd.OpenRoll) error {
	for _, target := range s.Combatants() {
		if target.ID() == open.Force.ID {
			return scene.RerollAgainst(open, underAttack{target, Combatant{Creature: scene.Creatures.Find(open.Who)}})
		}
	}
	return odd.ErrRollStands
}

// isPlural is true of a Unit with a name such as Cultists.
func (f *Force) isPlural() bool { return f.Kind == Unit && words.IsPlural(f.Name) }

// is agrees with its name.
func (f *Force) is() string { return words.Agree(f.isPlural(), "is", "are") }

// isHard is true of a ship or a building.
func (c Combatant) isHard() bool { return c.Force != nil && c.Force.Kind != Unit }

// Check refuses an Assault that cannot be made.
func (a Assault) Check() error {
	by, target := a.By.Force, a.Target.Force
	switch {
	case by == nil && target == nil:
		return odd.AttackAlone.Refuse("Neither is a Unit, a ship or a building.")
	case by == target:
		return check.Refuse("The attacker and the target are both %s. Choose another target.", by.Name)
	case by != nil && by.Plight() != "":
		return check.Refuse("%s %s %s, and can't attack.", by.Name, by.is(), by.Plight())
	case by != nil && by.Damage == "":
		return check.Refuse("%s has no weapons.", by.Name)
	case target != nil && target.Kind == Cannon:
		return check.Refuse("%s has no HP. Attack whoever mans it.", target.Name)
	case target != nil && target.Plight() != "" && !target.Routed:
		return check.Refuse("%s %s already %s.", target.Name, target.is(), target.Plight())
	case by == nil && (a.Weapon.Damage == "" || a.Weapon.To != ""):
		return check.Refuse("%s deals no damage, and so does nothing to %s.", a.Weapon.Name, target.Name)
	}
	return nil
}

// underAttack is a Force as the target of one attacker, whose numbers decide its casualties.
type underAttack struct {
	Combatant
	by Combatant
}

func (t underAttack) Guard() odd.Guard {
	guard := odd.Guard{ID: t.Force.ID, Name: t.Force.Name, Several: t.Force.isPlural(), Armour: t.Force.Armour, HP: &t.Force.HP}
	if t.isHard() {
		guard.IgnoresBelow = dice.D12
	}
	return guard
}

// Wound costs a Unit a tenth of the attackers' number for each point past its HP.
func (t underAttack) Wound(s *odd.Scene, _ odd.Blow, harmed odd.Harmed, excess int) (felled bool) {
	f := t.Force
	struck := Struck{Harmed: harmed}
	if f.Kind == Unit && excess > 0 {
		attackers := t.by.numbers()
		if t.by.isHard() {
			attackers = max(attackers, gunCrew)
		}
		struck.Wounded = true
		struck.Casualties = f.Size.Lower(attackers * excess / 10)
		struck.Size = f.Size
		t.Company.Members = max(t.Company.Members-struck.Casualties, 0)
	}
	if t.Company.Enemy {
		s.Whisper(odd.Numbers{Fact: struck})
	} else {
		s.Tell(struck)
	}
	if t.Company.Enemy || f.Plight() != "" {
		s.Narrate("%s %s %s.", f.Name, f.is(), f.Look())
	}
	if f.Kind == Unit && !f.Shaken && f.Plight() == "" && 2*f.Size.Lost() >= f.Size.Max {
		f.Shaken = true
		s.Tell(Shaken{ID: f.ID, Name: f.Name})
	}
	return f.Plight() != ""
}
