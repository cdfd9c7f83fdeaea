package umpire

import (
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/duration"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// caught names the Condition that has a creature in the grip of a place, or is empty.
func caught(c *odd.Creature) string {
	for _, k := range c.Conditions {
		if k.Until == odd.UntilMoved && (k.Helpless || k.Pins) || k.Pins && k.Until != odd.UntilMakerFalls {
			return k.Name
		}
	}
	return ""
}

// allPinned reports whether there are characters here, and none of them is free to leave.
func (u *Umpire) allPinned() bool {
	characters := u.party().Where((*odd.Creature).IsCharacter)
	return len(characters) > 0 && !slices.ContainsFunc(characters, func(c *odd.Creature) bool { return c.PinnedBy() == "" })
}

func (u *Umpire) helpChoices() (choices []Choice) {
	free := u.hands().Where(func(c *odd.Creature) bool { return caught(c) == "" })
	for _, c := range u.party().Where(func(c *odd.Creature) bool { return caught(c) != "" }) {
		switch {
		case len(free) > 0:
			choices = append(choices, Choice{Kind: Help, Of: string(c.ID), Label: words.Clip("Help "+c.Name, check.MaxName), take: func() error {
				u.Scene.Narrate("%s hauls %s clear.", free[0].Name, c.Name)
				u.Scene.LiftNamed(c, caught(c))
				return nil
			}})
		case c.CanAct():
			label := words.Clip(c.Name+" struggles", check.MaxName)
			choices = append(choices, Choice{Kind: Help, Of: string(c.ID), Label: label, take: func() error { return u.struggle(c) }})
		}
	}
	return choices
}

// struggle is a Save to get free with nobody's help: STR against what hurts, and WIL against the rest. Failure costs a round, or hours.
func (u *Umpire) struggle(c *odd.Creature) error {
	ability := odd.WIL
	if duration.SuffersEachRound(c) {
		ability = odd.STR
	}
	switch {
	case u.Scene.SaveTo("get free", c, ability, 0):
		u.Scene.LiftNamed(c, caught(c))
	case ability == odd.STR || u.visit() == nil:
		u.dwell()
	default:
		return u.Game.Loiter(u.Scene, u.spot(), "", 8*odd.Hour)
	}
	return nil
}

// fate settles what becomes of a party of which nobody can act. With luck it is found in time, and otherwise it is lost.
func (u *Umpire) fate() error {
	g := u.Game
	victors := u.others().Where(isHostile)
	if g.Fight.On() {
		if err := g.EndFight(u.Scene); err != nil {
			return err
		}
	}
	if len(victors) == 0 && slices.ContainsFunc(u.party(), willComeRound) {
		u.Scene.Narrate("Half an hour goes by.")
		duration.Pass(u.Scene, odd.Hour/2)
		return nil
	}
	fallen := u.party()
	if u.luck("being found") < 5 && !u.inTown() {
		u.Scene.Narrate("Nobody comes.")
		for _, c := range fallen {
			u.Scene.Kill(c, causeOfFall(c))
		}
		return nil
	}
	return u.rescue(fallen, victors)
}

// willComeRound reports whether time alone would put a creature back on its feet.
func willComeRound(c *odd.Creature) bool {
	passes := func(k odd.Condition) bool {
		return k.Helpless && !k.Fatal && k.Becomes == "" && (k.Rounds > 0 || k.Save != "" && !k.Hourly || k.Minutes > 0 && k.Minutes <= odd.Hour)
	}
	return c.Plight() == odd.Helpless && c.Hold() == "" && slices.ContainsFunc(c.Conditions, passes)
}

func causeOfFall(c *odd.Creature) string {
	if c.Critical != nil && c.Critical.Cause != "" {
		return c.Critical.Cause
	}
	return "left " + string(c.Plight()) + ", with nobody to help"
}

// rescue has strangers bring the fallen round, for the treasure that they were carrying.
func (u *Umpire) rescue(fallen, victors odd.Creatures) error {
	g := u.Game
	u.Scene.Narrate("Scavengers find you still breathing, and drag you to safety. They pay themselves out of your treasure.")
	for _, item := range treasureIn(g.Stash) {
		if err := g.Drop(u.Scene, g.TheStash(), item.ID, 0); err != nil {
			return err
		}
	}
	for _, c := range fallen {
		u.Scene.FullRest(c)
		u.Scene.Lift(c, func(k odd.Condition) bool { return k.Helpless })
	}
	duration.PassElsewhere(u.Scene, odd.Week)
	if g.Explored.Afield() {
		return u.comeHome()
	}
	return g.RemoveFoes(u.Scene, victors)
}

// mourn ends an expedition that no character has lived through, so that the next one starts from home.
func (u *Umpire) mourn() error {
	lives := func(c *odd.Creature) bool { return c.IsCharacter() && c.InPlay() && !c.Away }
	if slices.ContainsFunc(u.Game.Creatures, lives) {
		return nil
	}
	if u.Game.Fight.On() {
		if err := u.Game.EndFight(u.Scene); err != nil {
			return err
		}
	}
	if !u.Game.Explored.Afield() {
		return u.Game.RemoveFoes(u.Scene, u.enemies())
	}
	u.Scene.Narrate("No explorer comes back. In %s, there are always more.", Home)
	u.Game.Umpired.Outing.Places = 0
	return u.comeHome()
}
