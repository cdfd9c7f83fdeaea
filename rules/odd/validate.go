package odd

import (
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/money"
)

// The Validate methods check what comes from a file, and report every fault that they find.

func checkDamage(f dice.Formula) error { return check.Dice("Damage", f, -MaxHP, MaxHP) }

// Validate checks an Effect.
func (e Effect) Validate() error {
	err := errors.Join(check.Text(e.Text), checkDamage(e.Damage),
		check.OneOf("reach", e.Reach, Self, Area, Enemies, Allies), check.OneOf("type", e.Type, HarmTypes...), check.OneOf("power", e.Power, Powers...))
	if e.Condition != nil {
		err = errors.Join(err, check.In("condition", e.Condition.Validate()))
	}
	if e.Summon != nil {
		err = errors.Join(err, check.In("summon", e.Summon.Validate()))
	}
	return err
}

// Validate checks a Hazard.
func (h Hazard) Validate() error { return errors.Join(check.Name(h.Name), h.Effect.Validate()) }

// Validate checks a Condition.
func (k Condition) Validate() error {
	err := errors.Join(check.Name(k.Name), check.Text(k.Text), checkDamage(k.Damage), checkDamage(k.Claws),
		check.Within("Armour", k.Armour, 0, MaxArmour), check.Within("soak", k.Soak, 0, MaxHP), check.Within("rounds", k.Rounds, 0, 1000),
		check.Within("minutes", int(k.Minutes), 0, int(12*Month)),
		check.OneOf("until", k.Until, UntilAttack, UntilFightEnd, UntilNightEnd, UntilMakerFalls, UntilNextUse, UntilMoved, UntilGone),
		check.OneOf("type", k.Type, HarmTypes...), check.Length("becomes", k.Becomes, check.MaxName), check.Within("The number of wards", len(k.Wards), 0, len(HarmTypes)))
	for _, ward := range k.Wards {
		err = errors.Join(err, check.OneOf("wards", ward, HarmTypes...))
	}
	if k.Critical != nil {
		err = errors.Join(err, check.In("critical", k.Critical.Validate()))
	}
	for a, points := range k.Withholds {
		err = errors.Join(err, check.Within(string(a), points, 0, MaxMonsterScore))
	}
	if k.Own != nil {
		err = errors.Join(err, k.Own.validate())
	}
	return err
}

// Validate checks an Item.
func (i Item) Validate() error {
	err := errors.Join(check.Name(i.Name), i.Effect.Validate(), checkCoin(i.Worth),
		check.Length("looks", i.Looks, check.MaxName), check.Length("holds", i.Holds, check.MaxName),
		check.Within("count", i.Count, 0, MaxCount), check.Within("targets", i.Targets, 0, MaxGroup), check.Within("Armour", i.Armour, 0, MaxArmour),
		check.OneOf("tier", i.Tier, Starting, Greater, Legendary, Special), checkDamage(i.Structures),
		check.Within("charges", i.Charges, 0, MaxCount), check.Within("spent", i.Spent, 0, i.Charges),
		check.Within("recharge", int(i.Recharge), 0, int(Month)), check.Within("repairs", int(i.Repairs), 0, int(Hour)))
	if i.Destroyed != nil {
		err = errors.Join(err, check.In("destroyed", i.Destroyed.Validate()))
	}
	if i.Critical != nil {
		err = errors.Join(err, check.In("critical", i.Critical.Validate()))
	}
	if i.Truth != nil {
		err = errors.Join(err, i.Truth.Validate())
	}
	return err
}

func checkCoin(c money.Coin) error {
	if c < 0 || c > money.Max {
		return check.Refuse("Money must be from 0s to %s.", money.Max)
	}
	return nil
}

// Validate checks a Bag.
func (b *Bag) Validate() error {
	err := errors.Join(checkCoin(b.Coin), check.Within("The number of items", len(b.Items), 0, MaxItems))
	for _, item := range b.Items {
		err = errors.Join(err, check.In(item.Name, item.Validate()))
	}
	return err
}

func (n Nature) validate() error {
	return errors.Join(check.Text(n.TrueName, n.Drive, n.Lore, n.Says), check.OneOf("manner", n.Manner, Manners...),
		check.OneOf("deflects", n.Deflects, HarmTypes...), check.OneOf("weak_to", n.WeakTo, HarmTypes...))
}

// Validate checks a Monster.
func (m Monster) Validate() error {
	carried := Bag{Items: slices.Concat(m.Attacks, m.Gear)}
	return errors.Join(check.Name(m.Name), check.Text(m.Looks), m.validate(), carried.Validate(),
		check.Dice("STR", m.STR, 0, MaxMonsterScore), check.Dice("DEX", m.DEX, 0, MaxMonsterScore), check.Dice("WIL", m.WIL, 0, MaxMonsterScore),
		check.Dice("HP", m.HP, 0, MaxHP), check.Within("Armour", m.Armour, 0, MaxArmour),
		check.Dice("shillings", m.Shillings, 0, dice.MaxNumber))
}

// Validate checks a Group.
func (g Group) Validate() error {
	return errors.Join(check.Dice("count", g.Count, 1, MaxGroup), g.Monster.Validate())
}

// Validate checks an Encounter.
func (e Encounter) Validate() error {
	err := check.Text(e.Text, e.Referee)
	for _, g := range e.Foes {
		err = errors.Join(err, check.In(g.Name, g.Validate()))
	}
	return err
}

func (s Score) validate(what string, least, most int) error {
	return errors.Join(check.Within("Full "+what, s.Max, least, most), check.Within(what, s.Now, 0, max(s.Max, 0)))
}

func (b Body) validate() error {
	return errors.Join(b.STR.validate("STR", 0, MaxMonsterScore), b.DEX.validate("DEX", 0, MaxMonsterScore),
		b.HP.validate("HP", 0, MaxHP), check.Within("Armour", b.Armour, 0, MaxArmour))
}

// Validate checks a Creature.
func (c *Creature) Validate() error {
	err := errors.Join(check.Name(c.Name), c.validate(), c.WIL.validate("WIL", 0, MaxMonsterScore), c.Bag.Validate(),
		c.Nature.validate(), check.Text(c.Notes), check.Text(c.Traits...), checkStoredPortrait(c.Portrait),
		check.OneOf("manner", c.Stance.Manner, Manners...), check.OneOf("kind", c.Kind, Explorer, Companion, Apprentice, Hireling, Beast, Summoned, Foe),
		check.Within("Rerolls", c.Rerolls, 0, MaxRerolls), check.Within("The level", int(c.Career.Level), 0, int(Master)),
		checkCoin(c.Wage.Daily), checkCoin(c.Wage.Owed), check.Within("The minutes worked", int(c.Wage.Worked), 0, int(Day)),
		check.Within("The number of Conditions", len(c.Conditions), 0, MaxConditions))
	if c.Kind == "" || c.Hidden && !c.IsFoe() {
		err = errors.Join(err, check.Refusal("A creature needs a kind, and only a foe can be hidden."))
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
	err := errors.Join(check.In("the stash", w.Stash.Validate()), check.Text(w.Where),
		check.Within("The number of creatures", len(w.Creatures), 0, MaxParty+MaxFoes),
		check.Within("The day", int(w.Time/Day), 0, dice.MaxNumber))
	seen := map[ID]bool{"": true}
	for _, c := range w.Creatures {
		if c == nil || seen[c.ID] || len(c.ID) > len(NewID()) {
			return errors.Join(err, check.Refusal("Each creature needs a short id of its own."))
		}
		seen[c.ID] = true
		err = errors.Join(err, check.In(c.Name, c.Validate()))
	}
	return err
}
