package command

import (
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// creatures is everyone that the user may know of.
func (a *Action) creatures() picker[*odd.Creature] {
	return picker[*odd.Creature]{
		things:  a.game.Creatures.Where(func(c *odd.Creature) bool { return !c.Hidden || a.referee() }),
		name:    func(c *odd.Creature) string { return c.Name },
		id:      func(c *odd.Creature) odd.ID { return c.ID },
		note:    a.creatureNote,
		unknown: "Nobody here is called “%s”. Pick a name from the list that appears as you type.",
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
	return chat.Join(", ", chat.Escape(a.table.People[c.Player]), view.Score("", c.HP), view.State(c)).Plain()
}

// controls reports whether the user may act for a creature.
func (a *Action) controls(c *odd.Creature) bool {
	return a.referee() || c.Player == a.user && !c.IsFoe()
}

func (a *Action) mustControl(c *odd.Creature) error {
	switch {
	case a.controls(c):
		return nil
	case c.IsFoe() || c.Player == "":
		return odd.Refuse("Only the referee acts for %s.", c.Name)
	}
	return question{chat.Message{Text: chat.Textf("%s is played by %s. Only they or the referee can do that.", c.Name, chat.Mention(c.Player))}}
}

// likely narrows the creatures that a name fits to those that pass each test in turn, as long as any do.
// So the living come before the dead of the same name, and the user's own before those that they could not act for.
func (a *Action) likely(typed string, tests ...func(*odd.Creature) bool) picker[*odd.Creature] {
	p := a.creatures()
	if named := p.match(typed); len(named) > 0 {
		p.things = named
	} else if played := a.playedBy(typed); len(played) > 0 {
		p.things, p.key = played, func(*odd.Creature) string { return words.Fold(typed) }
	} else if len(a.forces().match(typed)) > 0 {
		p.unknown = "“%s” is one of a Company's forces. /battle attacks it, and the referee changes its numbers with /company edit."
	}
	for _, test := range tests {
		if fitting := p.where(test); len(fitting.things) > 0 {
			p = fitting
		}
	}
	return p
}

// playedBy lets a character go by their player's name: the one they play, or else the last that they lost.
func (a *Action) playedBy(typed string) (played odd.Creatures) {
	for player, name := range a.table.People {
		if words.Fold(name) != words.Fold(typed) && string(chat.Mention(player)) != typed {
			continue
		}
		theirs := a.charactersOf(player)
		if own := a.game.Character(player); own != nil {
			played = append(played, own)
		} else if len(theirs) > 0 {
			played = append(played, theirs[len(theirs)-1])
		}
	}
	return played
}

func (a *Action) charactersOf(p odd.Player) odd.Creatures {
	return a.game.Creatures.Where(func(c *odd.Creature) bool { return c.Player == p && c.IsCharacter() })
}

// anyone resolves an option to a creature, whoever plays it.
func (a *Action) anyone(o Option[string]) (*odd.Creature, error) {
	if !o.given(a) {
		return a.own()
	}
	return a.likely(o.of(a), (*odd.Creature).InPlay).one(a, o)
}

// own is the user's active character.
func (a *Action) own() (*odd.Creature, error) {
	if c := a.game.Character(a.user); c != nil {
		return c, nil
	} else if a.table.Seated(a.user) {
		return nil, odd.Refusal("Say whom you mean with the option who, or make a character of your own with /newchar.")
	}
	if theirs := a.charactersOf(a.user); len(theirs) > 0 && theirs[len(theirs)-1].Dead() {
		last := theirs[len(theirs)-1]
		return nil, question{chat.Message{Text: chat.Textf("%s is dead, and you have no character in play.", last.Name), Buttons: a.successionButtons(last)}}
	}
	return nil, question{chat.Message{
		Text:    "You have no character here yet. `/newchar` rolls one.",
		Buttons: []chat.Button{newcharButton()},
	}}
}

// who is the creature that the user acts for, alive or dead: the one named, or else their own.
func (a *Action) who() (*odd.Creature, error) { return a.controlled(whoOption) }

func (a *Action) controlled(o Option[string]) (*odd.Creature, error) {
	if !o.given(a) {
		return a.own()
	}
	c, err := a.likely(o.of(a), (*odd.Creature).InPlay, a.controls).one(a, o)
	if err != nil {
		return nil, err
	}
	return c, a.mustControl(c)
}

// living is who, for what the dead cannot do.
func (a *Action) living() (*odd.Creature, error) { return alive(a.who()) }

// alive refuses a creature that was found, but is dead.
func alive(c *odd.Creature, err error) (*odd.Creature, error) {
	if err == nil && c.Dead() {
		err = odd.Refuse("%s is dead.", c.Name)
	}
	return c, err
}

func suggestControlled(a *Action, typed string) []chat.Choice {
	return a.creatures().where((*odd.Creature).InPlay).where(a.controls).suggest(typed)
}

func suggestAnyone(a *Action, typed string) []chat.Choice { return a.creatures().suggest(typed) }

func suggestParty(a *Action, typed string) []chat.Choice {
	return a.creatures().where(func(c *odd.Creature) bool { return !c.IsFoe() && c.InPlay() }).suggest(typed)
}
