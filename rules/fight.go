package rules

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// Settle is what follows every action: Arcana take their course, a split party keeps a main group, morale falls
// due, the party's turn may be done, and Rerolls are offered.
func (g *Game) Settle(s *odd.Scene) {
	g.settleArcana(s)
	g.Explored.Rally(&g.World)
	g.Fight.WatchMorale(s)
	g.Fight.WatchTurn(s, g.Awaited())
	s.OfferRerolls()
}

// Fighting reports whether a fight is on, and not yet won.
func (g *Game) Fighting() bool {
	won := len(g.Foes().Able()) == 0 && len(fight.Fallen(&g.World)) > 0
	return g.Fight.On() && !won
}

// Opening is how a fight begins: with a side that clearly goes first, or else with a DEX Save.
type Opening struct {
	First      fight.Side
	Leader     *odd.Creature // who Saves, if not the best DEX
	SaveRolled int
}

// StartFight begins a fight. If no foe is in sight, the hidden ones spring out.
func (g *Game) StartFight(s *odd.Scene, o Opening) error {
	if g.Fight.On() {
		return odd.CarryOnFight.Refuse("A fight is already going on.")
	}
	fight.ClearFallen(s)
	if len(g.Foes()) == 0 {
		s.Reveal(g.Creatures)
	}
	if o.First != "" {
		g.Fight.Begin(s, o.First)
		return nil
	}
	leader, err := g.leader(s, o.Leader, odd.DEX)
	if err != nil {
		return err
	}
	if s.SaveTo("go first", leader, odd.DEX, o.SaveRolled) {
		g.Fight.Begin(s, fight.Party)
		return nil
	}
	g.Fight.Begin(s, fight.Foes)
	done := s.Failed(leader, odd.DEX, odd.Stake{Prize: odd.FirstTurn})
	done()
	return nil
}

// NextTurn hands the turn to the other side.
func (g *Game) NextTurn(s *odd.Scene) error { return g.Fight.Next(s) }

// EndFight stops the fight, and reports how the party stands.
func (g *Game) EndFight(s *odd.Scene) error {
	if err := g.Fight.End(s); err != nil {
		return err
	}
	s.Summarise(g.Party().Where(isHurt)...)
	for _, c := range g.Creatures {
		if c.Kind == odd.Summoned && c.InPlay() {
			s.Whisper(StillSummoned{ID: c.ID, Who: c.Name, Lore: c.Nature.Lore})
		}
	}
	return nil
}

// StillSummoned is a creature that has outlasted the fight. How long it stays is the referee's call.
type StillSummoned struct {
	odd.Private
	ID        odd.ID
	Who, Lore string
}

// Flee has each runner Save to get clear of pursuers. Of several, those who cannot act are passed over.
func (g *Game) Flee(s *odd.Scene, runners odd.Creatures, byHand int) error {
	able := runners.Able()
	if len(able) > 0 {
		runners = able
	}
	if err := (odd.Hand{Save: byHand}).MustServe(runners); err != nil {
		return err
	}
	for _, c := range runners {
		if err := c.MustAct(); err != nil {
			return err
		}
		hold := cmp.Or(c.Hold(), c.PinnedBy())
		if hold != "" {
			if err := s.Forbid(odd.GetFree, "%s is %s, and has to get free before fleeing.", c.Name, hold); err != nil {
				return err
			}
		}
	}
	for _, c := range runners {
		g.spend(s, c, "flee")
		g.Fight.Flee(s, c, byHand)
	}
	return nil
}

// Morale rolls for the band of a creature, or with none named for the foes.
func (g *Game) Morale(s *odd.Scene, member *odd.Creature, byHand int) error {
	if member != nil {
		return g.Fight.Morale(s, member, byHand)
	}
	foes := g.Foes().Able()
	if len(foes) == 0 {
		return check.Refusal("No foe is standing. To check the hirelings’ morale, name one of them.")
	}
	return g.Fight.Morale(s, foes[0], byHand)
}

// Volley is the foes' attacks in one turn.
type Volley struct {
	Foes    odd.Creatures // all of them, if empty
	Targets odd.Creatures // if empty, the attacks are spread over whoever is near
	Mode    odd.Mode
}

// Mercy is the foes' turn leaving none of the party standing.
type Mercy struct{ odd.Public }

// PlanVolley is whom each foe would attack. A foe keeps to its own place.
func (g *Game) PlanVolley(v Volley) []fight.Order {
	foes, aim := v.Foes, g.prey
	if len(foes) == 0 {
		foes = g.Foes()
	}
	if len(v.Targets) > 0 {
		aim = func(foe *odd.Creature) odd.Creatures { return g.Near(foe, v.Targets) }
	}
	return fight.Plan(foes, aim)
}

func (g *Game) prey(foe *odd.Creature) odd.Creatures { return fight.Targets(g.Near(foe, g.Party())) }

// Volley plays the foes' turn, and hands the turn back if anyone is left to take it.
func (g *Game) Volley(s *odd.Scene, v Volley) error {
	if !g.Fight.On() || g.Fight.Acting() == fight.Party {
		if err := g.Fight.Next(s); err != nil {
			return err
		}
	}
	orders := g.PlanVolley(v)
	anyTarget := slices.ContainsFunc(orders, func(o fight.Order) bool { return len(o.Targets) > 0 })
	if !anyTarget && len(g.Party().Able()) > 0 {
		s.Narrate("The foes have nobody in reach.")
	}
	if err := fight.Volley(s, orders, v.Mode, g.prey); err != nil {
		return err
	}
	if len(g.Party().Able()) == 0 {
		s.Tell(Mercy{})
		return nil
	}
	return g.Fight.Next(s)
}
