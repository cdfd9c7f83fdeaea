package action

import (
	"cmp"
	"slices"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Right is who may use a command.
type Right uint8

// The rights. A command that names none is for Players.
const (
	// Players have a character here, or a referee's seat.
	Players Right = iota
	// Anyone may look and roll. What such a command does to the Game is not saved, unless it passes a further check.
	Anyone
	// Newcomers may join, in the table's sight.
	Newcomers
	// Referees hold a seat, or play at an open table.
	Referees
	// Deciders answer requests: the referees, or at a table with none the players.
	Deciders
	// EvenRemoved is Anyone, and those whom the table keeps out too.
	EvenRemoved
	// TheBot is the timer, or an errand from another table.
	TheBot
)

// Must is the one check of rights. Every command, control and suggestion passes it when it arrives.
func (a *Action) Must(right Right) error {
	switch {
	case a.User == "":
	case right == TheBot:
		return ErrPassed
	case right == EvenRemoved:
		return nil
	case a.Draft.KeepsOut(a.User) && !a.Request.Manager:
		return check.Refusal("You have been removed from this table. Only its referee can let you back in.")
	case right == Anyone:
		return nil
	default:
		if err := cmp.Or(a.mustBeInSight(), a.mustBelong(right)); err != nil {
			return err
		}
	}
	a.MayChange = true
	return nil
}

// mustBeInSight keeps a player from changing the game where neither the table nor its referee would see.
func (a *Action) mustBeInSight() error {
	if !a.Venue.Private || a.Table.Seated(a.User) {
		return nil
	}
	if thread := a.Table.Thread(a.Venue.Channel); thread != nil && thread.Watched && a.Plays(a.User) {
		return nil
	}
	return Question{Text: chat.Textf("The table can’t see this private thread, so here you can only look and roll dice. "+
		"Do that in %s. Players can play here once a referee has used a command here.", chat.Link(chat.ChannelID(a.Draft.ID)))}
}

func (a *Action) mustBelong(right Right) error {
	running := a.Table.Running()
	switch {
	case right == Newcomers, a.IsReferee():
		return nil
	case right == Players && a.Plays(a.User), right == Deciders && a.playersDecide() && a.Plays(a.User):
		return nil
	case right == Players, a.IsOpen(), right == Deciders && a.playersDecide():
		return errNoCharacter
	case running == "":
		return a.AskMode()
	}
	return Question{Text: chat.Textf("That is for the referee, %s.", chat.Mention(running))}
}

var errNoCharacter = Question{
	Text:    "You have no character here yet. `/newchar` rolls one.",
	Buttons: []chat.Button{call.NewCharacterButton()},
}

// IsReferee reports whether the user has a referee's rights. At an open table, the players share them.
func (a *Action) IsReferee() bool {
	return a.Table.Seated(a.User) || a.IsSolo() || a.Table.Open && (a.User == "" || a.Plays(a.User))
}

// IsOpen reports whether the table plays without a referee.
func (a *Action) IsOpen() bool { return a.Table.Open || a.IsSolo() }

// IsSolo reports whether the table is a DM.
func (a *Action) IsSolo() bool { return a.Table.Guild == "" && a.Request.Guild == "" }

// Plays reports whether someone is a player here. One whose character has died still is.
func (a *Action) Plays(p odd.Player) bool { return slices.Contains(a.players(), p) }

// IsBystander reports whether the user has no part in a game that others are playing here.
func (a *Action) IsBystander() bool {
	hasPart := a.User == "" || a.Table.Seated(a.User) || a.Plays(a.User)
	return !hasPart && (a.Table.Running() != "" || len(a.players()) > 0)
}

func (a *Action) players() (players []odd.Player) {
	add := func(p odd.Player) {
		if p != "" && !slices.Contains(players, p) && !a.Draft.KeepsOut(p) {
			players = append(players, p)
		}
	}
	add(a.Table.Opener)
	for _, c := range a.Game.Creatures {
		if !c.IsFoe() {
			add(c.Player)
		}
	}
	return players
}

// playersDecide reports whether requests go to the players. They do not while a seat is vacant, as its secrets are not theirs.
func (a *Action) playersDecide() bool { return a.Table.Running() == "" && !a.Table.Vacant }

// Controls reports whether the user may act for a creature.
func (a *Action) Controls(c *odd.Creature) bool {
	return a.IsReferee() || a.Allowed() && !c.IsFoe() || c.Player == a.User && !c.IsFoe()
}

func (a *Action) MustControl(c *odd.Creature) error {
	switch {
	case a.Controls(c):
		return nil
	case c.IsFoe() || c.Player == "":
		return check.Refuse("Only the referee acts for %s.", c.Name)
	}
	return Question{Text: chat.Textf("%s is played by %s. Only they or the referee can do that.", c.Name, chat.Mention(c.Player))}
}

// MayHarm asks leave before a player harms, takes or takes from what someone else plays.
func (a *Action) MayHarm(wish func(names string) chat.Text, victims ...*odd.Creature) error {
	others := odd.Creatures(victims).Where(func(c *odd.Creature) bool { return !c.IsFoe() && !c.Dead() && !a.Controls(c) })
	if len(others) == 0 {
		return nil
	}
	return a.AskTable(wish(words.List(others.Names(), "and")), a.Call)
}

// MayTouch is mayHarm, for what a player can never do to a foe.
func (a *Action) MayTouch(wish func(names string) chat.Text, victims ...*odd.Creature) error {
	for _, c := range victims {
		if c.IsFoe() && !a.IsReferee() {
			return a.MustControl(c)
		}
	}
	return a.MayHarm(wish, victims...)
}

// Wish words what a player asks to do to others, whose names take the place of the last %s.
func Wish(format chat.Text, args ...any) func(names string) chat.Text {
	return func(names string) chat.Text { return chat.Textf(format, append(args, names)...) }
}

// MustDecideOrBeAlone is the check for Deciders, which anyone passes where there is no game yet to spoil.
func (a *Action) MustDecideOrBeAlone() error {
	if a.mayYetStart() && len(a.players()) == 0 {
		return a.Must(Newcomers)
	}
	return a.Must(Deciders)
}
