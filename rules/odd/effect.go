package odd

import (
	"cmp"

	"oddbot/rules/dice"
)

// Effect is what an Arcanum, a consumable, a hazard or a critical does, in the order of its fields.
// It is flat on purpose: what it cannot say is Text for the referee, or one of a few unique Powers.
type Effect struct {
	Text  string   `json:"text,omitempty" toml:"text"`
	Reach Reach    `json:"reach,omitempty" toml:"reach"`
	Type  HarmType `json:"type,omitempty" toml:"type"`

	Save         Ability      `json:"save,omitempty" toml:"save"` // a pass avoids all the rest
	Damage       dice.Formula `json:"damage,omitempty" toml:"damage"`
	KeepHigher   bool         `json:"keep_higher,omitempty" toml:"keep_higher"` // of added dice, only one counts
	To           Ability      `json:"to,omitempty" toml:"to"`                   // Damage comes straight off this score
	IgnoreArmour bool         `json:"ignore_armour,omitempty" toml:"ignore_armour"`
	Fatal        bool         `json:"fatal,omitempty" toml:"fatal"` // bringing To to 0 kills
	Condition    *Condition   `json:"condition,omitempty" toml:"condition"`
	Kill         bool         `json:"kill,omitempty" toml:"kill"`
	Summon       *Group       `json:"summon,omitempty" toml:"summon"`
	Power        Power        `json:"power,omitempty" toml:"power"`
}

// Reach is whom an Effect falls on.
type Reach string

// The reaches. With none, an Effect takes one target, or needs none if it is only Text.
const (
	Self    Reach = "self"
	Area    Reach = "area"    // as many targets as are named
	Enemies Reach = "enemies" // an area that by default is all of the other side
	Allies  Reach = "allies"
)

// Power names one of the few unique powers that a flat Effect cannot express.
type Power string

// The powers.
const (
	Drain      Power = "drain"
	Obliterate Power = "obliterate"
	Resurrect  Power = "resurrect"
	HalfLife   Power = "half-life"
	KeepLife   Power = "keep a life"
	SwapBodies Power = "swap bodies"
	TakeForm   Power = "take form"
	Shield     Power = "shield"
	TakeIlls   Power = "take ills"
	CurePoison Power = "cure poison"
	Blast      Power = "blast"
)

// Powers lists them.
var Powers = []Power{Blast, CurePoison, Drain, HalfLife, KeepLife, Obliterate, Resurrect, Shield, SwapBodies, TakeForm, TakeIlls}

// Hazard is a named danger.
type Hazard struct {
	Name string `json:"name" toml:"name"`
	Effect
}

// Dice is what is rolled for the Effect's damage.
func (e Effect) Dice() dice.Formula {
	if e.KeepHigher {
		return e.Damage.Highest()
	}
	return e.Damage
}

// Touches reports whether the Effect does anything to a target.
func (e Effect) Touches() bool {
	return e.Save != "" || e.Damage != "" || e.Condition != nil || e.Kill || e.Power != ""
}

// Cause is where an Effect comes from.
type Cause struct {
	Name     string
	By       *Creature // nil for a hazard
	Item     ID
	Ordinary bool    // it is no Arcanum
	Attack   *Attack // the attack that it is part of, which has a say in its die
}

// Apply plays an Effect out on one creature. A Save thrown by hand goes to the first Save that comes up.
func (s *Scene) Apply(e Effect, target *Creature, cause Cause, hand Hand) error {
	var attack Attack
	if cause.Attack != nil {
		attack = *cause.Attack
	}
	attack.Weapon.Effect = e
	attack.Hand = hand
	// Checked before the Save, so that a refusal tells nothing of how that would have gone.
	if err := attack.checkHand(target.Guard()); err != nil {
		return err
	}
	if s.ShrugsOff(target, e.harmType(cause.Name)) {
		return nil
	}
	return s.unlessSaved(e, target, hand.Save, func(saveRolled int) error {
		mode, roll := s.rollDamage(attack, target.Guard())
		if roll.Formula.Largest() > 0 {
			s.TellOf(target, Rolled{For: string(mode), Roll: roll})
		}
		done := s.dealt(attack, target, roll)
		defer done()
		return s.land(e, target, cause, roll.Total, saveRolled)
	})
}

// unlessSaved lets an Effect befall its target, unless it has a Save that they pass. A die thrown by hand is used once.
func (s *Scene) unlessSaved(e Effect, target *Creature, saveRolled int, befall func(saveRolled int) error) error {
	if e.Save == "" {
		return befall(saveRolled)
	}
	if s.SaveTo("avoid it", target, e.Save, saveRolled) {
		return nil
	}
	done := s.Failed(target, e.Save, Stake{})
	defer done()
	return befall(0)
}

// land is the part of an Effect that follows its Save and its roll.
func (s *Scene) land(e Effect, target *Creature, cause Cause, damage, saveRolled int) error {
	if e.Type != "" && e.Type == target.Nature.Deflects {
		s.deflect(e, target, cause, damage)
		return nil
	}
	if s.ShrugsOff(target, e.harmType(cause.Name)) {
		return nil
	}
	blow := cause.blow(e, damage)
	blow.SaveRolled = saveRolled
	if e.Damage != "" && s.hurt(target, e.To, blow) {
		if err := s.critical(target, cause); err != nil {
			return err
		}
	}
	if e.Kill || e.Fatal && e.To != "" && target.Score(e.To).Drained() {
		s.Kill(target, cause.Blame())
	}
	if e.Condition == nil {
		return nil
	}
	k := *e.Condition
	k.Type = cmp.Or(k.Type, e.harmType(cause.Name))
	k.Source = cause.Item
	k.Other = blow.From
	if len(target.Conditions) >= MaxConditions { // the dice have been rolled, so it is too late to refuse
		s.NarrateOf(target, "%s has too many Conditions for another to take hold.", target.Name)
		return nil
	}
	if s.ShrugsOff(target, k.HarmType()) {
		return nil
	}
	return s.Afflict(target, k)
}

// deflect turns damage back on whoever dealt it.
func (s *Scene) deflect(e Effect, by *Creature, cause Cause, damage int) {
	victim := cause.By
	if victim == nil || victim == by || s.Creatures.Find(victim.ID) == nil {
		s.NarrateOf(by, "%s turns the %s aside.", by.Name, e.Type)
		return
	}
	s.NarrateOf(by, "%s turns the %s on %s.", by.Name, e.Type, victim.Name)
	if !victim.Dead() && !s.ShrugsOff(victim, e.Type) {
		s.hurt(victim, e.To, Cause{Name: string(e.Type), By: by}.blow(e, damage))
	}
}

func (c Cause) blow(e Effect, damage int) Blow {
	b := Blow{Damage: damage, IgnoreArmour: e.IgnoreArmour, Ordinary: c.Ordinary, Cause: c.Blame()}
	if c.By != nil {
		b.From = c.By.ID
	}
	return b
}

// Blame is the cause as the roll of the dead gives it.
func (c Cause) Blame() string {
	if c.By == nil || c.By.Hidden {
		return cmp.Or(c.Name, "misadventure")
	}
	return c.By.Name + "’s " + cmp.Or(c.Name, "attack")
}

// Suffer deals the harm that a Condition does each round, or each hour.
func (s *Scene) Suffer(c *Creature, k Condition) {
	roll := k.Damage.Roll(s)
	s.TellOf(c, Rolled{Roll: roll})
	s.hurt(c, k.To, Blow{Damage: roll.Total, IgnoreArmour: k.IgnoreArmour, Cause: k.Name})
}

// hurt deals a blow as damage or, if it names an ability, as direct loss.
func (s *Scene) hurt(c *Creature, to Ability, b Blow) (felled bool) {
	if to == "" {
		return s.Harm(c, b)
	}
	s.Lose(c, to, b.Damage, b.Cause)
	return false
}
