package command

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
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
		p.things, p.key = played, func(*odd.Creature) string { return typed }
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
		if odd.Fold(name) != odd.Fold(typed) && string(chat.Mention(player)) != typed {
			continue
		}
		theirs := a.game.Creatures.Where(func(c *odd.Creature) bool { return c.Player == player && c.IsCharacter() })
		if own := a.game.Character(player); own != nil {
			played = append(played, own)
		} else if len(theirs) > 0 {
			played = append(played, theirs[len(theirs)-1])
		}
	}
	return played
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

// Words that stand for several creatures.
const (
	everyone = "everyone"
	allFoes  = "all foes"
	fallen   = "the fallen"
)

func (a *Action) crowd(word string) (odd.Creatures, bool) {
	switch odd.Fold(word) {
	case everyone, "everybody", "all", "party", "the party":
		return a.game.Party(), true
	case allFoes, "foes":
		return a.game.Foes(), true
	case fallen, "fallen":
		return fight.Fallen(&a.game.World), true
	}
	return nil, false
}

var listMarks = regexp.MustCompile(`\s*(?:[,;&+]|\band\b)\s*`)

// several resolves a list of names: "Rat 1, Rat 2 and Toku", "rats", "everyone".
func (a *Action) several(o Option[string]) (found odd.Creatures, err error) {
	parts := listMarks.Split(o.of(a), -1)
	if whole := a.creatures().match(o.of(a)); len(whole) > 0 && listMarks.MatchString(whole[0].Name) {
		parts = []string{o.of(a)}
	}
	for i, part := range parts {
		if part == "" {
			continue
		}
		some, err := a.listed(part, func(choices []chat.Choice) chat.Menu {
			others := strings.Join(slices.Delete(slices.Clone(parts), i, i+1), ",")
			m := menu("Which?", chat.Once, a.Call.With(o.Name, others), o, choices)
			m.Several = true
			return m
		})
		if err != nil {
			return nil, err
		}
		found = append(found, some.Where(func(c *odd.Creature) bool { return !slices.Contains(found, c) })...)
	}
	if len(found) == 0 && o.given(a) {
		return nil, odd.Refuse("“%s” means nobody just now.", o.of(a))
	}
	return found, nil
}

func (a *Action) listed(name string, ask func([]chat.Choice) chat.Menu) (odd.Creatures, error) {
	p, folded := a.likely(name, (*odd.Creature).InPlay), odd.Fold(name)
	if !slices.ContainsFunc(p.things, func(c *odd.Creature) bool { return odd.Fold(c.Name) == folded }) {
		if crowd, ok := a.crowd(name); ok {
			return crowd, nil
		}
		if kin := a.game.Foes().Where(func(c *odd.Creature) bool { return odd.Fold(c.Stem())+"s" == folded }); len(kin) > 0 {
			return kin, nil
		}
	}
	c, err := p.settle(name, ask)
	return odd.Creatures{c}, err
}

// severalControlled is several, for what only their players or the referee may do.
func (a *Action) severalControlled(o Option[string]) (odd.Creatures, error) {
	found, err := a.several(o)
	for _, c := range found {
		if err := a.mustControl(c); err != nil {
			return nil, err
		}
	}
	return found, err
}

// refs is creatures as the value of an option.
func refs(cs odd.Creatures) string {
	var ids []string
	for _, c := range cs {
		ids = append(ids, ref(c.ID))
	}
	return strings.Join(ids, ",")
}

// listOption takes several names. It has room for the ids of a whole table.
func listOption(name, help string) Option[string] {
	return newOption(name, help, chat.TextOption, func(text string) (string, error) {
		return odd.OneLine(text), odd.CheckLength(name, text, 2*odd.MaxText)
	})
}

func suggestControlled(a *Action, typed string) []chat.Choice {
	return a.creatures().where((*odd.Creature).InPlay).where(a.controls).suggest(typed)
}

func suggestAnyone(a *Action, typed string) []chat.Choice { return a.creatures().suggest(typed) }

func suggestParty(a *Action, typed string) []chat.Choice {
	return a.creatures().where(func(c *odd.Creature) bool { return !c.IsFoe() && c.InPlay() }).suggest(typed)
}

// suggestList completes the last name of a list, and offers the words for a crowd.
func suggestList(suggest func(*Action, string) []chat.Choice, crowds ...string) func(*Action, string) []chat.Choice {
	return func(a *Action, typed string) []chat.Choice {
		i := strings.LastIndex(typed, ",")
		if i < 0 {
			return append(words(crowds...).suggest(typed), suggest(a, typed)...)
		}
		choices := suggest(a, typed[i+1:])
		for n, c := range choices {
			choices[n] = chat.Choice{Label: typed[:i] + ", " + c.Value, Value: typed[:i] + ", " + c.Value}
		}
		return choices
	}
}
