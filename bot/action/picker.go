package action

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/words"
)

// Picker is the one resolver. It holds only things that the user may know of, so commands, buttons and
// autocomplete all find the same ones, and a secret gives the same answer as a thing that does not exist.
type Picker[T any] struct {
	Things []T
	Name   func(T) string
	Key    func(T) string // what is matched, if that is not the name or is already folded
	ID     func(T) odd.ID // for things whose names can be alike
	Note   func(T) string // tells a thing from its like
	// Unknown is the refusal for a name that fits nothing, with a %s for the name.
	Unknown string
}

// NoteMark parts a suggestion's name from its note. A phone sends the whole label if it is edited after picking.
const NoteMark = " · "

func (p Picker[T]) matching() func(T) string {
	if p.Key != nil {
		return p.Key
	}
	return func(t T) string { return words.Fold(p.Name(t)) }
}

func (p Picker[T]) Match(typed string) []T {
	if p.ID != nil && strings.HasPrefix(typed, call.IDMark) {
		if i := slices.IndexFunc(p.Things, func(t T) bool { return call.Ref(p.ID(t)) == typed }); i >= 0 {
			return p.Things[i : i+1]
		}
	}
	if found := words.Match(typed, p.Things, p.matching()); len(found) > 0 {
		return found
	}
	name, _, _ := strings.Cut(typed, NoteMark)
	return words.Match(name, p.Things, p.matching())
}

// One resolves an option to one thing. If its name fits several, the user gets a menu that makes the call again.
func (p Picker[T]) One(a *Action, o Option[string]) (T, error) {
	return p.settle(o.Of(a), func(choices []chat.Choice) chat.Menu {
		return a.AgainMenu("Which one?", chat.Once, o, choices)
	})
}

// Counted is one, for a name that may begin with how many: "2 horses".
func (p Picker[T]) Counted(a *Action, o Option[string]) (thing T, count int, err error) {
	count, name := CutCount(a, o)
	a.Call = a.Again(o.Is(name), CountOption.Is(count)) // so that a question keeps the count
	thing, err = p.One(a, o)
	return thing, count, err
}

// OrOnly is one, for an option that can be left out if there is only one thing to choose.
func (p Picker[T]) OrOnly(a *Action, o Option[string], ifNone check.Refusal) (thing T, err error) {
	switch {
	case o.Given(a):
		return p.One(a, o)
	case len(p.Things) == 0:
		return thing, ifNone
	}
	return p.Ask(a, o)
}

// Ask has the user choose among all the things, unless there is only one.
func (p Picker[T]) Ask(a *Action, o Option[string]) (thing T, err error) {
	if len(p.Things) == 1 {
		return p.Things[0], nil
	}
	return thing, Question{Text: "Which one?", Menus: []chat.Menu{a.AgainMenu("Choose", chat.Once, o, p.Choices(p.Things))}}
}

func (p Picker[T]) settle(typed string, ask func([]chat.Choice) chat.Menu) (thing T, err error) {
	switch found := p.Match(typed); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		text := chat.Textf("“%s” could be any of %d. Which do you mean?", typed, len(found))
		if len(found) > chat.MaxChoices {
			text += " If it isn’t listed, type more of its name."
		}
		return thing, Question{Text: text, Menus: []chat.Menu{ask(p.Choices(found))}}
	case strings.HasPrefix(typed, call.IDMark):
		return thing, errGone
	}
	unknown := check.Refuse(p.Unknown, words.Clip(typed, check.MaxName))
	if near := words.Near(typed, p.Things, p.matching()); len(near) > 0 {
		meant := ask(p.Choices(near))
		meant.Hint = "Did you mean…"
		return thing, Question{Text: chat.Escape(unknown.Error()), Menus: []chat.Menu{meant}}
	}
	return thing, unknown
}

// Choices lists things for a menu.
func (p Picker[T]) Choices(things []T) []chat.Choice {
	things = things[:min(len(things), chat.MaxChoices)]
	choices := make([]chat.Choice, len(things))
	for i, thing := range things {
		choices[i] = chat.Choice{Label: p.Name(thing), Value: p.Name(thing)}
		if p.ID != nil {
			choices[i].Value = call.Ref(p.ID(thing))
		}
		if p.Note != nil {
			choices[i].Note = p.Note(thing)
		}
	}
	return choices
}

// Suggest lists what a partly typed name fits. Values are names, which people can go on typing after, unless two are alike.
func (p Picker[T]) Suggest(typed string) []chat.Choice {
	choices := p.Choices(words.Search(typed, p.Things, p.matching()))
	alike := make(map[string]int, len(choices))
	for _, c := range choices {
		alike[c.Label]++
	}
	for i, c := range choices {
		if alike[c.Label] == 1 && chat.Length(c.Label) <= check.MaxName {
			choices[i].Value = c.Label
		}
		if c.Note != "" {
			choices[i].Label += NoteMark + c.Note
		}
	}
	return choices
}

// Where narrows the picker.
func (p Picker[T]) Where(test func(T) bool) Picker[T] {
	p.Things = slices.DeleteFunc(slices.Clone(p.Things), func(t T) bool { return !test(t) })
	return p
}

// OrElse changes the refusal for an unknown name.
func (p Picker[T]) OrElse(unknown string) Picker[T] {
	p.Unknown = unknown
	return p
}

// FromShelf is a picker of a library's entries.
func FromShelf[T any](shelf content.Shelf[T], unknown string) Picker[*content.Entry[T]] {
	return Picker[*content.Entry[T]]{
		Things: shelf.Entries, Unknown: unknown,
		Name: func(e *content.Entry[T]) string { return e.Name }, Key: func(e *content.Entry[T]) string { return e.Key },
	}
}

// FromNames is a picker of plain names.
func FromNames(names ...string) Picker[string] {
	return Picker[string]{Things: names, Name: func(name string) string { return name }}
}

const errGone check.Refusal = "That is no longer here, or you can't choose it."

// WithID finds the thing that a control names.
func (p Picker[T]) WithID(id odd.ID) (thing T, err error) {
	if i := slices.IndexFunc(p.Things, func(t T) bool { return p.ID(t) == id }); i >= 0 {
		return p.Things[i], nil
	}
	return thing, errGone
}

// CutCount reads "3 bombs", unless the option count says how many.
func CutCount(a *Action, o Option[string]) (count int, name string) {
	if CountOption.Given(a) {
		return CountOption.Of(a), o.Of(a)
	}
	return ReadCount(o.Of(a))
}

// ReadCount reads "3 bombs". A name with no number is one.
func ReadCount(typed string) (count int, name string) {
	m := leadingCount.FindStringSubmatch(typed)
	if m == nil {
		return 1, typed
	}
	count, _ = strconv.Atoi(m[1])
	return max(count, 1), m[2]
}

var leadingCount = regexp.MustCompile(`^(\d{1,6}) ?[x×]? (\pL.*)`)
