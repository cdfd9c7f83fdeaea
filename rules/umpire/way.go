package umpire

import (
	"slices"
	"strconv"

	"oddbot/rules/check"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

func unlocked(l site.Link) site.Feature { return site.OfPlace("unlocked " + string(l.To)) }
func rattled(l site.Link) site.Feature  { return site.OfPlace("rattled " + string(l.To)) }

// Go takes the party on, if no lock, danger or creature stops it. In a fight, to go is to run.
func (u *Umpire) Go(m site.Move) error {
	if err := u.Game.MustOccupy(m.From, m.Who...); err != nil {
		return err
	}
	if m.From != u.spot() || len(u.hands()) == 0 || u.allPinned() {
		return u.Game.Move(u.Scene, u.Shelf, m)
	}
	p := u.place(m.From)
	if m.Way != nil && !u.opens(p, *m.Way) {
		return nil
	}
	if u.Game.Fight.On() && m.Who == nil && len(u.barring()) > 0 {
		return u.runTo(&m)
	}
	if !u.retreats(p, m) {
		through, err := u.pushOn(p, m)
		if !through {
			return err
		}
	}
	if m.Way != nil && m.Way.Link().Site == Home && m.Who == nil {
		return u.comeHome()
	}
	return u.Game.Move(u.Scene, u.Shelf, m)
}

// retreats reports whether a move goes back the way that the party came.
func (u *Umpire) retreats(p place, m site.Move) bool {
	e := u.Game.Explored.Expedition
	if m.Way != nil && m.Way.Link().Site != "" {
		return p.visit.Walks(m.Way.Link()) || e.Before.Visit != "" && e.Before.Visit != p.spot.Visit
	}
	return e.Before == site.Spot{Visit: p.spot.Visit, Key: destination(m)}
}

func destination(m site.Move) site.Key {
	if m.Way != nil {
		return m.Way.Link().To
	}
	return m.To
}

// pushOn is what it costs to cross a place: slipping past whoever bars it, and blundering into what nobody looked at.
func (u *Umpire) pushOn(p place, m site.Move) (through bool, err error) {
	if watchers := u.barring(); len(watchers) > 0 {
		u.Scene.Narrate("You try to slip past %s.", called(watchers))
		if !u.Scene.SaveTo("get by", u.actor(), odd.DEX, 0) {
			u.turn(watchers, odd.Hostile)
			return false, u.beginFight(fight.Foes)
		}
		return true, nil
	}
	p.details = slices.DeleteFunc(slices.Clone(p.details), func(d detail) bool { return p.isAnotherWay(d, m) })
	if d, found := p.unheeded(); found {
		defer u.Scene.Narrate("You get no further for now.")
		return false, u.blunder(p, d)
	}
	return true, nil
}

// isAnotherWay reports whether a detail is one of the exits, and not the one that a move takes.
func (p place) isAnotherWay(d detail, m site.Move) bool {
	named := slices.DeleteFunc(p.visit.Exits(p.Key), func(l site.Link) bool { return words.Fold(l.Via) != words.Fold(d.Name) })
	return len(named) > 0 && !slices.ContainsFunc(named, func(l site.Link) bool { return l.To == destination(m) })
}

// opens tries an exit's lock, and says what comes of it.
func (u *Umpire) opens(p place, w site.Way) bool {
	l := w.Link()
	switch {
	case l.Lock == "", p.marked(unlocked(l)), p.visit.Walks(l), l.Site == "" && p.visit.HasSeen(l.To):
		return true
	case u.knowsClue(p.visit, l.Clue):
		u.read("", l.Lock)
		return true
	case l.Clue != "":
		u.Scene.Narrate("That way is shut fast (%s). The trick of it must be somewhere else.", w.Label)
	case p.hasKey(l):
		u.Scene.Narrate("That way is shut fast (%s). A closer look might show how it opens.", w.Label)
	default:
		u.Scene.Narrate("That way is shut fast (%s). It could be forced, though not quietly.", w.Label)
		p.mark(rattled(l))
	}
	return false
}

func (u *Umpire) knowsClue(v *site.Visit, clue string) bool {
	for p := range v.Places() {
		i := p.DetailCalled(clue)
		if clue != "" && i >= 0 && v.Marked(p.Key, detail{id: strconv.Itoa(i)}.examined()) {
			return true
		}
	}
	return false
}

// hasKey reports whether something in the place opens a lock.
func (p place) hasKey(l site.Link) bool {
	return slices.ContainsFunc(p.details, func(d detail) bool { return slices.Contains(p.locks(d.Cues()...), l) })
}

func (u *Umpire) lockChoices() (choices []Choice) {
	if u.visit() == nil {
		return nil
	}
	p := u.place(u.spot())
	for _, w := range p.visit.Ways(p.Key) {
		l := w.Link()
		if p.marked(rattled(l)) && !p.marked(unlocked(l)) {
			label := words.Clip("Force it ("+w.Label+")", check.MaxName)
			choices = append(choices, Choice{Kind: Force, Of: w.Label, Label: label, take: func() error { return u.force(p, l) }})
		}
	}
	return choices
}

func (u *Umpire) force(p place, l site.Link) error {
	if u.Scene.SaveTo("force it", u.hands().Best(odd.STR), odd.STR, 0) {
		p.mark(unlocked(l))
		u.Scene.Narrate("It gives way.")
	} else {
		u.Scene.Narrate("It holds.")
	}
	return u.Game.MakeNoise(u.Scene, p.spot, "")
}

// wayOut is the places that the party knows between here and where it came in.
func (u *Umpire) wayOut() []site.Key {
	v := u.visit()
	isEntrance := func(key site.Key) bool { return key == v.Site.Places[0].Key }
	return v.Path(u.spot().Key, isEntrance, v.HasSeen)
}

func (u *Umpire) homeChoices() []Choice {
	if u.visit() == nil || u.inTown() && u.visit().Site.Name == Home || u.allPinned() {
		return nil
	}
	return []Choice{{Kind: GoHome, Label: "Head home", take: u.headHome}}
}

// headHome walks back to the way in, and stops at whatever is waiting or wandering there.
func (u *Umpire) headHome() error {
	v, path := u.visit(), u.wayOut()
	if len(path) == 0 {
		return u.comeHome()
	}
	waits := func(key site.Key) bool {
		return slices.ContainsFunc(v.Left[key], func(c *odd.Creature) bool { return c.CanAct() && c.Stance.Manner.Bars() })
	}
	if len(u.barring()) > 0 || waits(path[0]) {
		return u.Go(site.Move{From: u.spot(), To: path[0]})
	}
	clear := slices.IndexFunc(path, waits)
	if clear < 0 {
		clear = len(path) - 1
	}
	told := len(u.Scene.Events)
	u.Scene.Narrate("You turn back the way you came.")
	if err := u.Game.Move(u.Scene, u.Shelf, site.Move{From: u.spot(), To: path[clear]}); err != nil {
		return err
	}
	if len(path) > 2 && v.Site.Layout != site.Hexes { // hexes have had their checks
		u.Game.Explored.Check(u.Scene, u.spot())
	}
	if err := u.meet(u.strangers()); err != nil || len(u.barring()) > 0 {
		return err
	}
	u.unsay(told, func(e odd.Event) bool { return is[site.Arrived](e) })
	return u.comeHome()
}
