package rules

import (
	"cmp"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/prep"
	"oddbot/rules/site"
	"oddbot/rules/words"
)

// FoesAdded is new foes, with their numbers.
type FoesAdded struct {
	odd.Private
	Foes odd.Creatures
}

// Stationed is foes being put with one group of a split party. Elsewhere is the characters of the other groups.
type Stationed struct {
	odd.Private
	Foes, Elsewhere odd.Creatures
	Title           string
}

// Removed is foes taken off the table.
type Removed struct {
	odd.Public
	Names  []string
	Unseen bool
}

// AddFoes rolls groups of foes into the game, in sight unless they are to be hidden.
func (g *Game) AddFoes(s *odd.Scene, groups []odd.Group, hidden bool) error {
	var foes odd.Creatures
	for _, group := range groups {
		if err := group.Validate(); err != nil {
			return err
		}
		spawned, err := s.Spawn(group)
		if err != nil {
			return err
		}
		foes = append(foes, spawned...)
	}
	if !hidden {
		g.appear(s, foes)
	}
	s.Whisper(FoesAdded{Foes: foes})
	return nil
}

// BringOn has those of some foes appear who are still hidden.
func (g *Game) BringOn(s *odd.Scene, foes odd.Creatures) error {
	if len(foes.Hidden()) == 0 {
		return check.Refusal("They have already appeared, or gone.")
	}
	g.appear(s, foes.Hidden())
	return nil
}

func (g *Game) appear(s *odd.Scene, foes odd.Creatures) {
	s.Reveal(foes)
	e := g.Explored.Expedition
	if e != nil && e.Split(&g.World) {
		g.station(s, foes, e.Reached) // play is most likely with the group that moved last
	}
}

// PutWith moves foes to where one of a split party is.
func (g *Game) PutWith(s *odd.Scene, foes odd.Creatures, c *odd.Creature) error {
	e := g.Explored.Expedition
	if e == nil || len(foes) == 0 {
		return check.Refusal("Those foes, or that expedition, have gone.")
	}
	g.station(s, foes, e.SpotOf(c))
	return nil
}

func (g *Game) station(s *odd.Scene, foes odd.Creatures, at site.Spot) {
	e := g.Explored.Expedition
	e.Station(&g.World, foes, at)
	elsewhere := g.Characters().Where(func(c *odd.Creature) bool { return !g.Together(c, foes[0]) })
	s.Whisper(Stationed{Foes: foes, Elsewhere: elsewhere, Title: g.Explored.Place(e.SpotOf(foes[0])).Title})
}

// RemoveFoes takes foes, or what the party has summoned, off the table.
func (g *Game) RemoveFoes(s *odd.Scene, foes odd.Creatures) error {
	isMember := func(c *odd.Creature) bool { return !c.IsFoe() && c.Kind != odd.Summoned }
	if i := slices.IndexFunc(foes, isMember); i >= 0 {
		return odd.RetireCharacter.Refuse("%s is one of the party.", foes[i].Name)
	}
	g.Remove(foes...)
	seen := foes.InSight()
	if len(seen) > 0 {
		s.Tell(Removed{Names: seen.Names()})
	}
	unseen := foes.Hidden()
	if len(unseen) > 0 {
		s.Whisper(odd.Aside{Fact: Removed{Names: unseen.Names(), Unseen: true}})
	}
	return nil
}

// Assigned is a creature passing to a player.
type Assigned struct {
	odd.Public
	Who string
	To  odd.Player
}

// Assign hands a creature and its followers to a player. A foe changes sides, and so has no more secrets.
func (g *Game) Assign(s *odd.Scene, c *odd.Creature, to odd.Player) {
	if c.IsFoe() {
		s.Reveal(odd.Creatures{c})
		s.Release(c)
		c.Kind = odd.Hireling
		c.Band = ""
		c.Fled = false
		c.Nature.TrueName, c.Nature.Drive, c.Nature.Lore, c.Notes = "", "", "", ""
	}
	playing := g.Character(to)
	group := g.Creatures.WithFollowers(c)
	for _, member := range group {
		member.Player = to
	}
	g.Activate(cmp.Or(playing, c))
	s.Tell(Assigned{Who: words.List(group.Names(), "and"), To: to})
}

// ComeToBlows makes a foe of a person, with a monster's numbers. Once that foe is off the table, they are a person again.
func (g *Game) ComeToBlows(s *odd.Scene, p *prep.Person, m odd.Monster, hidden bool) error {
	if g.Creatures.Find(p.Foe) != nil {
		return check.Refuse("%s is already on the table.", p.Name)
	}
	m.Name = p.Name
	m.Looks = cmp.Or(p.Looks, m.Looks)
	m.Drive = cmp.Or(p.Drive, m.Drive)
	if err := g.AddFoes(s, []odd.Group{{Monster: m}}, hidden); err != nil {
		return err
	}
	foe := g.Creatures[len(g.Creatures)-1]
	foe.Portrait = string(p.Portrait)
	p.Foe = foe.ID
	p.Met = p.Met || !hidden
	return nil
}
