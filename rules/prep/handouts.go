package prep

import (
	"errors"
	"slices"

	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Limits on handouts.
const (
	MaxHandouts    = 100
	MaxHandoutText = 4000
)

// Handout is a text or a picture that the referee keeps to show later. Its name is theirs alone, and never shown.
type Handout struct {
	ID      odd.ID      `json:"id"`
	Name    string      `json:"name"`
	Text    string      `json:"text,omitempty"`
	Picture odd.Picture `json:"picture,omitempty"`
}

func (h Handout) validate() error {
	if h.Text == "" && h.Picture == "" {
		return check.Refusal("A handout needs a text or a picture.")
	}
	return errors.Join(check.Name(h.Name), check.Length("A handout", h.Text, MaxHandoutText), h.Picture.Validate())
}

// HandoutNamed is nil if there is none of that name.
func (n *Notes) HandoutNamed(name string) *Handout {
	i := slices.IndexFunc(n.Handouts, func(h Handout) bool { return words.Fold(h.Name) == words.Fold(name) })
	if i < 0 {
		return nil
	}
	return &n.Handouts[i]
}

// KeepHandout keeps a handout, in place of any of the same name.
func (n *Notes) KeepHandout(h Handout) (Handout, error) {
	if err := h.validate(); err != nil {
		return h, err
	}
	old := n.HandoutNamed(h.Name)
	switch {
	case old != nil:
		h.ID = old.ID
		*old = h
	case len(n.Handouts) >= MaxHandouts:
		return h, check.Refuse("A table keeps up to %d handouts. Remove one first.", MaxHandouts)
	default:
		h.ID = odd.NewID()
		n.Handouts = append(n.Handouts, h)
	}
	return h, nil
}

// RemoveHandout throws a handout away.
func (n *Notes) RemoveHandout(id odd.ID) {
	n.Handouts = slices.DeleteFunc(n.Handouts, func(h Handout) bool { return h.ID == id })
}

func (n *Notes) validateHandouts() error {
	err := check.Within("The number of handouts", len(n.Handouts), 0, MaxHandouts)
	for _, h := range n.Handouts {
		err = errors.Join(err, check.In("handout "+h.Name, h.validate()))
	}
	return err
}
