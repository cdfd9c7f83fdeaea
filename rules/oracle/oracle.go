// Package oracle answers a question that nothing else settles.
package oracle

import (
	"slices"

	"oddbot/rules/dice"
	"oddbot/rules/odd"
)

// Likelihood is how likely the answer to a question is to be yes.
type Likelihood string

// Likelihoods lists them. The first needs a 2 on the Luck roll, and each of the others one more.
var Likelihoods = []Likelihood{"very likely", "likely", "even", "unlikely", "very unlikely"}

// Twist is what the oracle adds to a yes or a no, if anything.
type Twist string

// The twists.
const (
	And Twist = "and" // more so
	But Twist = "but" // less so
)

// Answer settles a question that nothing else does. The procedure is oddbot's own.
type Answer struct {
	Odds      Likelihood
	Needed    int // on the Luck roll, for a yes
	Luck      dice.Result
	Yes       bool
	TwistRoll dice.Result
	Twist     Twist
}

// Ask makes a Luck roll for yes or no. A second d6 adds a "but" on 1 or 2, and an "and" on 5 or 6.
func Ask(s *odd.Scene, odds Likelihood) Answer {
	o := Answer{Odds: odds, Needed: 2 + slices.Index(Likelihoods, odds)}
	o.Luck = dice.D6.Formula().Roll(s)
	o.Yes = o.Luck.Total >= o.Needed
	o.TwistRoll = dice.D6.Formula().Roll(s)
	switch o.TwistRoll.Total {
	case 1, 2:
		o.Twist = But
	case 5, 6:
		o.Twist = And
	}
	return o
}
