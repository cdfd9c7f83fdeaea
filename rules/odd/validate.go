package odd

import (
	"errors"
	"fmt"
	"slices"

	"oddbot/rules/words"

	"oddbot/rules/dice"
)

// The Validate methods check what comes from a file, and report every fault that they find.

// In says where each fault in err was found.
func In(where string, err error) error {
	var faults []error
	for _, fault := range Faults(err) {
		faults = append(faults, fmt.Errorf("%s: %w", words.Clip(where, MaxName), fault))
	}
	return errors.Join(faults...)
}

// Faults lists the separate faults in err.
func Faults(err error) []error {
	joined, ok := err.(interface{ Unwrap() []error })
	if err == nil {
		return nil
	} else if !ok {
		return []error{err}
	}
	var faults []error
	for _, inner := range joined.Unwrap() {
		faults = append(faults, Faults(inner)...)
	}
	return faults
}

// CheckDice refuses dice that can fall outside a range. No dice at all pass.
func CheckDice(what string, f dice.Formula, least, most int) error {
	if low, high := f.Range(); f != "" && (low < least || high > most) {
		return Refuse("%s must be from %d to %d, not %s.", what, least, most, f)
	}
	return nil
}

// CheckText refuses any text that is longer than MaxText.
func CheckText(texts ...string) (err error) {
	for _, text := range texts {
		err = errors.Join(err, CheckLength("Text", text, MaxText))
	}
	return err
}

func checkDamage(f dice.Formula) error { return CheckDice("Damage", f, -MaxHP, MaxHP) }

// Validate checks an Effect.
func (e Effect) Validate() error {
	err := errors.Join(CheckText(e.Text), checkDamage(e.Damage),
		OneOf("reach", e.Reach, Self, Area, Enemies, Allies), OneOf("type", e.Type, HarmTypes...), OneOf("power", e.Power, Powers...))
	if e.Condition != nil {
		err = errors.Join(err, In("condition", e.Condition.Validate()))
	}
	if e.Summon != nil {
		err = errors.Join(err, In("summon", e.Summon.Validate()))
	}
	return err
}

// Validate checks a Hazard.
func (h Hazard) Validate() error { return errors.Join(CheckName(h.Name), h.Effect.Validate()) }

// Validate checks a Condition.
func (k Condition) Validate() error {
	err := errors.Join(CheckName(k.Name), CheckText(k.Text), checkDamage(k.Damage), checkDamage(k.Claws),
		Within("Armour", k.Armour, 0, MaxArmour), Within("soak", k.Soak, 0, MaxHP), Within("rounds", k.Rounds, 0, 1000),
		Within("minutes", int(k.Minutes), 0, int(12*Month)),
		OneOf("until", k.Until, UntilAttack, UntilFightEnd, UntilNightEnd, UntilMakerFalls, UntilNextUse, UntilMoved, UntilGone),
		OneOf("type", k.Type, HarmTypes...), CheckLength("becomes", k.Becomes, MaxName), Within("The number of wards", len(k.Wards), 0, len(HarmTypes)))
	for _, ward := range k.Wards {
		err = errors.Join(err, OneOf("wards", ward, HarmTypes...))
	}
	if k.Critical != nil {
		err = errors.Join(err, In("critical", k.Critical.Validate()))
	}
	for a, points := range k.Withholds {
		err = errors.Join(err, Within(string(a), points, 0, MaxMonsterScore))
	}
	if k.Own != nil {
		err = errors.Join(err, k.Own.validate())
	}
	return err
}

// Validate checks an Item.
func (i Item) Validate() error {
	err := errors.Join(CheckName(i.Name), i.Effect.Validate(), checkCoin(i.Worth),
		CheckLength("looks", i.Looks, MaxName), CheckLength("holds", i.Holds, MaxName),
		Within("count", i.Count, 0, MaxCount), Within("targets", i.Targets, 0, MaxGroup), Within("Armour", i.Armour, 0, MaxArmour),
		OneOf("tier", i.Tier, Starting, Greater, Legendary, Special), checkDamage(i.Structures),
		Within("charges", i.Charges, 0, MaxCount), Within("spent", i.Spent, 0, i.Charges),
		Within("recharge", int(i.Recharge), 0, int(Month)), Within("repairs", int(i.Repairs), 0, int(Hour)))
	if i.Destroyed != nil {
		err = errors.Join(err, In("destroyed", i.Destroyed.Validate()))
	}
	if i.Critical != nil {
		err = errors.Join(err, In("critical", i.Critical.Validate()))
	}
	if i.Truth != nil {
		err = errors.Join(err, i.Truth.Validate())
	}
	return err
}

func checkCoin(c Coin) error {
	if c < 0 || c > MaxCoin {
		return Refuse("Money must be from 0s to %s.", MaxCoin)
	}
	return nil
}

// Validate checks a Bag.
func (b *Bag) Validate() error {
	err := errors.Join(checkCoin(b.Coin), Within("The number of items", len(b.Items), 0, MaxItems))
	for _, item := range b.Items {
		err = errors.Join(err, In(item.Name, item.Validate()))
	}
	return err
}

func (n Nature) validate() error {
	return errors.Join(CheckText(n.TrueName, n.Drive, n.Lore, n.Says), OneOf("manner", n.Manner, Manners...),
		OneOf("deflects", n.Deflects, HarmTypes...), OneOf("weak_to", n.WeakTo, HarmTypes...))
}

// Validate checks a Monster.
func (m Monster) Validate() error {
	carried := Bag{Items: slices.Concat(m.Attacks, m.Gear)}
	return errors.Join(CheckName(m.Name), CheckText(m.Looks), m.validate(), carried.Validate(),
		CheckDice("STR", m.STR, 0, MaxMonsterScore), CheckDice("DEX", m.DEX, 0, MaxMonsterScore), CheckDice("WIL", m.WIL, 0, MaxMonsterScore),
		CheckDice("HP", m.HP, 0, MaxHP), Within("Armour", m.Armour, 0, MaxArmour),
		CheckDice("shillings", m.Shillings, 0, dice.MaxNumber))
}

// Validate checks a Group.
func (g Group) Validate() error {
	return errors.Join(CheckDice("count", g.Count, 1, MaxGroup), g.Monster.Validate())
}

// Validate checks an Encounter.
func (e Encounter) Validate() error {
	err := CheckText(e.Text, e.Referee)
	for _, g := range e.Foes {
		err = errors.Join(err, In(g.Name, g.Validate()))
	}
	return err
}

func (s Score) validate(what string, least, most int) error {
	return errors.Join(Within("Full "+what, s.Max, least, most), Within(what, s.Now, 0, max(s.Max, 0)))
}

func (b Body) validate() error {
	return errors.Join(b.STR.validate("STR", 0, MaxMonsterScore), b.DEX.validate("DEX", 0, MaxMonsterScore),
		b.HP.validate("HP", 0, MaxHP), Within("Armour", b.Armour, 0, MaxArmour))
}

// Validate checks a Creature.
func (c *Creature) Validate() error {
	err := errors.Join(CheckName(c.Name), c.validate(), c.WIL.validate("WIL", 0, MaxMonsterScore), c.Bag.Validate(),
		c.Nature.validate(), CheckText(c.Notes), CheckText(c.Traits...), checkStoredPortrait(c.Portrait),
		OneOf("manner", c.Stance.Manner, Manners...), OneOf("kind", c.Kind, Explorer, Companion, Apprentice, Hireling, Beast, Summoned, Foe),
		Within("Rerolls", c.Rerolls, 0, MaxRerolls), Within("The level", int(c.Career.Level), 0, int(Master)),
		checkCoin(c.Wage.Daily), checkCoin(c.Wage.Owed), Within("The minutes worked", int(c.Wage.Worked), 0, int(Day)),
		Within("The number of Conditions", len(c.Conditions), 0, MaxConditions))
	if c.Kind == "" || c.Hidden && !c.IsFoe() {
		err = errors.Join(err, Refusal("A creature needs a kind, and only a foe can be hidden."))
	}
	if c.Kind == Explorer {
		err = errors.Join(err, c.STR.validate("STR", 1, MaxScore), c.DEX.validate("DEX", 1, MaxScore), c.WIL.validate("WIL", 1, MaxScore))
	}
	for _, k := range c.Conditions {
		err = errors.Join(err, k.Validate())
	}
	return err
}

// Validate checks the World.
func (w *World) Validate() error {
	err := errors.Join(In("the stash", w.Stash.Validate()), CheckText(w.Where),
		Within("The number of creatures", len(w.Creatures), 0, MaxParty+MaxFoes),
		Within("The day", int(w.Time/Day), 0, dice.MaxNumber))
	seen := map[ID]bool{"": true}
	for _, c := range w.Creatures {
		if c == nil || seen[c.ID] || len(c.ID) > len(NewID()) {
			return errors.Join(err, Refusal("Each creature needs a short id of its own."))
		}
		seen[c.ID] = true
		err = errors.Join(err, In(c.Name, c.Validate()))
	}
	return err
}
