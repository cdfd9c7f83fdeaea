package odd

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/money"
	"oddbot/rules/words"
)

// Monster is the pattern from which foes and followers are made. A score that is left out is 10.
type Monster struct {
	Name    string       `json:"name" toml:"name"`
	Looks   string       `json:"looks,omitempty" toml:"looks"` // what anyone can see; the rest is secret
	STR     dice.Formula `json:"str,omitempty" toml:"str"`
	DEX     dice.Formula `json:"dex,omitempty" toml:"dex"`
	WIL     dice.Formula `json:"wil,omitempty" toml:"wil"`
	HP      dice.Formula `json:"hp" toml:"hp"`
	Armour  int          `json:"armour,omitempty" toml:"armour"`
	Attacks []Item       `json:"attacks,omitempty" toml:"attacks"`
	Gear    []Item       `json:"gear,omitempty" toml:"gear"`
	// Shillings is the coin that each one carries.
	Shillings dice.Formula `json:"shillings,omitempty" toml:"shillings"`
	// Lost is what it starts without, as in "STR 5/12".
	Lost *Losses `json:"lost,omitempty" toml:"lost"`
	Nature
}

// Losses is how far each score is below its maximum.
type Losses struct {
	STR int `json:"str,omitempty" toml:"str"`
	DEX int `json:"dex,omitempty" toml:"dex"`
	WIL int `json:"wil,omitempty" toml:"wil"`
	HP  int `json:"hp,omitempty" toml:"hp"`
}

// Group is some monsters of one kind. In a pack, one with no HP takes its numbers from the monster of its name.
type Group struct {
	Count dice.Formula `json:"count,omitempty" toml:"count"` // none is one
	Monster
}

// Encounter is something met on the way: words, and perhaps monsters.
type Encounter struct {
	Text    string  `json:"text,omitempty" toml:"text"`       // fit to read out
	Referee string  `json:"referee,omitempty" toml:"referee"` // for them alone, such as a row with numbers in it
	Foes    []Group `json:"foes,omitempty" toml:"foes"`
}

// Empty reports whether there is nothing to say of it, to anyone.
func (e Encounter) Empty() bool { return e.Text == "" && e.Referee == "" }

// OrdinaryHP is the HP of an untrained person, which stands in where none is given.
const OrdinaryHP = 3

// MaxGroup is how many monsters come at once.
const MaxGroup = 50

// Make rolls one creature from the pattern.
func (m Monster) Make(r dice.Roller, kind Kind) *Creature {
	roll := func(f dice.Formula, usual, least, most int) Score {
		return Full(min(max(cmp.Or(f, dice.Fixed(usual)).Roll(r).Total, least), most))
	}
	c := &Creature{Name: m.Name, Kind: kind, Nature: m.Nature, Notes: m.Looks}
	for i, f := range []dice.Formula{m.STR, m.DEX, m.WIL} {
		*c.Score(Abilities[i]) = roll(f, AverageScore, 0, MaxMonsterScore)
	}
	c.HP, c.Armour = roll(m.HP, OrdinaryHP, 0, MaxHP), m.Armour
	c.Nature.Fearless = m.Fearless || c.WIL.Max == 0
	if m.Lost != nil {
		c.HP.Lower(m.Lost.HP)
		for i, points := range []int{m.Lost.STR, m.Lost.DEX, m.Lost.WIL} {
			score := c.Score(Abilities[i])
			score.Lower(min(points, score.Max-1)) // it arrives on its feet
		}
	}
	c.Coin = min(money.Coin(max(m.Shillings.Roll(r).Total, 0)), money.Max/money.Shilling) * money.Shilling
	for i, item := range slices.Concat(m.Attacks, m.Gear) {
		item.ID, item.Natural = NewID(), i < len(m.Attacks)
		c.Items = append(c.Items, item)
	}
	return c
}

// Pattern is a Monster that makes more like the creature, unhurt.
func (c *Creature) Pattern() Monster {
	m := Monster{
		Name: c.Stem(), Looks: c.Notes, Armour: c.Armour, Nature: c.Nature,
		STR: dice.Fixed(c.STR.Max), DEX: dice.Fixed(c.DEX.Max), WIL: dice.Fixed(c.WIL.Max), HP: dice.Fixed(c.HP.Max),
	}
	for _, item := range c.Items {
		if item.Natural {
			m.Attacks = append(m.Attacks, item)
		} else {
			m.Gear = append(m.Gear, item)
		}
	}
	return m
}

// Roll makes the group's foes, who are not yet in any world.
func (g Group) Roll(r dice.Roller) Creatures {
	foes := make(Creatures, min(max(cmp.Or(g.Count, "1").Roll(r).Total, 1), MaxGroup))
	for i := range foes {
		foes[i] = g.Make(r, Foe)
	}
	return foes
}

// Hide puts new foes into the world, out of sight: all of them, or none.
func (s *Scene) Hide(foes Creatures) error {
	for i, c := range foes {
		c.Hidden = true
		if err := s.Join(c); err != nil {
			s.Remove(foes[:i]...)
			return err
		}
	}
	s.number(foes, s.Creatures)
	return nil
}

// Spawn rolls a group into the world as hidden foes. Reveal brings them on.
func (s *Scene) Spawn(g Group) (Creatures, error) {
	foes := g.Roll(s)
	return foes, s.Hide(foes)
}

// Reveal brings hidden foes into the scene. They join the band of those already there, unless that has lost half.
func (s *Scene) Reveal(foes Creatures) {
	foes = foes.Hidden()
	if len(foes) == 0 {
		return
	}
	band := NewID()
	standing := s.Foes().Able()
	if len(standing) > 0 {
		newest := standing[len(standing)-1].Band
		members := s.Creatures.Where(func(c *Creature) bool { return c.Band == newest && !c.Hidden })
		if 2*len(members.Able()) > len(members) {
			band = newest
		}
	}
	// Numbered afresh among those in sight, since a gap would tell of others in hiding.
	s.number(foes, s.Creatures.InSight())
	for _, c := range foes {
		// The first of a kind takes a number once there is a second, or its name would go on meaning it alone.
		for _, first := range s.Foes().Where(func(other *Creature) bool { return c.Numbered && words.Fold(other.Name) == words.Fold(c.Stem()) }) {
			first.Name, first.Numbered = words.Clip(first.Name, check.MaxName-2)+" 1", true
		}
		c.Hidden, c.Band = false, band
		if c.Nature.TrueName == "" {
			s.Meet(c.Stem())
		}
	}
	standing = foes.Where((*Creature).Stands)
	if len(standing) > 0 {
		s.Tell(Appeared{Names: standing.Names()})
	}
	down := foes.Where(func(c *Creature) bool { return !c.Stands() })
	if len(down) > 0 {
		s.Narrate("Lying here: %s.", words.List(down.Names(), "and"))
	}
}

// FollowerKind tells a hireling, who brings gear, from a beast.
func (m Monster) FollowerKind() Kind {
	if len(m.Gear) > 0 {
		return Hireling
	}
	return Beast
}

// Enlist rolls a follower into the party.
func (s *Scene) Enlist(m Monster, kind Kind, player Player) (*Creature, error) {
	c := m.Make(s, kind)
	c.Player = player
	s.number(Creatures{c}, s.Creatures.InSight())
	return c, s.Join(c)
}
