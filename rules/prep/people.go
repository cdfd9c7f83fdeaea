package prep

import (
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
func (n *Notes) PersonNamed(name string) *Person {
	i := slices.IndexFunc(n.People, func(p *Person) bool { return words.Fold(p.Name) == words.Fold(name) })
	if i < 0 {
		return nil
	}
	return n.People[i]
}

// WritePerson adds a person, or rewrites the one with their ID.
func (n *Notes) WritePerson(p Person) (*Person, error) {
	if err := p.validate(); err != nil {
		return nil, err
	}
	namesake := n.PersonNamed(p.Name)
	i := slices.IndexFunc(n.People, func(other *Person) bool { return other.ID == p.ID })
	switch {
	case namesake != nil && namesake.ID != p.ID:
		return nil, check.Refuse("There is already a person called %s. Choose another name.", namesake.Name)
	case i >= 0:
		n.People[i] = &p
	case len(n.People) >= MaxPeople:
		return nil, check.Refuse("A table keeps up to %d people. Remove one first.", MaxPeople)
	default:
		p.ID = odd.NewID()
		n.People = append(n.People, &p)
	}
	return &p, nil
}

// RemovePerson strikes a person off. A foe that they have become stays.
func (n *Notes) RemovePerson(p *Person) {
	n.People = slices.DeleteFunc(n.People, func(other *Person) bool { return other == p })
}

// Introduce tells the table how a person looks, the first time.
func (n *Notes) Introduce(s *odd.Scene, p *Person) {
	if !p.Met {
		p.Met = true
		s.Tell(PersonMet{Name: p.Name, Looks: p.Looks})
	}
}

func (n *Notes) validatePeople() error {
	err := check.Within("The number of people", len(n.People), 0, MaxPeople)
	for _, p := range n.People {
		if p == nil {
			return check.Refusal("One of the people is empty.")
		}
		err = errors.Join(err, check.In("person "+p.Name, p.validate()))
	}
	return err
}
