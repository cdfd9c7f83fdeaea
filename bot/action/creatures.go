package action

import (
	"slices"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Creatures is everyone that the user may know of.
func (a *Action) Creatures() Picker[*odd.Creature] {
	return Picker[*odd.Creature]{
		Things:  a.Game.Creatures.Where(func(c *odd.Creature) bool { return !c.Hidden || a.IsReferee() }),
		Name:    func(c *odd.Creature) string { return c.Name },
		ID:      func(c *odd.Creature) odd.ID { return c.ID },
		Note:    a.creatureNote,
		Unknown: "Nobody here is called “%s”. Pick a name from the list that appears as you type.",
	}
}

// creatureNote says only what players know, since the menus that it goes in may be public.
func (a *Action) creatureNote(c *odd.Creature) string {
	switch {
	case c.Hidden:
		return "hidden"
	case c.IsFoe():
		return string(c.Sighting().Look)
	}
	notes := append([]string{a.Table.People[c.Player], "HP " + c.HP.String()}, c.State()...)
	return strings.Join(slices.DeleteFunc(notes, func(note string) bool { return note == "" }), ", ")
}

// Likely narrows the creatures that a name fits to those that pass each test in turn, as long as any do.
// So the living come before the dead of the same name, and the user's own before those that they could not act for.
func (a *Action) Likely(typed string, tests ...func(*odd.Creature) bool) Picker[*odd.Creature] {
	p := a.Creatures()
	if named := p.Match(typed); len(named) > 0 {
		p.Things = named
	} else if played := a.PlayedBy(typed); len(played) > 0 {
		p.Things, p.Key = played, func(*odd.Creature) string { return words.Fold(typed) }
	} else if len(a.Forces().Match(typed)) > 0 {
		p.Unknown = "“%s” is one of a Company's forces. /battle attacks it, and the referee changes its numbers with /company edit."
	}
	for _, test := range tests {
		if fitting := p.Where(test); len(fitting.Things) > 0 {
			p = fitting
		}
	}
	return p
}

// PlayedBy lets a character go by their player's name: the one they play, or else the last that they lost.
func (a *Action) PlayedBy(typed string) (played odd.Creatures) {
	for player, name := range a.Table.People {
		if words.Fold(name) != words.Fold(typed) && string(chat.Mention(player)) != typed {
			continue
		}
		theirs := a.charactersOf(player)
		if own := a.Game.Character(player); own != nil {
			played = append(played, own)
		} else if len(theirs) > 0 {
			played = append(played, theirs[len(theirs)-1])
		}
	}
	return played
}

func (a *Action) charactersOf(p odd.Player) odd.Creatures {
	return a.Game.Creatures.Where(func(c *odd.Creature) bool { return c.Player == p && c.IsCharacter() })
}

// Anyone resolves an option to a creature, whoever plays it.
func (a *Action) Anyone(o Option[string]) (*odd.Creature, error) {
	if !o.Given(a) {
		return a.Own()
	}
	return a.Likely(o.Of(a), (*odd.Creature).InPlay).One(a, o)
}

// Own is the active character of whoever wants the action.
func (a *Action) Own() (*odd.Creature, error) {
	if c := a.Game.Character(a.Asker()); c != nil {
		return c, nil
	} else if a.Table.Seated(a.User) {
		return nil, check.Refusal("Name someone with the option “who”, or make a character of your own with /newchar.")
	}
	if theirs := a.charactersOf(a.User); len(theirs) > 0 && theirs[len(theirs)-1].Dead() {
		last := theirs[len(theirs)-1]
		return nil, Question{
			Text:    chat.Textf("%s is dead, and you have no character in play.", last.Name),
			Buttons: call.Succession(last, a.Game.Party()),
		}
	}
	return nil, errNoCharacter
}

// WithID is the creature that a control names, if it is still here and the user may know of it.
func (a *Action) WithID(id odd.ID) (*odd.Creature, error) { return a.Creatures().WithID(id) }

// ControlledID is withID, for a creature that the user acts for.
func (a *Action) ControlledID(id odd.ID) (*odd.Creature, error) {
	c, err := a.WithID(id)
	if err != nil {
		return nil, err
	}
	return c, a.MustControl(c)
}

// Who is the creature that the user acts for, alive or dead: the one named, or else their own.
func (a *Action) Who() (*odd.Creature, error) { return a.Controlled(WhoOption) }

func (a *Action) Controlled(o Option[string]) (*odd.Creature, error) {
	if !o.Given(a) {
		return a.Own()
	}
	c, err := a.Likely(o.Of(a), (*odd.Creature).InPlay, a.Controls).One(a, o)
	if err != nil {
		return nil, err
	}
	return c, a.MustControl(c)
}

// Living is who, for what the dead cannot do.
func (a *Action) Living() (*odd.Creature, error) { return Alive(a.Who()) }

// Alive refuses a creature that was found, but is dead.
func Alive(c *odd.Creature, err error) (*odd.Creature, error) {
	if err == nil && c.Dead() {
		err = check.Refuse("%s is dead.", c.Name)
	}
	return c, err
}

func SuggestControlled(a *Action, typed string) []chat.Choice {
	return a.Creatures().Where((*odd.Creature).InPlay).Where(a.Controls).Suggest(typed)
}

func SuggestAnyone(a *Action, typed string) []chat.Choice { return a.Creatures().Suggest(typed) }

func SuggestParty(a *Action, typed string) []chat.Choice {
	return a.Creatures().Where(func(c *odd.Creature) bool { return !c.IsFoe() && c.InPlay() }).Suggest(typed)
}

// Member is who, for what only one of the party can do.
func (a *Action) Member() (*odd.Creature, error) {
	c, err := a.Who()
	if err == nil && c.IsFoe() {
		err = check.Refuse("%s is a foe. Use /foe edit or /foe remove.", c.Name)
	}
	return c, err
}
