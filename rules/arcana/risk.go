package arcana

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
)

// Bend uses an Arcanum in a way that it was not made for. If the WIL Save fails, it does what it always does.
func (u Use) Bend(s *odd.Scene, purpose string, byHand int) error {
	if !u.Item.IsArcanum() {
		return check.Refuse("%s is not an Arcanum.", u.Item.Name)
	}
	if u.Item.Truth != nil || u.By.MustAct() != nil {
		return u.Play(s) // which says why not
	}
	s.Reveal(odd.Creatures{u.By})
	s.Narrate("%s bends %s: %s", u.By.Name, u.Item.Name, purpose)
	if s.Save(u.By, odd.WIL, byHand) {
		s.Narrate("It works.")
		return nil
	}
	if u.touchesOnlyItsUser() {
		done := s.Failed(u.By, odd.WIL, odd.Stake{Prize: odd.Bending})
		defer done()
	}
	s.Narrate("It does what it usually does instead.")
	return u.Misfire(s)
}

// touchesOnlyItsUser reports whether a Reroll could take back all that a use does.
func (u Use) touchesOnlyItsUser() bool {
	i := u.Item
	others := slices.ContainsFunc(u.Targets, func(c *odd.Creature) bool { return c != u.By }) || i.Reach == odd.Allies || i.Reach == odd.Enemies
	return !others && i.Summon == nil && i.Power == "" && i.Charges == 0 && !i.Consumable
}

// WentOff is an Arcanum that has got away from whoever was identifying it.
type WentOff struct {
	odd.Public
	Holder, Item odd.ID
	NeedsVictim  bool // whom the referee picks, for a Misfire
}

// Identify tries to learn an Arcanum's power. Either way it is known afterwards: on a failed Save, by going off.
func Identify(s *odd.Scene, u Use, byHand int) error {
	c := u.By
	item := c.Item(u.Item.ID)
	if item == nil || item.Truth == nil {
		return check.Refusal("That has already been identified.")
	} else if item.IsSealed() {
		return check.Refuse("The %s came from another table, and its power stayed there. It can be identified once it is brought back.", item.Name)
	}
	if err := c.MustAct(); err != nil {
		return err
	}
	looks := item.Name
	s.NarrateOf(c, "%s studies the %s.", c.Name, looks)
	passed := s.Save(c, odd.WIL, byHand)
	*item = *item.Truth
	item.ID = u.Item.ID
	if !c.IsFoe() {
		s.Meet(item.Name)
	}
	told := odd.Sentence("The %s is the %s.", looks, item.Name)
	told.Prose = item.Text
	s.TellOf(c, told)
	if passed {
		return nil
	}
	done := s.Failed(c, odd.WIL, odd.Stake{})
	defer done()
	u.Item = *item
	s.TellOf(c, WentOff{Holder: c.ID, Item: item.ID, NeedsVictim: NeedsTarget(u.Item)})
	if NeedsTarget(u.Item) {
		return nil
	}
	return u.Misfire(s)
}

// Misfire sets off an Arcanum that has got away from its user. The Save has been rolled, so it never refuses.
func (u Use) Misfire(s *odd.Scene) error {
	if u.Item.Reach == "" {
		u.Targets = u.Targets[:min(len(u.Targets), 1)]
	}
	aimed, err := u.aim(s)
	if err == nil && (len(aimed.Targets) > 0 || !NeedsTarget(u.Item)) {
		return aimed.fire(s)
	}
	s.NarrateOf(u.By, "%s stirs, and finds nothing to work on.", u.Item.Name)
	return nil
}
