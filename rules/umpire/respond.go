package umpire

import (
	"slices"

	"oddbot/rules"
	"oddbot/rules/arcana"
	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// maxSteps bounds what one action can set going. It is far more than any does.
const maxSteps = 20

// Respond is the referee's part after any action: it answers what has happened, until it is the players' move again.
func (u *Umpire) Respond() error {
	if !slices.ContainsFunc(u.Scene.Events, isFact) {
		return nil
	}
	u.noteByHand()
	for range maxSteps {
		u.Game.Settle(u.Scene)
		if u.answered == len(u.Scene.Events) {
			break
		}
		for _, step := range []func() error{u.answerEvents, u.playPlace, u.greet, u.conduct} {
			told := len(u.Scene.Events)
			if err := step(); err != nil {
				return err
			}
			if len(u.Scene.Events) > told {
				break
			}
		}
	}
	u.unsay(0, isSettled)
	return nil
}

// noteByHand makes way for a player who does the referee's part: their foes wait for them, and their fight is with all.
func (u *Umpire) noteByHand() {
	for _, e := range u.Scene.Events {
		added, ok := e.(rules.FoesAdded)
		for _, c := range added.Foes {
			if ok && !u.Game.Fight.On() {
				c.Stance.Manner = odd.Wary
			}
		}
	}
	if u.Game.Fight.Turns == 1 && len(u.enemies()) == 0 && slices.ContainsFunc(u.Scene.Events, is[fight.TurnBegan]) {
		for _, c := range u.Game.Foes() {
			c.Stance.Manner = odd.Hostile
		}
	}
}

func (u *Umpire) answerEvents() error {
	for end := len(u.Scene.Events); u.answered < end; {
		u.answered++
		if err := u.answer(u.Scene.Events[u.answered-1]); err != nil {
			return err
		}
	}
	return nil
}

// answer makes the call that an event leaves to the referee.
func (u *Umpire) answer(e odd.Event) error {
	g := u.Game
	switch e := e.(type) {
	case odd.Attacked:
		return u.provoke(e.Who, e.Target)
	case odd.Landed:
		return u.provoke(e.Who, e.Target)
	case odd.Used:
		return u.answerUse(e)
	case fight.MoraleDue:
		if c := g.Creatures.Find(e.Member); c != nil && c.CanAct() {
			return g.Morale(u.Scene, c, 0)
		}
	case arcana.WentOff:
		return u.answerMisfire(e)
	case odd.Shrugged:
		u.Scene.Narrate("Ordinary weapons do nothing to %s.", e.Who)
	case odd.HourPassed:
		if c := g.Creatures.Find(e.ID); c != nil && c.Critical != nil && !c.Critical.Tended {
			return g.Succumb(u.Scene, c)
		}
	case odd.Fell:
		return u.answerFall(e)
	case rules.Resting:
		u.answerRest(e)
	}
	return nil
}

func (u *Umpire) answerUse(e odd.Used) error {
	for _, target := range e.Targets {
		if err := u.provoke(e.Who, target); err != nil {
			return err
		}
	}
	return u.stir(e)
}

// answerMisfire has an Arcanum go off at anyone near, by chance.
func (u *Umpire) answerMisfire(e arcana.WentOff) error {
	g := u.Game
	holder := g.Creatures.Find(e.Holder)
	if !e.NeedsVictim || holder == nil || holder.Item(e.Item) == nil {
		return nil
	}
	e.NeedsVictim = false
	u.Scene.Events[u.answered-1] = e
	victim := dice.Pick(u.Scene, g.Near(holder, append(g.Party(), g.Foes()...)))
	return g.Misfire(u.Scene, arcana.Use{By: holder, Item: *holder.Item(e.Item), Targets: odd.Creatures{victim}})
}

func (u *Umpire) answerFall(e odd.Fell) error {
	c := u.Game.Creatures.Find(e.ID)
	switch {
	case c == nil:
	case c.IsFoe():
		u.Game.Umpired.StainedUntil = u.Game.Time + odd.Week
	case c.IsCharacter() && c.Dead():
		return u.mourn()
	}
	return nil
}

func (u *Umpire) answerRest(e rules.Resting) {
	switch {
	case u.visit() == nil:
	case e.Full && u.inTown():
		u.settleWages()
		u.gossip()
	case len(u.barring()) > 0:
		u.turn(u.barring(), odd.Hostile)
	default:
		u.Game.Explored.Check(u.Scene, u.spot())
	}
}

func (u *Umpire) playPlace() error {
	v := u.visit()
	if v == nil || len(u.party()) == 0 {
		return nil
	}
	e := u.Game.Explored.Expedition
	if len(v.Site.Encounters)+len(e.Wanderers.Encounters) == 0 && !v.Improvised && !u.inTown() {
		e.Wanderers = u.Shelf.NewSite().Wanderers // a site that lists none borrows some
	}
	p := u.place(u.spot())
	if err := u.enter(p); err != nil || len(u.strangers()) > 0 {
		return err
	}
	return u.release(p)
}

func (u *Umpire) greet() error { return u.meet(u.strangers()) }

// isSettled is true of the events that only ask a referee for a call, which the umpire has made.
func isSettled(e odd.Event) bool {
	switch e.(type) {
	case fight.MoraleDue, fight.AllActed, rules.Lingers, odd.Shrugged, odd.HourPassed, duration.Became, site.LeftHidden, site.LeftBehind:
		return true
	case odd.MayReroll: // each settling offers them again
		return true
	}
	return false
}

// unsay takes back the telling of some events, from an index on.
func (u *Umpire) unsay(from int, needless func(odd.Event) bool) {
	u.Scene.Events = append(u.Scene.Events[:from], slices.DeleteFunc(u.Scene.Events[from:], needless)...)
}

func is[E odd.Event](e odd.Event) bool {
	_, ok := e.(E)
	return ok
}
