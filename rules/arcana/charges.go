package arcana

import "oddbot/rules/odd"

// charged is the item as it lies in its user's bag, if it has charges.
func (u Use) charged() *odd.Item {
	held := u.By.Item(u.Item.ID)
	if held == nil || held.Charges == 0 {
		return nil
	}
	return held
}

// refills reports whether the use fills the item instead of emptying it.
func (u Use) refills() bool {
	return u.charged() != nil && u.Item.Recharge == 0 && len(u.Targets) == 0 && NeedsTarget(u.Item)
}

func (u Use) refill(s *odd.Scene) {
	held := u.charged()
	held.Spent = 0
	s.Narrate("%s fills the %s, which now holds %d.", u.By.Name, held.Name, held.Charges)
}

// wait is how long an item that fills by itself has yet to take. It is 0 or less once that time has passed.
func wait(item *odd.Item, now odd.Minutes) odd.Minutes {
	if now < item.UsedAt { // by another table's clock
		return 0
	}
	return item.UsedAt + item.Recharge - now
}

func (u Use) checkCharge(s *odd.Scene) error {
	held := u.charged()
	switch {
	case exhausted(u.Item):
		return s.Forbid(odd.NoRemedy, "%s has nothing left in it.", u.Item.Name)
	case held == nil || held.Spent < held.Charges || u.refills():
		return nil
	case held.Recharge == 0 && !NeedsTarget(u.Item):
		return s.Forbid(odd.NoRemedy, "The %s has no charges left.", held.Name)
	case held.Recharge == 0:
		return s.Forbid(odd.NoRemedy, "The %s is empty. Use it with no target to fill it, which takes an action.", held.Name)
	case wait(held, s.Time) > 0:
		return s.Forbid(odd.NoRemedy, "The %s can't be used again for %d minutes.", held.Name, wait(held, s.Time))
	}
	return nil
}

func (u Use) spendCharge(s *odd.Scene) {
	held := u.charged()
	if held == nil {
		return
	}
	if held.Recharge > 0 && wait(held, s.Time) <= 0 {
		held.Spent = 0
	}
	held.Spent = min(held.Spent+1, held.Charges)
	held.UsedAt = s.Time
}

// Charged reports whether an item has a use left in it now. One without charges always has.
func Charged(item odd.Item, now odd.Minutes) bool {
	if exhausted(item) {
		return false
	}
	return item.Charges == 0 || item.Spent < item.Charges || item.Recharge > 0 && wait(&item, now) <= 0
}
