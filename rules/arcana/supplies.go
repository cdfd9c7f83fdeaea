package arcana

import (
	"oddbot/rules/duration"
	"oddbot/rules/odd"
)

// exhausted is true of an item whose name says that it has nothing left.
func exhausted(i odd.Item) bool {
	t, counted := i.Tally()
	return counted && t.Left == 0
}

// usedUp reports whether one use is the end of the item.
func usedUp(i odd.Item) bool {
	_, counted := i.Tally()
	return !counted && (i.Consumable || i.IsTorch())
}

// runDown follows a use: it lights a torch, and counts down the number in an item's name.
// Of several alike, one is opened. What is out of charges stays, and what is out of uses is gone.
func (u Use) runDown(s *odd.Scene) error {
	if u.Item.IsTorch() {
		if err := s.Afflict(u.By, duration.Torchlight); err != nil {
			return err
		}
	}
	t, counted := u.Item.Tally()
	held := u.By.Item(u.Item.ID)
	if !counted || held == nil || t.Left == 0 {
		return nil
	}
	t.Left--
	if t.Left == 0 && t.Unit != "charge" && !held.IsArcanum() {
		s.NarrateOf(u.By, "That was the last of it.")
		_, err := u.By.Take(held.ID, 1)
		return err
	}
	if !u.By.IsFoe() {
		s.Narrate("That leaves %s.", t.Name())
	}
	if held.Number() == 1 {
		held.Name = t.Name()
		return nil
	}
	opened, err := u.By.Take(held.ID, 1)
	if err != nil {
		return err
	}
	opened.Name = t.Name()
	return u.By.Add(opened)
}
