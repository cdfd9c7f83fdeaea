package site

import (
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Meeting is an encounter with its numbers rolled, waiting on the referee's word.
// Its creatures are not in the world until then, so nothing that players see can depend on them.
type Meeting struct {
	ID odd.ID `json:"id"`
	At Spot   `json:"at,omitzero"`
	Encounter
	Creatures odd.Creatures `json:"creatures,omitempty"`
}

// Wandered is a wandering check that brought something.
type Wandered struct {
	odd.Private
	Face    int     // of the d6; 0 where an encounter is certain, or Summoned
	Meeting Meeting // Empty if there is no list to roll on
}

// SignOnly reports whether the encounter is only near.
func (w Wandered) SignOnly() bool { return w.Face == 2 }

const maxReady = 10

// Summoned is the Face of an encounter that the referee asked for.
const Summoned = -1

// Summon rolls an encounter with no check first.
func (s *State) Summon(scene *odd.Scene, at Spot) error {
	if len(s.Expedition.Wanderers.Encounters)+len(s.Visit(at.Visit).Site.Encounters) == 0 {
		return check.Refusal("Nothing wanders here: the site has no encounters.")
	}
	s.wander(scene, at, Summoned)
	return nil
}

// Check makes the hidden d6: 1 is an encounter, 2 a sign of one. In a town, only the referee's own list wanders.
func (s *State) Check(scene *odd.Scene, at Spot) {
	s.Expedition.Checks++
	if s.Visit(at.Visit).Site.Layout == Town && len(s.Expedition.Wanderers.Encounters) == 0 {
		return
	}
	face := scene.Roll(dice.D6)
	if face <= 2 {
		s.wander(scene, at, face)
	} else {
		scene.Whisper(odd.Detail{Fact: odd.Sentence("Wandering check: d6 → %d, nothing.", face)})
	}
}

func (s *State) wander(scene *odd.Scene, at Spot, face int) {
	e := s.Expedition
	table := e.Wanderers
	if len(table.Encounters) == 0 {
		table = s.Visit(at.Visit).Site.Wanderers
	}
	m := Meeting{ID: odd.NewID(), At: at, Encounter: table.Roll(scene)}
	for _, g := range m.Foes {
		m.Creatures = append(m.Creatures, g.Roll(scene)...)
	}
	m.Foes = nil
	if scene.Unrefereed {
		e.happen(scene, Wandered{Face: face, Meeting: m})
		return
	}
	if !m.Empty() {
		e.Ready = append(e.Ready[max(len(e.Ready)+1-maxReady, 0):], m)
	}
	scene.Whisper(Wandered{Face: face, Meeting: m})
}

// happen plays what a check has found, where there is no referee to decide.
func (e *Expedition) happen(scene *odd.Scene, w Wandered) {
	m := w.Meeting
	if w.Face > 0 {
		scene.Whisper(odd.Detail{Fact: odd.Sentence("Wandering check: d6 → %d.", w.Face)})
	}
	if m.Referee != "" {
		scene.Whisper(odd.Detail{Fact: odd.Told{Text: m.Referee}})
	}
	switch {
	case w.SignOnly():
		scene.Narrate("%s", m.Omen())
	case m.Empty():
		scene.Tell(odd.AddFoes.Advise("Something comes. You decide what it is."))
	case e.Appear(scene, m) != nil:
		scene.Tell(odd.RemoveFoes.Advise("Something comes, but the table has no room for it."))
	}
}

// Omen is the sign of a Meeting, which stays ready.
func (s *State) Omen(id odd.ID) string {
	e := s.Expedition
	if e != nil {
		for _, m := range e.Ready {
			if m.ID == id {
				return m.Omen()
			}
		}
	}
	return Meeting{}.Omen()
}

// Take removes a Meeting from those that are ready.
func (s *State) Take(id odd.ID) (Meeting, error) {
	e := s.Expedition
	if e != nil {
		i := slices.IndexFunc(e.Ready, func(m Meeting) bool { return m.ID == id })
		if i >= 0 {
			m := e.Ready[i]
			e.Ready = slices.Delete(e.Ready, i, i+1)
			return m, nil
		}
	}
	return Meeting{}, check.Refusal("That encounter has already come or gone.")
}

// Appear brings an encounter on.
func (e *Expedition) Appear(s *odd.Scene, m Meeting) error {
	if m.Text != "" {
		s.Tell(odd.ReadOut{Text: m.Text})
	} else if len(m.Creatures) == 0 {
		s.Narrate("Something comes.")
	}
	if err := s.Hide(m.Creatures); err != nil {
		return err
	}
	s.Reveal(m.Creatures)
	e.Station(s.World, m.Creatures, m.At)
	return nil
}

// Omen is the sign of the encounter, fit for players.
func (m Meeting) Omen() string {
	if m.Sign == "" {
		return "Something is stirring, not far off."
	}
	return m.Sign
}

func validateFoes(foes odd.Creatures) (err error) {
	for _, c := range foes {
		if c == nil || !c.IsFoe() {
			return check.Refusal("Only a foe can be left waiting for the party.")
		}
		err = errors.Join(err, c.Validate())
	}
	return err
}
