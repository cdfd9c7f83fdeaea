// Package duration is what rounds and the clock do to creatures: Conditions work and run out, clocks ring and wages fall due.
package duration

import (
	"slices"

	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Pass moves the clock on, with all that time does to Conditions and to the untended.
func Pass(s *odd.Scene, span odd.Minutes) {
	from := s.Time
	s.Time += span
	ringClocks(s)
	for _, c := range s.Creatures {
		age(s, c, from)
		k := c.Critical
		if k != nil && !c.IsFoe() && !k.Tended && !k.Asked && s.Time >= k.Since+odd.Hour {
			k.Asked = true
			s.Whisper(odd.HourPassed{ID: c.ID, Who: c.Name})
		}
	}
}

// PassElsewhere is Pass for time that is spent far from here, as on a journey. It leaves behind what clings to a place.
func PassElsewhere(s *odd.Scene, span odd.Minutes) {
	for _, c := range s.Creatures {
		s.Lift(c, func(k odd.Condition) bool { return k.Until == odd.UntilGone || k.Until == odd.UntilMoved })
	}
	Pass(s, span)
}

// Moved ends what lasts only while creatures stay where they are.
func Moved(s *odd.Scene, movers odd.Creatures) {
	for _, c := range movers {
		s.Lift(c, func(k odd.Condition) bool { return k.Until == odd.UntilMoved })
	}
}

// age works the time since from on a creature.
func age(s *odd.Scene, c *odd.Creature, from odd.Minutes) {
	span := s.Time - from
	payWage(s, c, span)
	for _, k := range slices.Clone(c.Conditions) {
		lasted, over := lastsOf(k, span, from)
		if k.Hourly {
			workHours(s, c, k, int((intoHour(k, from)+lasted)/odd.Hour))
		}
		if over || lastsOnlyRounds(k) {
			runOut(s, c, k)
		} else if held := find(c, k.Name); held != nil && k.Minutes > 0 {
			held.Minutes -= span
		}
	}
}

// lastsOf is how much of a span the Condition lasts, and whether that is the end of it.
func lastsOf(k odd.Condition, span, from odd.Minutes) (lasted odd.Minutes, over bool) {
	left := span + 1
	if k.Minutes > 0 {
		left = min(left, k.Minutes)
	}
	if k.Until == odd.UntilNightEnd {
		left = min(left, odd.Day-(from+odd.Dawn)%odd.Day)
	}
	return min(left, span), left <= span
}

// intoHour is how far the Condition is through its hour. One of a set length keeps its own, and its last ends with it.
func intoHour(k odd.Condition, now odd.Minutes) odd.Minutes {
	if k.Minutes > 0 {
		return (odd.Hour - k.Minutes%odd.Hour) % odd.Hour
	}
	return now % odd.Hour
}

// hoursTold is how many hours of one wait are reported in full. Of the rest, only the last is, and any that changes things.
const hoursTold = 12

func workHours(s *odd.Scene, c *odd.Creature, k odd.Condition, hours int) {
	untold := 0
	for hour := 1; hour <= hours && rolls(k) && c.Has(k.Name); hour++ {
		told := len(s.Events)
		plight := c.Plight()
		work(s, c, k)
		if hour > hoursTold && hour < hours && c.Has(k.Name) && c.Plight() == plight {
			s.Events = s.Events[:told]
			untold++
		}
	}
	if untold > 0 {
		s.NarrateOf(c, "That includes %s, rolled but not shown.", words.Count(untold, "more hour"))
	}
}

// payWage charges a hireling's master for the days that have begun. What the master cannot pay is owed.
func payWage(s *odd.Scene, c *odd.Creature, span odd.Minutes) {
	wage := &c.Wage
	if wage.Daily == 0 || c.Kind != odd.Hireling || !c.Present() {
		return
	}
	wage.Worked += span
	days := wage.Worked / odd.Day
	if days == 0 {
		return
	}
	wage.Worked %= odd.Day
	wage.Owed = min(wage.Owed+money.Coin(days)*wage.Daily, money.Max)
	master := s.Creatures.Find(c.Career.Master)
	if master != nil && master.InPlay() && master.Coin > 0 {
		paid := min(master.Coin, wage.Owed)
		master.Coin -= paid
		wage.Owed -= paid
		s.Narrate("%s pays %s %s in wages, and has %s.", master.Name, c.Name, paid, master.Coin)
	}
	if wage.Owed > 0 {
		s.Narrate("%s is owed %s in wages, and may not stay.", c.Name, wage.Owed)
	}
}
