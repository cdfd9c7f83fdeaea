package odd

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
)

// OpenRoll is a roll that its maker could still spend a Reroll on. The roll has had its effect, so that play never
// waits, and this holds what it takes to put that back. It lapses when its maker rolls again, when time passes, or
// when anything else changes the creature that it fell on.
type OpenRoll struct {
	ID   ID      `json:"id"`
	Who  ID      `json:"who"`
	When Minutes `json:"when"`

	Ability Ability   `json:"ability,omitempty"` // of a failed Save
	Stake   Stake     `json:"stake,omitzero"`
	Weapon  *Item     `json:"weapon,omitempty"` // of an attack
	Mode    Mode      `json:"mode,omitempty"`
	Force   *ForceHit `json:"force,omitempty"` // of an attack on a Unit, a ship or a building

	Subject ID     `json:"subject"` // whom it fell on. An attack on no creature falls on its maker.
	Before  Vitals `json:"before"`
	After   Vitals `json:"after"`
}

// ForceHit is what an attack did to a target that is no creature.
type ForceHit struct {
	ID     ID     `json:"id"`
	Name   string `json:"name"`
	Before Score  `json:"before"` // its HP
	After  Score  `json:"after"`
}

// Stake is what passing a Save would have won, besides escaping what followed the failure.
type Stake struct {
	Prize Prize  `json:"prize,omitempty"`
	Of    string `json:"of,omitempty"` // which Condition, force or group's Save
}

// Prize is a kind of Stake.
type Prize string

// The prizes.
const (
	Escape     Prize = "escape"
	FirstTurn  Prize = "first turn"
	Impression Prize = "impression"
	Relief     Prize = "relief"  // from a Condition
	Command    Prize = "command" // of a Unit or a ship
	Bending    Prize = "bending" // of an Arcanum
	GroupPass  Prize = "group pass"
	Growth     Prize = "growth" // of an ability, whose d20 is no Save, and has to roll over it
)

// Vitals is all of a creature that harm can change.
type Vitals struct {
	Body
	WIL        Score       `json:"wil"`
	Conditions []Condition `json:"conditions,omitempty"`
	Critical   *Critical   `json:"critical,omitempty"`
	Death      *Death      `json:"death,omitempty"`
	Mounted    bool        `json:"mounted,omitempty"`
}

// MayReroll is a roll that has just been made, and can be redone.
type MayReroll struct {
	Public
	Roll    ID
	Who     string
	Ability Ability // empty for an attack
	Target  string  // of an attack, if it had one
	Only    bool    // its maker has no other roll open
}

func (c *Creature) vitals() Vitals {
	now := c.Clone()
	return Vitals{now.Body, now.WIL, now.Conditions, now.Critical, now.Death, now.Mounted}
}

func (v Vitals) matches(c *Creature) bool {
	return c.Body == v.Body && c.WIL == v.WIL && (c.Critical == nil) == (v.Critical == nil) && c.Dead() == (v.Death != nil)
}

// Failed keeps a failed Save open to a Reroll. Call done when all that comes of the failure has happened.
func (s *Scene) Failed(c *Creature, a Ability, stake Stake) (done func()) {
	return s.keepOpen(OpenRoll{Ability: a, Stake: stake}, c, c)
}

// dealt is Failed for an attack's roll, if a better one could do more. target is nil if it has none yet.
func (s *Scene) dealt(a Attack, target Target, roll dice.Result) (done func()) {
	_, best := roll.Formula.Range()
	hasPower := a.Weapon.Power != "" && !a.Weapon.IsWeapon()
	if a.By == nil || target == Target(a.By) || a.redone || hasPower || roll.Total >= best {
		return func() {}
	}
	a.Weapon.Save = "" // it has been failed, and only the damage is rolled again
	open := OpenRoll{Weapon: &a.Weapon, Mode: a.Mode}
	if c, isCreature := target.(*Creature); isCreature || target == nil {
		return s.keepOpen(open, a.By, cmp.Or(c, a.By))
	}
	guard := target.Guard()
	open.Force = &ForceHit{ID: guard.ID, Name: guard.Name, Before: *guard.HP}
	keep := s.keepOpen(open, a.By, a.By)
	return func() {
		open.Force.After = *guard.HP
		keep()
	}
}

func (s *Scene) keepOpen(open OpenRoll, maker, subject *Creature) (done func()) {
	if maker.Rerolls == 0 || maker.IsFoe() {
		return func() {}
	}
	open.ID = NewID()
	open.Who, open.Subject = maker.ID, subject.ID
	open.When = s.Time
	open.Before = subject.vitals()
	makerBefore := maker.vitals()
	return func() {
		felled := subject.Dead() || subject.Critical != nil && open.Before.Critical == nil
		rebounded := !makerBefore.matches(maker)
		if open.Weapon == nil || !felled && !rebounded {
			open.After = subject.vitals()
			s.OpenRolls = append(s.OpenRolls, open)
			s.opened = append(s.opened, open.ID)
		}
	}
}

// worsen counts what happens until done as part of the Save that a creature has just failed.
func (s *Scene) worsen(c *Creature) (done func()) {
	i := slices.IndexFunc(s.OpenRolls, func(open OpenRoll) bool {
		return slices.Contains(s.opened, open.ID) && open.Who == c.ID && open.After.matches(c)
	})
	return func() {
		if i >= 0 {
			s.OpenRolls[i].After = c.vitals()
		}
	}
}

// moveOn lets a creature's rolls of earlier actions stand, now that it rolls again.
func (s *Scene) moveOn(c *Creature) {
	s.CloseRolls(func(open OpenRoll) bool { return open.Who == c.ID && !slices.Contains(s.opened, open.ID) })
}

// CloseRolls lets those rolls stand that pass a test.
func (w *World) CloseRolls(test func(OpenRoll) bool) {
	w.OpenRolls = slices.DeleteFunc(w.OpenRolls, test)
	if len(w.OpenRolls) == 0 {
		w.OpenRolls = nil
	}
}

func (w *World) lapsed(open OpenRoll) bool {
	maker, subject := w.Creatures.Find(open.Who), w.Creatures.Find(open.Subject)
	return maker == nil || subject == nil || maker.Rerolls == 0 || open.When != w.Time || !open.After.matches(subject)
}

// OfferRerolls closes the rolls that have lapsed, and reports those of this action that are still open.
func (s *Scene) OfferRerolls() {
	s.CloseRolls(s.lapsed)
	for _, offer := range s.RerollsOnOffer() {
		if slices.Contains(s.opened, offer.Roll) {
			s.Tell(offer)
		}
	}
}

// RerollsOnOffer lists the rolls that can still be redone.
func (w *World) RerollsOnOffer() (offers []MayReroll) {
	for _, open := range w.OpenRolls {
		if w.lapsed(open) {
			continue
		}
		offer := MayReroll{Roll: open.ID, Who: w.Creatures.Find(open.Who).Name, Ability: open.Ability}
		offer.Only = !slices.ContainsFunc(w.OpenRolls, func(other OpenRoll) bool { return other.Who == open.Who && other.ID != open.ID })
		if open.Subject != open.Who {
			offer.Target = w.Creatures.Find(open.Subject).Name
		} else if open.Force != nil {
			offer.Target = open.Force.Name
		}
		offers = append(offers, offer)
	}
	return offers
}

// OpenRoll finds a roll that can still be redone.
func (w *World) OpenRoll(id ID) (OpenRoll, error) {
	for _, open := range w.OpenRolls {
		if open.ID == id && !w.lapsed(open) {
			return open, nil
		}
	}
	return OpenRoll{}, ErrRollStands
}

// ErrRollStands refuses a Reroll that comes too late.
const ErrRollStands check.Refusal = "That roll stands: play has moved on since, or no Reroll is left."

// SpendReroll closes a roll that is about to be made again, and returns its maker.
func (s *Scene) SpendReroll(open OpenRoll) *Creature {
	maker := s.Creatures.Find(open.Who)
	maker.Rerolls--
	s.CloseRolls(func(other OpenRoll) bool { return other.ID == open.ID })
	s.Narrate("%s spends a Reroll.", maker.Name)
	return maker
}

// RerollAgainst is Reroll for an attack on a Force, which is the target.
func (s *Scene) RerollAgainst(open OpenRoll, target Target) error {
	hp := target.Guard().HP
	if *hp != open.Force.After {
		return ErrRollStands
	}
	*hp = open.Force.Before
	return s.swingAt(open.again(s.SpendReroll(open)), target)
}

func (open OpenRoll) again(maker *Creature) Attack {
	return Attack{By: maker, Weapon: *open.Weapon, Mode: open.Mode, redone: true}
}

// Reroll spends a Reroll, and the new result stands. It returns the new Save, if the roll was one.
func (s *Scene) Reroll(open OpenRoll) (Save, error) {
	maker := s.SpendReroll(open)
	subject := s.Creatures.Find(open.Subject)
	if open.Weapon != nil {
		return Save{}, s.attackAgain(open, maker, subject)
	}
	save := s.throwSave(open.Ability, *open.Before.score(open.Ability), 0)
	s.tellSave(maker, save)
	if save.Passed && subject.takeBack(open) {
		s.Summarise(subject)
	}
	return save, nil
}

func (s *Scene) attackAgain(open OpenRoll, maker, subject *Creature) error {
	attack := open.again(maker)
	if subject == maker {
		return s.Swing(attack)
	}
	subject.takeBack(open)
	return s.swingAt(attack, subject)
}

func (v Vitals) score(a Ability) *Score { return (&Creature{Body: v.Body, WIL: v.WIL}).Score(a) }

// takeBack puts a creature as it was before a roll, but for Conditions gained since. It reports whether the roll had changed it.
func (c *Creature) takeBack(open OpenRoll) (changed bool) {
	before := open.Before
	gainedSince := slices.DeleteFunc(c.Conditions, func(k Condition) bool {
		return slices.ContainsFunc(open.After.Conditions, named(k.Name))
	})
	changed = !before.matches(c) || len(before.Conditions) != len(open.After.Conditions)
	c.Body, c.WIL = before.Body, before.WIL
	c.Critical, c.Death = before.Critical, before.Death
	c.Mounted = before.Mounted
	c.Conditions = slices.Concat(before.Conditions, gainedSince)
	return changed
}
