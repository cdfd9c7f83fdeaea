package umpire

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/duration"
	"oddbot/rules/money"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// enter plays a place that the party has come to for the first time.
func (u *Umpire) enter(p place) error {
	if p.marked(entered) {
		return nil
	}
	p.mark(entered)
	if !u.inTown() {
		u.Game.Umpired.Outing.Places++
	}
	if slices.ContainsFunc(p.details, func(d detail) bool { return d.id == dangerID }) {
		u.Scene.Narrate("Something here is not safe. It would be wise to look before going on.")
	}
	inSight := slices.DeleteFunc(p.uncued(), func(s site.Secret) bool { return s.Foes == nil })
	return u.bringOut(p, inSight, "")
}

func (u *Umpire) placeChoices() (choices []Choice) {
	if u.visit() == nil {
		return nil
	}
	p := u.place(u.spot())
	for _, d := range p.details {
		switch {
		case !p.marked(d.examined()):
			choices = append(choices, Choice{Kind: Examine, Of: d.id, Label: d.Name, take: func() error { return u.examine(p, d) }})
			continue
		case d.Secret != "" && !p.marked(d.studied()):
			choices = append(choices, Choice{
				Kind: Examine, Of: d.id + " again", Label: d.Name + ", more closely", Note: "Takes 10 minutes", take: func() error { return u.study(p, d) },
			})
		}
		if d.Act != "" && !p.done(d) {
			choices = append(choices, Choice{Kind: Act, Of: d.id, Label: d.Act, take: func() error { return u.act(p, d) }})
		}
	}
	return choices
}

func (u *Umpire) examine(p place, d detail) error {
	p.mark(d.examined())
	u.Scene.Tell(Examined{Name: d.Name, Text: d.Text})
	for _, s := range p.waiting(d.Warns...) {
		if s.Hazard != nil && d.id != dangerID {
			u.Scene.Narrate("Now that you have seen the danger, you can keep clear of it.")
			break
		}
	}
	defer u.dwell()
	return u.setOff(p, d.Finds)
}

// Examined is what a closer look at one thing shows.
type Examined struct {
	odd.Public
	Name, Text string
}

// Did is one of the party doing what a place invites.
type Did struct {
	odd.Public
	Who, Deed string
}

func (u *Umpire) study(p place, d detail) error {
	p.mark(d.studied())
	u.Scene.Tell(Examined{Name: d.Name, Text: d.Secret})
	return u.Game.Loiter(u.Scene, p.spot, "", odd.Turn)
}

func (u *Umpire) act(p place, d detail) error {
	u.Scene.Tell(Did{Who: u.actor().Name, Deed: d.Act})
	switch {
	case d.Needs == site.AnArcanum && !u.carriesArcanum():
		u.Scene.Narrate("That would take an Arcanum, and you have none.")
	case d.Needs == site.NoKill && u.Game.Time < u.Game.Umpired.StainedUntil:
		u.Scene.Narrate("Nothing happens. You think of what you have killed this week.")
	default:
		return u.carryOut(p, d)
	}
	return nil
}

func (u *Umpire) carryOut(p place, d detail) error {
	p.mark(d.examined())
	p.mark(d.acted())
	u.read("", d.Done)
	return u.setOff(p, d.Brings)
}

func (u *Umpire) carriesArcanum() bool {
	carries := func(c *odd.Creature) bool { return slices.ContainsFunc(c.Items, odd.Item.IsArcanum) }
	return slices.ContainsFunc(u.party(), carries) || slices.ContainsFunc(u.Game.Stash.Items, odd.Item.IsArcanum)
}

// Search goes over a place: it takes time, blunders into what nobody has looked at, and finds what is hidden.
func (u *Umpire) Search(at site.Spot, by odd.Player) error {
	if err := u.Game.Search(u.Scene, at, by); err != nil {
		return err
	}
	if at != u.spot() || len(u.hands()) == 0 {
		return nil
	}
	// Whatever the search has drawn has yet to be met, and so does not stop it.
	if watchers := u.barring(); len(watchers) > 0 {
		u.turn(watchers, odd.Hostile)
		return nil
	}
	p := u.place(at)
	told := len(u.Scene.Events)
	u.dwell()
	if d, found := p.unheeded(); found {
		return u.blunder(p, d)
	}
	if err := u.setOff(p, p.findable()); err != nil {
		return err
	}
	if err := u.scavenge(p); err != nil {
		return err
	}
	if !slices.ContainsFunc(u.Scene.Events[told:], isFact) {
		u.Scene.Narrate("The search turns up nothing new.")
	}
	return nil
}

// blunder springs the danger that a detail would have warned of.
func (u *Umpire) blunder(p place, d detail) error {
	p.mark(d.examined())
	if d.id == dangerID {
		u.Scene.Narrate("You find the danger the hard way.")
	} else {
		u.Scene.Narrate("Too late, you wish that you had examined “%s”.", d.Name)
	}
	return u.setOff(p, d.Warns)
}

func isFact(e odd.Event) bool {
	_, public := e.(odd.Fact)
	return public
}

// findable names what a search turns up.
func (p place) findable() (cues []site.Cue) {
	for _, s := range p.uncued() {
		if s.Hazard == nil {
			cues = append(cues, s.Cue())
		}
	}
	for _, d := range p.details {
		cues = append(cues, d.Finds...)
	}
	return cues
}

// scavenge gives a written site that has no treasure at all a chance of some in each place.
func (u *Umpire) scavenge(p place) error {
	again := p.marked(searched)
	p.mark(searched)
	stocked := slices.ContainsFunc(p.visit.Site.Places, func(other site.Place) bool { return other.Coin > 0 || len(other.Loot) > 0 })
	if again || stocked || p.visit.Improvised || u.inTown() || u.luck("a find") < 5 {
		return nil
	}
	u.Scene.Narrate("Somebody hid their savings here, and never came back.")
	sum := money.Coin(dice.Formula("4d10").Roll(u.Scene).Total) * money.Shilling
	return u.Game.Earn(u.Scene, u.Game.TheStash().Purse(), sum)
}

// setOff brings out whatever some cues name. Creatures that are stirred up so are hostile, unless they have a manner.
func (u *Umpire) setOff(p place, cues []site.Cue) error {
	for _, l := range p.locks(cues...) {
		p.mark(unlocked(l))
	}
	return u.bringOut(p, p.waiting(cues...), odd.Hostile)
}

// bringOut springs the hazards, then brings on the creatures, opens the ways and hands over the treasure.
func (u *Umpire) bringOut(p place, secrets []site.Secret, usual odd.Manner) error {
	var treasure []site.Secret
	for _, s := range secrets {
		var err error
		switch {
		case s.Hazard != nil:
			err = u.spring(p, s)
		case s.Foes != nil:
			err = u.bringOn(p, s, usual)
		case s.Exit != nil:
			_, err = u.Game.BringOut(u.Scene, p.spot, s.Feature)
		default:
			treasure = append(treasure, s)
		}
		if err != nil {
			return err
		}
	}
	if len(treasure) == 0 {
		return nil
	}
	err := p.visit.HandOver(u.Scene, p.Key, treasure...)
	if slices.ContainsFunc(treasure, func(s site.Secret) bool { return s.Loot != nil && s.Loot.IsArcanum() }) {
		u.Scene.Narrate("You have found an Arcanum. Whoever takes it can try to identify its power.")
	}
	return err
}

func (u *Umpire) bringOn(p place, s site.Secret, usual odd.Manner) error {
	foes, err := u.Game.BringOut(u.Scene, p.spot, s.Feature)
	if err != nil || usual == "" {
		return err
	}
	for _, c := range foes {
		if c.Nature.Manner == "" {
			c.Nature.Manner = usual
		}
	}
	return u.meet(foes)
}

// spring lets a hazard fall, once, on whoever is in front, or on everyone if it has that reach.
func (u *Umpire) spring(p place, s site.Secret) error {
	victims := u.party()
	if s.Hazard.Reach == "" || s.Hazard.Reach == odd.Self {
		victims = odd.Creatures{u.actor()}
	}
	if len(u.hands()) == 0 {
		return nil
	}
	p.mark(s.Feature)
	u.Game.Umpired.Outing.Dangerous = !u.inTown()
	return u.Game.Spring(u.Scene, *s.Hazard, victims, 0)
}

// dwell works what harms the party for as long as it stays.
func (u *Umpire) dwell() {
	for _, c := range u.party().Where(duration.SuffersEachRound) {
		duration.BeginTurn(u.Scene, c)
	}
}

// release hands over what creatures guarded, once none stands in the way.
func (u *Umpire) release(p place) error {
	if u.Game.Fight.On() || len(u.barring()) > 0 || len(u.hands()) == 0 {
		return nil
	}
	for _, d := range p.details {
		if p.done(d) || d.Act == "" && p.marked(d.examined()) {
			if err := u.setOff(p, d.Guards); err != nil {
				return err
			}
		}
	}
	return nil
}

// stir sets off what waits for an Arcanum, when one is used.
func (u *Umpire) stir(used odd.Used) error {
	isIt := func(i odd.Item) bool { return i.IsArcanum() && i.Name == used.Item }
	if u.visit() == nil || !slices.ContainsFunc(u.party(), func(c *odd.Creature) bool { return slices.ContainsFunc(c.Items, isIt) }) {
		return nil
	}
	p := u.place(u.spot())
	for _, d := range p.details {
		if d.Needs == site.AnArcanum && !p.done(d) {
			return u.carryOut(p, d)
		}
	}
	return nil
}
