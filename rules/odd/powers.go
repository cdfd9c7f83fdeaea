package odd

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"oddbot/rules/words"
)

// Power names one of the few unique powers that a flat Effect cannot express.
type Power string

type power struct {
	use           func(*Scene, Use) error            // in place of the item's Effect
	afterCritical func(*Scene, Use, Creatures) error // for a weapon: what befalls those near its victim
	allows        func(Use) error                    // for one that works on the dead: whether it can just now
}

var powers map[Power]power

// The powers use rules that look powers up, so the table cannot be a plain initialiser.
func init() {
	powers = map[Power]power{
		"drain":       {use: drain},
		"obliterate":  {use: obliterate},
		"resurrect":   {use: resurrect, allows: onCorpse},
		"half-life":   {use: halfLife, allows: onCorpse},
		"keep a life": {use: keepLife, allows: onCorpseOrCharged},
		"swap bodies": {use: swapBodies},
		"take form":   {use: takeForm},
		"shield":      {use: shield},
		"take ills":   {use: takeIlls},
		"cure poison": {use: curePoison},
		"blast":       {afterCritical: blast},
	}
}

// Powers lists the names that an Effect may give. The list is shared.
var Powers = sync.OnceValue(func() []Power { return slices.Sorted(maps.Keys(powers)) })

// OnTheDead reports whether the item can be used on a corpse.
func (i Item) OnTheDead() bool { return powers[i.Power].allows != nil }

// drain gives the user as much STR as the victim loses.
func drain(s *Scene, u Use) error {
	victim := u.Targets[0]
	before := victim.STR.Now
	if err := s.Apply(u.Item.Effect, victim, u.cause(), u.Hand); err != nil {
		return err
	}
	if lost := before - victim.STR.Now; lost > 0 && !u.By.Dead() {
		s.Heal(u.By, STR, lost)
	}
	return nil
}

// obliterate destroys a target whose HP the roll reaches.
func obliterate(s *Scene, u Use) error {
	victim := u.Targets[0]
	roll, err := s.Throw(u.Item.Dice(), u.Hand.Roll)
	if err != nil {
		return err
	}
	s.Tell(Rolled{For: u.Item.Name, Roll: roll})
	if roll.Total < victim.HP.Now {
		s.Narrate("%s is untouched.", victim.Name)
		return nil
	}
	s.Kill(victim, u.cause().blame())
	victim.Death.Final = true
	return nil
}

func onCorpse(u Use) error {
	if body := u.Targets[0]; !body.Dead() {
		return Refuse("%s works on a corpse, and %s is alive.", u.Item.Name, body.Name)
	} else if body.Death.Final {
		return Refuse("Nothing is left of %s to work on.", body.Name)
	}
	return nil
}

func onCorpseOrCharged(u Use) error {
	if u.Targets[0].Dead() {
		return onCorpse(u)
	} else if u.Item.Holds == "" {
		return Refuse("%s is empty. Use it on a fresh corpse first.", u.Item.Name)
	}
	return nil
}

// resurrect gives a corpse one Save, against its full WIL.
func resurrect(s *Scene, u Use) error {
	body := u.Targets[0]
	body.WIL = Full(body.WIL.Max)
	if !s.Save(body, WIL, u.Hand.Save) {
		body.Death.Final = true
		s.Narrate("The remains of %s are annihilated.", body.Name)
		return nil
	}
	body.Death = nil
	s.FullRest(body)
	s.Narrate("%s lives again, whole.", body.Name)
	return nil
}

// halfLife raises a corpse as it was when it died, and lets the last one go.
func halfLife(s *Scene, u Use) error {
	body := u.Targets[0]
	if min(body.STR.Now, body.DEX.Now, body.WIL.Now) == 0 {
		s.Narrate("%s is too far gone, and does not stir.", body.Name)
		return nil
	}
	for _, c := range s.Creatures {
		if c.has(func(k Condition) bool { return k.Source == u.Item.ID }) {
			s.Kill(c, u.cause().blame())
		}
	}
	body.Death = nil
	return s.Afflict(body, Condition{Name: "half-alive", Unmending: true, Permanent: true, Source: u.Item.ID})
}

// keepLife takes a corpse's life into the item, or spends the one that it holds on the living.
func keepLife(s *Scene, u Use) error {
	hand, target := u.By.Item(u.Item.ID), u.Targets[0]
	if hand == nil {
		return Refuse("%s is gone.", u.Item.Name)
	}
	if target.Dead() {
		hand.Holds, target.Death.Final = target.Name, true
		s.Narrate("%s now holds the life of %s.", hand.Name, target.Name)
		return nil
	}
	hand.Holds = ""
	return s.Apply(u.Item.Effect, target, u.cause(), u.Hand)
}

// swapBodies leaves each with only their own WIL.
func swapBodies(s *Scene, u Use) error {
	other := u.Targets[0]
	if !s.Save(other, WIL, u.Hand.Save) {
		u.By.Body, other.Body = other.Body, u.By.Body
		u.By.Critical, other.Critical = other.Critical, u.By.Critical
		mine, theirs := u.By.shed(), other.shed()
		u.By.Items, other.Items = append(u.By.Items, theirs...), append(other.Items, mine...)
		s.Narrate("%s and %s have traded bodies.", u.By.Name, other.Name)
	}
	return nil
}

// shed takes from a creature what goes with its body: its own attacks, and the armour that it is wearing.
func (c *Creature) shed() (shed []Item) {
	c.Items = slices.DeleteFunc(c.Items, func(i Item) bool {
		if i.Natural || i.Armour > 0 {
			shed = append(shed, i)
		}
		return i.Natural || i.Armour > 0
	})
	return shed
}

// takeForm lends the user a copy of the target's body, until the Condition is lifted.
func takeForm(s *Scene, u Use) error {
	const name = "transformed"
	s.LiftNamed(u.By, name)
	own := u.By.Body
	u.By.Body = u.Targets[0].Body
	u.By.Armour = u.Targets[0].Protection()
	return s.Afflict(u.By, Condition{Name: name, Text: "In the form of " + u.Targets[0].Name + ".", Own: &own})
}

// shield puts the item's Condition on its user, facing the target.
func shield(s *Scene, u Use) error {
	if u.Item.Condition == nil {
		return nil
	}
	k := *u.Item.Condition
	k.Source, k.Other = u.Item.ID, u.Targets[0].ID
	return s.Afflict(u.By, k)
}

// takeIlls moves the target's afflictions to the user. Wards and borrowed shapes stay.
func takeIlls(s *Scene, u Use) error {
	ill := func(k Condition) bool {
		return k.Armour == 0 && k.Soak == 0 && k.Own == nil && !k.Steadfast && !k.Permanent
	}
	ills := slices.Clone(u.Targets[0].Conditions)
	s.Lift(u.Targets[0], ill)
	for _, k := range ills {
		if !ill(k) {
			continue
		}
		if err := s.Afflict(u.By, k); err != nil {
			return err
		}
	}
	return nil
}

// curePoison ends the Conditions that are named for one.
func curePoison(s *Scene, u Use) error {
	s.Lift(u.Targets[0], func(k Condition) bool {
		name := words.Fold(k.Name)
		return strings.Contains(name, "poison") || strings.Contains(name, "toxi") || strings.Contains(name, "venom")
	})
	return nil
}

// blast catches the other targets in the flames of a victim who bursts.
func blast(s *Scene, u Use, near Creatures) error {
	u.Item.Weapon = false // the flames are not aimed
	for _, c := range near {
		if err := s.Apply(Effect{Damage: "d6"}, c, u.cause(), Hand{}); err != nil {
			return err
		}
	}
	return nil
}
