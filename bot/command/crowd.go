package command

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
)

// Words that stand for several creatures.
const (
	everyone = "everyone"
	allFoes  = "all foes"
	fallen   = "the fallen"
)

func meansEveryone(word string) bool {
	return slices.Contains([]string{everyone, "everybody", "all", "party", "the party"}, words.Fold(word))
}

func (a *Action) crowd(word string) (odd.Creatures, bool) {
	if meansEveryone(word) {
		return a.game.Party(), true
	}
	switch words.Fold(word) {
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
	p, folded := a.likely(name, (*odd.Creature).InPlay), words.Fold(name)
	if !slices.ContainsFunc(p.things, func(c *odd.Creature) bool { return words.Fold(c.Name) == folded }) {
		if crowd, ok := a.crowd(name); ok {
			return crowd, nil
		}
		singulars := words.Singulars(folded)
		isKin := func(c *odd.Creature) bool {
			stem := words.Fold(c.Stem())
			return stem != folded && slices.Contains(singulars, stem)
		}
		if kin := a.game.Foes().Where(isKin); len(kin) > 0 {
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

// carriedIn lists those of some creatures whose refs a control carries. Any that have gone since are passed over.
func carriedIn(a *Action, o Option[string], among odd.Creatures) odd.Creatures {
	return among.Where(func(c *odd.Creature) bool { return strings.Contains(o.of(a), ref(c.ID)) })
}

// listOption takes several names. It has room for the ids of a whole table.
func listOption(name, help string) Option[string] {
	return newOption(name, help, chat.TextOption, func(text string) (string, error) {
		return words.OneLine(text), odd.CheckLength(name, text, 2*odd.MaxText)
	})
}

// suggestList completes the last name of a list, and offers the words for a crowd.
func suggestList(suggest func(*Action, string) []chat.Choice, crowds ...string) func(*Action, string) []chat.Choice {
	return func(a *Action, typed string) []chat.Choice {
		i := strings.LastIndex(typed, ",")
		if i < 0 {
			return append(named(crowds...).suggest(typed), suggest(a, typed)...)
		}
		choices := suggest(a, typed[i+1:])
		for n, c := range choices {
			choices[n] = chat.Choice{Label: typed[:i] + ", " + c.Value, Value: typed[:i] + ", " + c.Value}
		}
		return choices
	}
}

// severalOrOwn is the living creatures that a list names, or else the user's character.
func (a *Action) severalOrOwn(o Option[string]) (odd.Creatures, error) {
	if !o.given(a) {
		c, err := a.own()
		return odd.Creatures{c}, err
	}
	named, err := a.severalControlled(o)
	if dead := named.Where((*odd.Creature).Dead); len(dead) > 0 {
		return nil, odd.Refuse("%s is dead. The referee can overrule that with /char edit.", dead[0].Name)
	}
	return named, err
}
