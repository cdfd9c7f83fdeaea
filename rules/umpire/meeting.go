package umpire

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// Turned is creatures showing how they take to the party.
type Turned struct {
	odd.Public
	Who     string
	Several bool
	Manner  odd.Manner
}

// turn gives creatures a stance, and shows it.
func (u *Umpire) turn(cs odd.Creatures, m odd.Manner) {
	cs = cs.Where(func(c *odd.Creature) bool { return c.Stance.Manner != m })
	for _, c := range cs {
		c.Stance.Manner = m
	}
	if len(cs) > 0 && (m.Bars() || !u.inTown()) {
		u.Scene.Tell(Turned{Who: called(cs), Several: len(cs) > 1, Manner: m})
	}
}

// strangers is the creatures here whom the party has yet to meet.
func (u *Umpire) strangers() odd.Creatures {
	return u.others().Where(func(c *odd.Creature) bool { return c.Stance.Manner == "" })
}

// meet describes creatures, and settles how they take to the party: by their manner, or else by one reaction Save and their drives.
func (u *Umpire) meet(strangers odd.Creatures) error {
	if len(u.hands()) == 0 {
		return nil
	}
	var impressed *bool
	all := kinds(strangers.Able())
	for _, kind := range all {
		first := kind[0]
		u.describe(first, len(all) > 1)
		manner := first.Nature.Manner
		switch {
		case u.inTown():
			manner = cmp.Or(manner, odd.Friendly)
		case manner == "" && u.travellersManner(first) != "":
			manner = u.travellersManner(first)
		case manner == "" && u.Game.Fight.On():
			manner = odd.Hostile
		case manner == "":
			if impressed == nil {
				impressed = new(u.Scene.SaveTo("make a good impression", u.hands().Best(odd.WIL), odd.WIL, 0))
			}
			manner = bentOf(first).bad
			if *impressed {
				manner = bentOf(first).good
			}
		}
		u.turn(kind, manner)
	}
	return nil
}

// describe tells a creature's looks, under its name if others have come with it.
func (u *Umpire) describe(c *odd.Creature, amongOthers bool) {
	switch {
	case u.introduced():
	case amongOthers:
		u.read(c.Stem(), c.Notes)
	default:
		u.read("", c.Notes)
	}
}

// travellersManner is what a journey's own reaction roll made of a creature, if it had one.
func (u *Umpire) travellersManner(c *odd.Creature) odd.Manner {
	byRoll := []odd.Manner{2: odd.Hostile, odd.Hostile, odd.Wary, odd.Wary, odd.Aloof, odd.Aloof, odd.Aloof, odd.Friendly, odd.Friendly, odd.Trade, odd.Trade}
	for _, m := range u.Game.Travel.Meetings {
		if slices.Contains(m.Foes, c.ID) {
			return byRoll[min(max(m.ReactionRoll.Total, 0), len(byRoll)-1)]
		}
	}
	return ""
}

// introduced reports whether words were read out just before the last creatures appeared, which makes their looks needless.
func (u *Umpire) introduced() bool {
	events := u.Scene.Events
	for i, e := range slices.Backward(events) {
		if is[odd.Appeared](e) {
			return i > 0 && is[odd.ReadOut](events[i-1]) && events[i-1].(odd.ReadOut).Label == "" || u.Game.Travel.Journey != nil
		}
	}
	return false
}

func (u *Umpire) meetingChoices() (choices []Choice) {
	if watchers := u.barring(); len(watchers) > 0 {
		return u.dealings(watchers, "Talk")
	}
	for _, kind := range kinds(u.others()) {
		first := kind[0]
		switch {
		case !first.Stance.Spoken:
			label := words.Clip("Talk to "+first.Stem(), check.MaxName)
			choices = append(choices, Choice{Kind: Talk, Of: string(first.ID), Label: label, take: func() error { return u.chat(kind) }})
		case u.inTown():
		case first.Stance.Manner == odd.Friendly && !first.Stance.Tested && len(kind) == 1 && len(u.party()) < fullParty:
			label := words.Clip("Ask "+first.Name+" along", check.MaxName)
			choices = append(choices, Choice{Kind: Invite, Of: string(first.ID), Label: label, take: func() error { return u.invite(first) }})
		case first.Stance.Manner == odd.Trade && len(treasureIn(u.Game.Stash)) > 0:
			label := "Sell treasure for " + (worthOf(treasureIn(u.Game.Stash)) / 2).String() + " (half)"
			choices = append(choices, Choice{Kind: SellAll, Of: string(first.ID), Label: label, take: func() error { return u.sellAll(2) }})
		}
	}
	return choices
}

// dealings is the ways round creatures that stand in the party's way, short of blows. Each can be tried once.
func (u *Umpire) dealings(foes odd.Creatures, talk string) (choices []Choice) {
	if slices.ContainsFunc(foes, func(c *odd.Creature) bool { return !c.Stance.Spoken }) {
		choices = append(choices, Choice{Kind: Talk, Label: talk, take: func() error { return u.parley(foes) }})
	}
	gift, has := u.gift()
	if has && slices.ContainsFunc(foes, func(c *odd.Creature) bool { return !c.Stance.Tested }) {
		label := words.Clip("Bribe: "+gift.name, check.MaxName)
		choices = append(choices, Choice{Kind: Bribe, Of: gift.name, Label: label, take: func() error { return u.bribe(foes, gift) }})
	}
	return choices
}

// chat is talk with creatures that mean no harm.
func (u *Umpire) chat(kind odd.Creatures) error {
	for _, c := range kind {
		c.Stance.Spoken = true
	}
	first := kind[0]
	u.read(first.Stem(), first.Nature.Says)
	switch {
	case first.Stance.Manner == odd.Aloof && first.Nature.Says == "":
		u.Scene.Narrate("You get no answer from %s.", called(kind))
	case first.Stance.Manner == odd.Aloof:
	case u.inTown():
		u.gossip()
	default:
		u.pointTheWay(first)
	}
	return nil
}

// pointTheWay has a creature show the way to the nearest treasure.
func (u *Umpire) pointTheWay(c *odd.Creature) {
	if v := u.visit(); v != nil {
		rich := func(key site.Key) bool { return !v.HasSeen(key) && len(v.Treasure(key)) > 0 }
		path := v.Path(u.spot().Key, rich, func(site.Key) bool { return true })
		for _, w := range v.Ways(u.spot().Key) {
			if len(path) > 0 && w.Link().To == path[0] && w.Link().Site == "" {
				u.Scene.Narrate("%s points the way to something worth having (%s).", c.Name, w.Label)
				return
			}
		}
	}
	if c.Nature.Says == "" {
		u.Scene.Narrate("%s wishes you well, but knows nothing of use.", c.Name)
	}
}

// parley is a WIL Save to win over creatures that stand in the way. Failure brings an attack.
func (u *Umpire) parley(foes odd.Creatures) error {
	for _, c := range foes {
		c.Stance.Spoken = true
	}
	speaker := u.hands().Best(odd.WIL)
	u.Scene.Narrate("%s tries to calm %s.", speaker.Name, called(foes))
	mindless := !slices.ContainsFunc(foes, func(c *odd.Creature) bool { return !c.Nature.Fearless })
	if mindless && slices.ContainsFunc(foes, isHostile) {
		u.Scene.Narrate("There is no reasoning with that.")
	} else if u.Scene.SaveTo("win them over", speaker, odd.WIL, 0) {
		return u.winOver(foes)
	}
	return u.rebuffed(foes)
}

// rebuffed is the party having wasted its moment.
func (u *Umpire) rebuffed(foes odd.Creatures) error {
	u.turn(foes, odd.Hostile)
	if u.Game.Fight.On() {
		return u.foesTurn(nil)
	}
	return nil
}

func (u *Umpire) winOver(foes odd.Creatures) error {
	for _, kind := range kinds(foes) {
		first := kind[0]
		manner := odd.Aloof
		if reasons(first) && !isHostile(first) {
			manner = odd.Friendly
		}
		u.turn(kind, manner)
		u.read(first.Stem(), first.Nature.Says)
		for _, c := range kind {
			c.Stance.Spoken = true
			u.Scene.Release(c)
		}
	}
	if u.Game.Fight.On() {
		return u.Game.EndFight(u.Scene)
	}
	return nil
}

// bribePrice is what buys off any band.
const bribePrice = 10 * money.Shilling

// gift is a bribe that the party can afford.
type gift struct {
	name string
	pay  func() error
}

// gift is coin if the party has enough, or else the cheapest treasure that is worth as much.
func (u *Umpire) gift() (g gift, has bool) {
	if payer, found := u.payer(bribePrice); found {
		return gift{bribePrice.String(), func() error { return u.Game.Earn(u.Scene, payer.Purse(), -bribePrice) }}, true
	}
	worthy := slices.DeleteFunc(treasureIn(u.Game.Stash), func(i odd.Item) bool { return i.Worth < bribePrice })
	if len(worthy) == 0 {
		return g, false
	}
	item := slices.MinFunc(worthy, func(a, b odd.Item) int { return cmp.Compare(a.Worth, b.Worth) })
	return gift{item.Name, func() error { return u.Game.Drop(u.Scene, u.Game.TheStash(), item.ID, 1) }}, true
}

// bribe always works on creatures that have a use for it. Any others leave it with the party.
func (u *Umpire) bribe(foes odd.Creatures, g gift) error {
	for _, c := range foes {
		c.Stance.Tested = true
	}
	if !slices.ContainsFunc(foes, reasons) {
		u.Scene.Narrate("The bribe means nothing to %s, and you keep it.", called(foes))
		if !u.Game.Fight.On() {
			return nil
		}
		return u.rebuffed(foes)
	}
	if err := g.pay(); err != nil {
		return err
	}
	return u.winOver(foes)
}

// fullParty is the number from which nobody more will come along.
const fullParty = 6

func (u *Umpire) invite(c *odd.Creature) error {
	c.Stance.Tested = true
	asker := u.actor()
	switch {
	case !walks(c):
		u.Scene.Narrate("%s would dearly like to, but can’t leave this spot.", c.Name)
	case !u.Scene.SaveTo("persuade them", asker, odd.WIL, 0):
		u.Scene.Narrate("%s thinks better of it.", c.Name)
	default:
		u.Game.Assign(u.Scene, c, asker.Player)
		c.Career.Master = asker.ID
	}
	return nil
}
