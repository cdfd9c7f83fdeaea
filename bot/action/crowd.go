package action

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Words that stand for several creatures.
const (
	Everyone = "everyone"
	AllFoes  = "all foes"
	Fallen   = "the fallen"
)

func MeansEveryone(word string) bool {
	return slices.Contains([]string{Everyone, "everybody", "all", "party", "the party"}, words.Fold(word))
}

func (a *Action) crowd(word string) (odd.Creatures, bool) {
	if MeansEveryone(word) {
		return a.Game.Party(), true
	}
	switch words.Fold(word) {
	case AllFoes, "foes":
		return a.Game.Foes(), true
	case Fallen, "fallen":
		return fight.Fallen(&a.Game.World), true
	}
	return nil, false
}

var listMarks = regexp.MustCompile(`\s*(?:[,;&+]|\band\b)\s*`)

// Several resolves a list of names: "Rat 1, Rat 2 and Toku", "rats", "everyone".
func (a *Action) Several(o Option[string]) (found odd.Creatures, err error) {
	parts := listMarks.Split(o.Of(a), -1)
	if whole := a.Creatures().Match(o.Of(a)); len(whole) > 0 && listMarks.MatchString(whole[0].Name) {
		parts = []string{o.Of(a)}
	}
	for i, part := range parts {
		if part == "" {
			continue
		}
		some, err := a.listed(part, func(choices []chat.Choice) chat.Menu {
			others := strings.Join(slices.Delete(slices.Clone(parts), i, i+1), ",")
			m := chat.NewMenu("Which?", chat.Once, a.Call.With(o.Name, others), o.Name, choices)
			m.Several = true
			return m
		})
		if err != nil {
			return nil, err
		}
		found = append(found, some.Where(func(c *odd.Creature) bool { return !slices.Contains(found, c) })...)
	}
	if len(found) == 0 && o.Given(a) {
		return nil, check.Refuse("Nobody counts as “%s” just now.", o.Of(a))
	}
	return found, nil
}

func (a *Action) listed(name string, ask func([]chat.Choice) chat.Menu) (odd.Creatures, error) {
	p, folded := a.Likely(name, (*odd.Creature).InPlay), words.Fold(name)
	if !slices.ContainsFunc(p.Things, func(c *odd.Creature) bool { return words.Fold(c.Name) == folded }) {
		if crowd, ok := a.crowd(name); ok {
			return crowd, nil
		}
		singulars := words.Singulars(folded)
		isKin := func(c *odd.Creature) bool {
			stem := words.Fold(c.Stem())
			return stem != folded && slices.Contains(singulars, stem)
		}
		if kin := a.Game.Foes().Where(isKin); len(kin) > 0 {
			return kin, nil
		}
	}
	c, err := p.settle(name, ask)
	return odd.Creatures{c}, err
}

// inSight reports whether each name of a list is a word for a crowd, or fits only creatures that the table can see.
func (a *Action) inSight(list string) bool {
	for _, name := range listMarks.Split(list, -1) {
		_, isCrowd := a.crowd(name)
		named := odd.Creatures(a.Creatures().Match(name))
		if len(named.Hidden()) > 0 || len(named) == 0 && !isCrowd {
			return false
		}
	}
	return true
}

// Among lists those of some creatures whom a control names. Any that have gone since are passed over.
func Among(cs odd.Creatures, ids []odd.ID) odd.Creatures {
	return cs.Where(func(c *odd.Creature) bool { return slices.Contains(ids, c.ID) })
}

// ListOption takes several names. It has room for the ids of a whole table.
func ListOption(name, help string) Option[string] {
	return NewOption(name, help, chat.TextOption, func(text string) (string, error) {
		return words.OneLine(text), check.Length(name, text, 2*check.MaxText)
	})
}

// SuggestList completes the last name of a list, and offers the words for a crowd.
func SuggestList(suggest func(*Action, string) []chat.Choice, crowds ...string) func(*Action, string) []chat.Choice {
	return func(a *Action, typed string) []chat.Choice {
		i := strings.LastIndex(typed, ",")
		if i < 0 {
			return append(FromNames(crowds...).Suggest(typed), suggest(a, typed)...)
		}
		choices := suggest(a, typed[i+1:])
		for n, c := range choices {
			choices[n] = chat.Choice{Label: typed[:i] + ", " + c.Value, Value: typed[:i] + ", " + c.Value}
		}
		return choices
	}
}

// SeveralOrOwn is the living creatures that a list names, or else the user's character. The user acts for them all.
func (a *Action) SeveralOrOwn(o Option[string]) (odd.Creatures, error) {
	named, err := a.SeveralLiving(o)
	for _, c := range named {
		err = cmp.Or(err, a.MustControl(c))
	}
	return named, err
}

// SeveralLiving is severalOrOwn, whoever plays them.
func (a *Action) SeveralLiving(o Option[string]) (odd.Creatures, error) {
	if !o.Given(a) {
		c, err := a.Own()
		if err != nil {
			return nil, err
		}
		return odd.Creatures{c}, nil
	}
	named, err := a.Several(o)
	if dead := named.Where((*odd.Creature).Dead); len(dead) > 0 {
		return nil, check.Refuse("%s is dead. The referee can overrule that with /char edit.", dead[0].Name)
	}
	return named, err
}
