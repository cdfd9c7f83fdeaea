package umpire

import (
	"slices"

	"oddbot/rules/check"
)

// Kind is a kind of Choice. Controls hold these words, so they never change.
type Kind string

// The kinds.
const (
	Examine  Kind = "examine"
	Act      Kind = "act"
	Force    Kind = "force"
	Help     Kind = "help"
	Talk     Kind = "talk"
	Bribe    Kind = "bribe"
	Invite   Kind = "invite"
	Run      Kind = "run"
	Fate     Kind = "fate"
	GoHome   Kind = "home"
	SetOut   Kind = "set out"
	SellAll  Kind = "sell all"
	Sell     Kind = "sell"
	Buy      Kind = "buy"
	Befriend Kind = "companion"
)

// Choice is something that the party can do now. It holds only what the players know.
type Choice struct {
	Kind  Kind
	Of    string // tells it from the others of its kind
	Label string
	Note  string

	take func() error
}

// ID tells the Choice from the others of its scene.
func (c Choice) ID() string { return string(c.Kind) + ":" + c.Of }

// Offer is what the umpire puts before the players.
type Offer struct {
	Scene   string // the name of the scene that the Choices are for
	Choices []Choice

	InTown  bool
	Barred  bool // creatures stand in the way
	Stuck   bool // nobody can leave, or act
	Advance bool // someone has earned a level
	Ailing  bool // someone would be better for a Full Rest
}

// ErrGone refuses a Choice that is no longer on offer.
const ErrGone check.Refusal = "The game has moved on, and that is no longer a choice."

// Offer lists what the party can do. It changes nothing, and rolls nothing.
func (u *Umpire) Offer() Offer {
	o := Offer{Scene: u.Game.SceneName(), InTown: u.inTown(), Barred: len(u.barring()) > 0}
	switch {
	case o.Scene == "", len(u.Game.Party()) == 0:
	case len(u.hands()) == 0:
		o.Stuck = true
		o.Choices = []Choice{{Kind: Fate, Label: "See what becomes of you", take: u.fate}}
	case u.Game.Fight.On():
		o.Choices = u.fightChoices()
	case o.Barred:
		o.Stuck = u.allPinned()
		o.Choices = slices.Concat(u.helpChoices(), u.meetingChoices(), u.homeChoices())
	default:
		o.Stuck = u.allPinned()
		o.Choices = slices.Concat(u.helpChoices(), u.placeChoices(), u.lockChoices(), u.meetingChoices(), u.townChoices(), u.homeChoices())
		o.Advance = o.InTown && len(u.risers()) > 0
		o.Ailing = o.InTown && slices.ContainsFunc(u.party(), ails)
	}
	return o
}

// Take carries out one of the Choices that were offered in a scene.
func (u *Umpire) Take(scene, id string) error {
	o := u.Offer()
	i := slices.IndexFunc(o.Choices, func(c Choice) bool { return c.ID() == id })
	if i < 0 || o.Scene != scene {
		return ErrGone
	}
	return o.Choices[i].take()
}
