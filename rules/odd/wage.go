package odd

// Wage is what a hireling is paid. The first day is paid on hiring, and each later one as it begins.
type Wage struct {
	Daily  Coin    `json:"daily,omitempty"`
	Worked Minutes `json:"worked,omitempty"` // of the day that was last charged for
	Owed   Coin    `json:"owed,omitempty"`
}

// CoinChanged is money gained or spent.
type CoinChanged struct {
	Public
	Who     string
	By, Has Coin
}

// payWage charges a hireling's master for the days that have begun. What the master cannot pay is owed.
func (s *Scene) payWage(c *Creature, span Minutes) {
	wage := &c.Wage
	if wage.Daily == 0 || c.Kind != Hireling || !c.Present() {
		return
	}
	wage.Worked += span
	days := wage.Worked / Day
	if days == 0 {
		return
	}
	wage.Worked %= Day
	wage.Owed = min(wage.Owed+Coin(days)*wage.Daily, MaxCoin)
	if master := s.Creatures.Find(c.Career.Master); master != nil && master.InPlay() && master.Coin > 0 {
		paid := min(master.Coin, wage.Owed)
		master.Coin -= paid
		wage.Owed -= paid
		s.Narrate("%s pays %s %s in wages, and has %s.", master.Name, c.Name, paid, master.Coin)
	}
	if wage.Owed > 0 {
		s.Narrate("%s is owed %s in wages, and may not stay.", c.Name, wage.Owed)
	}
}
