package umpire

import (
	"slices"

	"oddbot/rules"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// enemies is the hostile foes who can act, wherever they are.
func (u *Umpire) enemies() odd.Creatures { return u.Game.Foes().Able().Where(isHostile) }

// beginFight starts a fight with one side's turn, or with none by a DEX Save.
func (u *Umpire) beginFight(first fight.Side) error {
	u.Game.Umpired.Outing.Dangerous = true
	opening := rules.Opening{First: first}
	if first == "" {
		opening.Leader = u.hands().Best(odd.DEX)
	}
	return u.Game.StartFight(u.Scene, opening)
}

// conduct takes a fight as far as it goes without the players: it begins it, plays the foes' turn, or ends it.
func (u *Umpire) conduct() error {
	g := u.Game
	switch {
	case !g.Fight.On():
		if slices.ContainsFunc(u.others(), isHostile) && len(u.hands()) > 0 {
			return u.beginFight("")
		}
	case len(u.enemies()) == 0:
		if len(g.Foes())+len(fight.Fallen(&g.World)) > 0 { // a fight with no foes at all is the players' own affair
			return g.EndFight(u.Scene)
		}
	case len(u.hands()) == 0 && slices.ContainsFunc(g.Creatures, hasFled):
		return u.getAway(nil, false)
	case len(u.hands()) > 0 && len(g.Awaited()) == 0:
		return u.foesTurn(nil)
	}
	return nil
}

func hasFled(c *odd.Creature) bool { return c.Fled && !c.IsFoe() && c.InPlay() && !c.Away }

// foesTurn has every hostile foe attack some of the party, or with nobody named whoever is near.
func (u *Umpire) foesTurn(targets odd.Creatures) error {
	return u.Game.Volley(u.Scene, rules.Volley{Foes: u.enemies(), Targets: targets})
}

// provoke turns on the party a foe that it has struck, with its band. The party has had the first blow.
func (u *Umpire) provoke(attacker, target string) error {
	g := u.Game
	by := named(g.Party(), attacker)
	struck := named(g.Creatures.InSight().Where((*odd.Creature).IsFoe), target)
	if by == nil || struck == nil {
		return nil
	}
	u.turn(g.Foes().Able().Where(func(c *odd.Creature) bool { return c.Band == struck.Band }), odd.Hostile)
	if g.Fight.On() || len(u.enemies()) == 0 {
		return nil
	}
	if err := u.beginFight(fight.Party); err != nil {
		return err
	}
	g.Fight.Spend(u.Scene, by, "attack")
	return nil
}

func named(cs odd.Creatures, name string) *odd.Creature {
	if i := slices.IndexFunc(cs, func(c *odd.Creature) bool { return c.Name == name }); i >= 0 {
		return cs[i]
	}
	return nil
}

func (u *Umpire) fightChoices() []Choice {
	foes := u.others().Where(isHostile)
	if len(foes) == 0 || len(u.Game.Awaited()) == 0 {
		return nil
	}
	choices := u.dealings(foes, "Parley")
	if len(u.runners()) > 0 {
		choices = append(choices, Choice{Kind: Run, Label: "Run for it", take: func() error { return u.runTo(nil) }})
	}
	return choices
}

// runners is those who are free to run.
func (u *Umpire) runners() odd.Creatures {
	return u.hands().Where(func(c *odd.Creature) bool { return c.Hold() == "" && c.PinnedBy() == "" })
}

// runTo is the whole party fleeing by a move, or with none towards the way out.
// Those who fail a DEX Save are attacked as they go, and may be chased.
func (u *Umpire) runTo(m *site.Move) error {
	told := len(u.Scene.Events)
	slow := u.runners().Where(func(c *odd.Creature) bool { return !u.Scene.SaveTo("get away", c, odd.DEX, 0) })
	if len(slow) > 0 {
		if err := u.foesTurn(slow); err != nil || len(u.runners()) == 0 {
			return err
		}
	}
	hunters := u.others().Where(isHostile)
	chased := len(slow) > 0 && len(hunters.Where(pursues)) == len(u.others()) && u.luck("shaking off pursuit") <= 3
	if !chased { // no more turns follow
		u.unsay(told, is[fight.TurnBegan])
	}
	return u.getAway(m, chased)
}

// getAway takes the party out of a fight. It carries its fallen, but whoever a foe holds is lost.
func (u *Umpire) getAway(m *site.Move, chased bool) error {
	g := u.Game
	foes := u.others()
	if m == nil {
		m = u.retreat()
	}
	if chased && m != nil {
		u.Scene.Narrate("You run, with %s close behind.", called(foes))
		m.Pursued = true
		return g.Move(u.Scene, u.Shelf, *m)
	}
	u.Scene.Narrate("You get away.")
	for _, c := range u.party().Where(func(c *odd.Creature) bool { return c.HoldBy(foes) != "" }) {
		u.Scene.Kill(c, "left behind, "+c.HoldBy(foes))
	}
	if err := g.EndFight(u.Scene); err != nil {
		return err
	}
	switch {
	case m != nil:
		u.Scene.Overruled = true // those who have got clear are past what pinned them
		return g.Move(u.Scene, u.Shelf, *m)
	case u.visit() != nil && !u.inTown() && !u.visit().Improvised:
		return u.comeHome()
	}
	return g.RemoveFoes(u.Scene, foes)
}

// retreat is the move towards the way out, or else back the way that the party came. It is nil if there is neither.
func (u *Umpire) retreat() *site.Move {
	v := u.visit()
	if v == nil {
		return nil
	}
	if path := u.wayOut(); len(path) > 0 {
		return &site.Move{From: u.spot(), To: path[0]}
	}
	m, found := u.Game.Explored.Back(&u.Game.World, u.spot(), nil)
	if !found || u.spot().Key == v.Site.Places[0].Key {
		return nil
	}
	return &m
}
