package odd

import "slices"

// KeepRollsOvernight holds this action's failed Saves open through a rest that follows at once, before anyone could
// have spent a Reroll. Call done after the rest. A Save that the rest has already undone, by healing, lapses as usual.
func (s *Scene) KeepRollsOvernight() (done func()) {
	s.CloseRolls(s.lapsed)
	return func() {
		for i := range s.OpenRolls {
			open := &s.OpenRolls[i]
			c := s.Creatures.Find(open.Subject)
			if c == nil || !slices.Contains(s.opened, open.ID) || open.Before.HP != open.After.HP || open.After.Critical != nil {
				continue
			}
			open.When = s.Time
			open.Before.HP = c.HP
			open.After.HP = c.HP
		}
	}
}
