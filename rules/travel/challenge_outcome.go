package travel

func (g *Guide) succeed(c *Challenge) {
	switch c.Kind {
	case OffCourse, Chase:
		g.today().Wasted = true
	case Guardian:
		g.today().Wasted = true
		g.moveOn()
	case Ruins:
		g.fortune().LootRuins()
	case AlienWonder:
		g.fortune().LootRuins()
		g.fortune().FindArcanum()
	case ShortCut:
		g.today().Speed = doubled("short cut")
	}
}

func (g *Guide) fail(c *Challenge) {
	switch c.Kind {
	case Danger:
		g.batter(c.Name)
	case OffCourse:
		g.today().Wasted = true
		g.Journey.Lost = daysLost
	case Ruins, AlienWonder:
		g.wakeGuardian()
	case Forces:
		g.challenge(Chase, g.entry(Chase).Trial)
	case Chase:
		g.today().Wasted = true
		g.ask(Caught, g.able(), g.entry(Caught).Dilemma)
	case Guardian:
		g.today().Wasted = true
		g.today().Halted = true
	case Supplies:
		g.goShort()
	case Injury:
		g.worsen()
	case Taxing:
		g.fortune().Exhaust()
	}
}
