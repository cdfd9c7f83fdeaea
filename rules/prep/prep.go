// Package prep is what a referee keeps ready: people to play, and handouts to show.
package prep

import "errors"

// Notes is one table's people and handouts.
type Notes struct {
	People   []*Person `json:"people,omitempty"`
	Handouts []Handout `json:"handouts,omitempty"`
}

// Validate checks Notes that came from a file.
func (n *Notes) Validate() error { return errors.Join(n.validatePeople(), n.validateHandouts()) }
