package arcana

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

type power struct {
	use           func(*odd.Scene, Use) error                // in place of the item's odd.Effect
	afterCritical func(*odd.Scene, Use, odd.Creatures) error // for a weapon: what befalls those near its victim
	allows        func(Use) error                            // for one that works on the dead: whether it can just now
}

// powers is what a flat Effect cannot express.
var powers = map[odd.Power]power{
	odd.Drain:      {use: drain},
	odd.Obliterate: {use: obliterate},
	odd.Resurrect:  {use: resurrect, allows: onCorpse},
	odd.HalfLife:   {use: halfLife, allows: onCorpse},
	odd.KeepLife:   {use: keepLife, allows: onCorpseOrCharged},
	odd.SwapBodies: {use: swapBodies},
	odd.TakeForm:   {use: takeForm},
	odd.Shield:     {use: shield},
	odd.TakeIlls:   {use: takeIlls},
	odd.CurePoison: {use: curePoison},
	odd.Blast:      {afterCritical: blast},
}

// OnTheDead reports whether an item can be used on a corpse.
func OnTheDead(i odd.Item) bool { return powers[i.Power].allows != nil }

// drain gives the user as much STR as the victim loses.
func drain(s *odd.Scene, u Use) error {
	victim := u.Targets[0]
	before := victim.STR.Now
	if err := s.Apply(u.Item.Effect, victim, u.cause(), u.Hand); err != nil {
		return err
	}
	lost := before - victim.STR.Now
	if lost > 0 && !u.By.Dead() {
		s.Heal(u.By, odd.STR, lost)
	}
	return nil
}

// obliterate destroys a target whose HP the roll reaches.
func obliterate(s *odd.Scene, u Use) error {
	victim := u.Targets[0]
	roll, err := s.Throw(u.Item.Dice(), u.Hand.Roll)
	if err != nil {
		return err
	}
	s.Tell(odd.Rolled{For: u.Item.Name, Roll: roll})
	if roll.Total < victim.HP.Now {
		s.Narrate("%s is untouched.", victim.Name)
		return nil
	}
	s.Kill(victim, u.cause().Blame())
	victim.Death.Final = true
	return nil
}

func onCorpse(u Use) error {
	body := u.Targets[0]
	switch {
	case !body.Dead():
		return check.Refuse("%s works on a corpse, and %s is alive.", u.Item.Name, body.Name)
	case body.Death.Final:
		return check.Refuse("Nothing is left of %s to work on.", body.Name)
	}
	return nil
}

func onCorpseOrCharged(u Use) error {
	if u.Targets[0].Dead() {
		return onCorpse(u)
	}
	if u.Item.Holds == "" {
		return check.Refuse("%s is empty. Use it on a fresh corpse first.", u.Item.Name)
	}
	return nil
}

// resurrect gives a corpse one Save, against its full WIL.
func resurrect(s *odd.Scene, u Use) error {
	body := u.Targets[0]
	body.WIL = odd.Full(body.WIL.Max)
	if !s.SaveTo("come back", body, odd.WIL, u.Hand.Save) {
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
func halfLife(s *odd.Scene, u Use) error {
	body := u.Targets[0]
	if body.STR.Drained() || body.DEX.Drained() || body.WIL.Drained() {
		s.Narrate("%s is too far gone, and does not stir.", body.Name)
		return nil
	}
	for _, c := range s.Creatures {
		if slices.ContainsFunc(c.Conditions, func(k odd.Condition) bool { return k.Source == u.Item.ID }) {
			s.Kill(c, u.cause().Blame())
		}
	}
	body.Death = nil
	return s.Afflict(body, odd.Condition{Name: "half-alive", Unmending: true, Permanent: true, Source: u.Item.ID})
}

// keepLife takes a corpse's life into the item, or spends the one that it holds on the living.
func keepLife(s *odd.Scene, u Use) error {
	hand := u.By.Item(u.Item.ID)
	if hand == nil {
		return check.Refuse("%s is gone.", u.Item.Name)
	}
	target := u.Targets[0]
	if target.Dead() {
		hand.Holds = target.Name
		target.Death.Final = true
		s.Narrate("%s now holds the life of %s.", hand.Name, target.Name)
		return nil
	}
	hand.Holds = ""
	return s.Apply(u.Item.Effect, target, u.cause(), u.Hand)
}

// swapBodies leaves each with only their own WIL.
func swapBodies(s *odd.Scene, u Use) error {
	other := u.Targets[0]
	if s.SaveTo("resist", other, odd.WIL, u.Hand.Save) {
		return nil
	}
	s.Revert(u.By) // a borrowed form is nobody's to trade
	s.Revert(other)
	own := u.By.Body
	u.By.Inhabit(other.Body)
	other.Inhabit(own)
	u.By.Critical, other.Critical = other.Critical, u.By.Critical
	mine, theirs := shed(u.By), shed(other)
	u.By.Items = append(u.By.Items, theirs...)
	other.Items = append(other.Items, mine...)
	s.Narrate("%s and %s have traded bodies.", u.By.Name, other.Name)
	return nil
}

// shed takes from a creature what goes with its body: its own attacks, and the armour that it is wearing.
func shed(c *odd.Creature) (gone []odd.Item) {
	c.Items = slices.DeleteFunc(c.Items, func(i odd.Item) bool {
		if i.Natural || i.Armour > 0 {
			gone = append(gone, i)
		}
		return i.Natural || i.Armour > 0
	})
	return gone
}

// takeForm lends the user a copy of the target's body, until the Condition is lifted.
func takeForm(s *odd.Scene, u Use) error {
	s.Revert(u.By)
	own := u.By.Body
	u.By.Inhabit(u.Targets[0].Body)
	u.By.Armour = u.Targets[0].Protection()
	return s.Afflict(u.By, odd.Condition{Name: "transformed", Text: "In the form of " + u.Targets[0].Name + ".", Own: &own})
}

// shield puts the item's Condition on its user, facing the target.
func shield(s *odd.Scene, u Use) error {
	if u.Item.Condition == nil {
		return nil
	}
	k := *u.Item.Condition
	k.Source = u.Item.ID
	k.Other = u.Targets[0].ID
	return s.Afflict(u.By, k)
}

// takeIlls moves the target's afflictions to the user. Wards and borrowed shapes stay.
func takeIlls(s *odd.Scene, u Use) error {
	ill := func(k odd.Condition) bool {
		return k.Armour == 0 && k.Soak == 0 && k.Own == nil && k.Critical == nil && len(k.Wards) == 0 && !k.Steadfast && !k.Permanent
	}
	ills := slices.Clone(u.Targets[0].Conditions)
	s.Lift(u.Targets[0], ill)
	for _, k := range ills {
		if !ill(k) || u.By.ImmuneTo(k.HarmType()) {
			continue
		}
		if err := s.Afflict(u.By, k); err != nil {
			return err
		}
	}
	return nil
}

// curePoison ends the Conditions that are a poison's.
func curePoison(s *odd.Scene, u Use) error {
	s.Lift(u.Targets[0], func(k odd.Condition) bool { return k.HarmType() == odd.Poison })
	return nil
}

// blast catches the other targets in the flames of a victim who bursts.
func blast(s *odd.Scene, u Use, near odd.Creatures) error {
	u.Item.Weapon = false // the flames are not aimed
	for _, c := range near {
		if err := s.Apply(odd.Effect{Damage: "d6", Type: odd.Fire}, c, u.cause(), odd.Hand{}); err != nil {
			return err
		}
	}
	return nil
}
