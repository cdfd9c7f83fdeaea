// Package arcana plays the use of an Arcanum, or of any other item that does something: aiming it, bending it,
// identifying it, what it summons, and the few unique powers.
package arcana

import (
	"slices"
	"strings"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Use is an item or an Arcanum being used.
type Use struct {
	By      *odd.Creature
	Item    odd.Item
	Targets odd.Creatures
	Mode    odd.Mode
	Hand    odd.Hand
	Afar    odd.Creatures // those in other places, whom "all allies" and "all enemies" leave out
	// OnStructures, if set, plays what it does to ships and buildings, before it falls on any creature.
	OnStructures func() error
}

// Usable is what a creature can use: its items, and what its traits let it do.
// A foe knows its own Arcana, while the table still sees only their looks.
func Usable(c *odd.Creature) []odd.Item {
	items := slices.Concat(c.Items, Knacks(c))
	for i, item := range items {
		if c.IsFoe() && item.Truth != nil {
			items[i] = *item.Truth
			items[i].ID = item.ID
			items[i].Name = item.Name
			items[i].Text = ""
		}
	}
	return items
}

// Knacks is what a creature's traits let it do to others, as items that can be used.
func Knacks(c *odd.Creature) []odd.Item {
	if !slices.ContainsFunc(c.Traits, func(trait string) bool { return strings.HasPrefix(words.Fold(trait), "telepathy") }) {
		return nil
	}
	return []odd.Item{{ID: "telepathy", Name: "Telepathy", Effect: odd.Effect{
		Text: "Minds touch, unless the target shuts theirs.", Save: odd.WIL,
	}}}
}

// NeedsTarget reports whether using an item means choosing whom it falls on.
func NeedsTarget(i odd.Item) bool { return i.Touches() && (i.Reach == "" || i.Reach == odd.Area) }

// MustHaveTarget reports whether an item cannot be let off at nobody.
func MustHaveTarget(i odd.Item) bool { return i.IsWeapon() || i.Power != "" }

// Named is those of the targets that were chosen one by one, and do not follow from the item's reach.
func (u Use) Named() odd.Creatures {
	everyone := u.Item.Reach == odd.Enemies && slices.Contains(u.Targets, u.By)
	if everyone || u.Item.Reach == odd.Self || u.Item.Reach == odd.Allies {
		return nil
	}
	return u.Targets
}

// Play takes one action, needs no roll from the user, and spends a consumable.
func (u Use) Play(s *odd.Scene) error {
	if err := u.By.MustAct(); err != nil {
		return err
	}
	if u.Item.Truth != nil {
		return odd.IdentifyFirst.Refuse("Nobody knows how the %s works yet.", u.Item.Name)
	}
	u, err := u.aim(s)
	if err != nil {
		return err
	}
	return u.fire(s)
}

// aim settles whom a use falls on. All that could refuse it is checked here, before any die is rolled.
func (u Use) aim(s *odd.Scene) (Use, error) {
	own, other := s.Party(), s.Foes()
	if u.By.IsFoe() {
		own, other = other, own
	}
	near := func(c *odd.Creature) bool { return !slices.Contains(u.Afar, c) }
	u.Targets = u.Named()
	switch reach, most := u.Item.Reach, max(u.Item.Targets, 1); {
	case reach == odd.Self:
		u.Targets = odd.Creatures{u.By}
	case reach == odd.Allies:
		u.Targets = own.Where(near)
	case reach == odd.Enemies && len(u.Targets) == 0:
		u.Targets = other.Where(near)
	case reach == "" && len(u.Targets) > most:
		return u, check.Refuse("%s can hit only %s.", u.Item.Name, words.Count(most, "target"))
	}
	if err := u.checkTargets(); err != nil {
		return u, err
	}
	return u, u.checkCharge(s)
}

func (u Use) checkTargets() error {
	power := powers[u.Item.Power]
	if power.afterCritical == nil { // or only the first target is struck
		if err := u.Hand.MustServe(u.Targets); err != nil {
			return err
		}
	}
	if len(u.Targets) == 0 && MustHaveTarget(u.Item) {
		return check.Refuse("%s needs a target.", u.Item.Name)
	}
	if power.allows != nil {
		return power.allows(u)
	}
	if dead := u.Targets.Where((*odd.Creature).Dead); len(dead) > 0 {
		return check.Refuse("%s is already dead.", dead[0].Name)
	}
	return nil
}

// fire sets off an item that has been aimed, whether its holder meant to or not.
func (u Use) fire(s *odd.Scene) error {
	s.Reveal(append(odd.Creatures{u.By}, u.Targets...))
	if u.Item.IsArcanum() {
		s.Meet(u.Item.Name)
	}
	if u.refills() {
		u.refill(s)
		return nil
	}
	if err := u.work(s); err != nil {
		return err
	}
	return u.runDown(s)
}

// work spends a charge or the item itself, and does what it does.
func (u Use) work(s *odd.Scene) error {
	u.spendCharge(s)
	var spent odd.Item
	if usedUp(u.Item) {
		var err error
		spent, err = u.By.Take(u.Item.ID, 1)
		if err != nil {
			return err
		}
	}
	if u.Item.IsWeapon() && u.By.CanAct() {
		return u.strike(s)
	}
	u.announce(s)
	if u.OnStructures != nil {
		if err := u.OnStructures(); err != nil {
			return err
		}
	}
	for _, c := range s.Creatures {
		s.Lift(c, func(k odd.Condition) bool { return k.Until == odd.UntilNextUse && k.Source == u.Item.ID })
	}
	if power := powers[u.Item.Power]; power.use != nil {
		return power.use(s, u)
	}
	return u.spread(s, spent)
}

func (u Use) announce(s *odd.Scene) {
	used := odd.Used{Who: u.By.Name, Item: u.Item.Name, Text: u.Item.Text}
	if u.Item.IsTorch() {
		used.Item = "a torch"
	}
	if u.Item.Reach != odd.Self {
		used.Targets = u.Targets.Names()
	}
	s.Tell(used)
	if u.Item.Damage != "" && u.Item.Reach != odd.Self {
		s.NoteAttack(u.By)
	}
	if u.Mode != "" && u.Item.RollsAsPrinted() {
		s.Narrate("%s is not a weapon, so it can't be %s.", u.Item.Name, u.Mode)
	}
	if u.Item.Destroyed != nil {
		s.Whisper(Exposed{Owner: u.By.ID, Item: u.Item.ID, Name: u.Item.Name})
	}
}

// Exposed is an item in use whose destruction would harm its owner.
type Exposed struct {
	odd.Private
	Owner, Item odd.ID
	Name        string
}

// strike uses a weapon on the first target. Any others are caught by what it does on Critical Damage, if that has an area.
func (u Use) strike(s *odd.Scene) error {
	attack := odd.Attack{By: u.By, Weapon: u.Item, Mode: u.Mode, Hand: u.Hand}
	blast := powers[u.Item.Power].afterCritical
	for i, target := range u.Targets {
		wasUp := target.Critical == nil
		if err := s.Attack(attack, target); err != nil {
			return err
		}
		if blast == nil {
			continue
		}
		if wasUp && target.Plight() != "" {
			return blast(s, u, u.Targets[i+1:])
		}
		break
	}
	return nil
}

// spread calls up what the item summons, and applies its Effect to each target. spent is the item, if it was used up.
func (u Use) spread(s *odd.Scene, spent odd.Item) error {
	cause := u.cause()
	if u.Item.Summon != nil {
		called, err := u.summon(s, spent)
		if err != nil {
			return err
		}
		cause.By = called[0] // it is their doing
	}
	for _, target := range u.Targets {
		if err := s.Apply(u.Item.Effect, target, cause, u.Hand); err != nil {
			return err
		}
	}
	return nil
}

func (u Use) cause() odd.Cause {
	return odd.Cause{Name: u.Item.Name, By: u.By, Item: u.Item.ID, Attack: &odd.Attack{By: u.By, Weapon: u.Item, Mode: u.Mode}}
}
