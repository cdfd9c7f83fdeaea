package rules

import (
	"cmp"
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Limits on people.
const (
	MaxPeople     = 200
	MaxPersonText = 500
)

// Person is someone whom the referee plays, and who is no foe. All of them is secret until they are met, and their drive always.
type Person struct {
	ID       odd.ID      `json:"id"`
	Name     string      `json:"name"`
	Looks    string      `json:"looks,omitempty"`
	Drive    string      `json:"drive,omitempty"`
	Portrait odd.Picture `json:"portrait,omitempty"`
	Met      bool        `json:"met,omitempty"`
	Foe      odd.ID      `json:"foe,omitempty"` // who they became, when it last came to blows
}

// PersonMet is the party's first sight of a person.
type PersonMet struct {
	odd.Public
	Name, Looks string
}

func (p Person) validate() error {
	return errors.Join(check.Name(p.Name), check.Length("looks", p.Looks, MaxPersonText),
		check.Length("drive", p.Drive, MaxPersonText), p.Portrait.Validate())
}

// PersonNamed is nil if nobody has that name.
func (g *Game) PersonNamed(name string) *Person {
	i := slices.IndexFunc(g.People, func(p *Person) bool { return words.Fold(p.Name) == words.Fold(name) })
	if i < 0 {
		return nil
	}
	return g.People[i]
}

// WritePerson adds a person, or rewrites the one with their ID.
func (g *Game) WritePerson(p Person) (*Person, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	namesake := g.PersonNamed(p.Name)
	i := slices.IndexFunc(g.People, func(other *Person) bool { return other.ID == p.ID })
	switch {
	case namesake != nil && namesake.ID != p.ID:
		return nil, check.Refuse("There is already a person called %s. Choose another name.", namesake.Name)
	case i >= 0:
		g.People[i] = &p
	case len(g.People) >= MaxPeople:
		return nil, check.Refuse("A table keeps up to %d people. Remove one first.", MaxPeople)
	default:
		p.ID = odd.NewID()
		g.People = append(g.People, &p)
	}
	return &p, nil
}

// RemovePerson strikes a person off. A foe that they have become stays.
func (g *Game) RemovePerson(p *Person) {
	g.People = slices.DeleteFunc(g.People, func(other *Person) bool { return other == p })
}

// Introduce tells the table how a person looks, the first time.
func (g *Game) Introduce(s *odd.Scene, p *Person) {
	if !p.Met {
		p.Met = true
		s.Tell(PersonMet{Name: p.Name, Looks: p.Looks})
	}
}

// ComeToBlows makes a foe of a person, with a monster's numbers. Once that foe is off the table, they are a person again.
func (g *Game) ComeToBlows(s *odd.Scene, p *Person, m odd.Monster, hidden bool) error {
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

func (g *Game) validatePeople() error {
	err := check.Within("The number of people", len(g.People), 0, MaxPeople)
	for _, p := range g.People {
		if p == nil {
			return check.Refusal("One of the people is empty.")
		}
		err = errors.Join(err, check.In("person "+p.Name, p.validate()))
	}
	return err
}
