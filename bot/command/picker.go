package command

import (
	"slices"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/content"
	"oddbot/rules/odd"
)

// picker is the one resolver. It holds only things that the user may know of, so commands, buttons and
// autocomplete all find the same ones, and a secret gives the same answer as a thing that does not exist.
type picker[T any] struct {
	things []T
	name   func(T) string
	key    func(T) string // what is matched, if that is not the name or is already folded
	id     func(T) odd.ID // for things whose names can be alike
	note   func(T) string // tells a thing from its like
	// unknown is the refusal for a name that fits nothing, with a %s for the name.
	unknown string
}

// idMark begins a value that is an id. Controls send these; people send names.
const idMark = "#"

func ref(id odd.ID) string { return idMark + string(id) }

// noteMark parts a suggestion's name from its note. A phone sends the whole label if it is edited after picking.
const noteMark = " · "

func (p picker[T]) matching() func(T) string {
	if p.key != nil {
		return p.key
	}
	return func(t T) string { return words.Fold(p.name(t)) }
}

func (p picker[T]) match(typed string) []T {
	if p.id != nil && strings.HasPrefix(typed, idMark) {
		if i := slices.IndexFunc(p.things, func(t T) bool { return ref(p.id(t)) == typed }); i >= 0 {
			return p.things[i : i+1]
		}
	}
	if found := words.Match(typed, p.things, p.matching()); len(found) > 0 {
		return found
	}
	name, _, _ := strings.Cut(typed, noteMark)
	return words.Match(name, p.things, p.matching())
}

// one resolves an option to one thing. If its name fits several, the user gets a menu that makes the call again.
func (p picker[T]) one(a *Action, o Option[string]) (T, error) {
	return p.settle(o.of(a), func(choices []chat.Choice) chat.Menu {
		return menu("Which one?", chat.Once, a.Call.With(o.Name, ""), o, choices)
	})
}

// counted is one, for a name that may begin with how many: "2 horses".
func (p picker[T]) counted(a *Action, o Option[string]) (thing T, count int, err error) {
	count, name := cutCount(a, o)
	a.Call = with(a.Call, o.is(name), countOption.is(count)) // so that a question keeps the count
	thing, err = p.one(a, o)
	return thing, count, err
}

// orOnly is one, for an option that can be left out if there is only one thing to choose.
func (p picker[T]) orOnly(a *Action, o Option[string], ifNone odd.Refusal) (thing T, err error) {
	switch {
	case o.given(a):
		return p.one(a, o)
	case len(p.things) == 0:
		return thing, ifNone
	}
	return p.ask(a, o)
}

// ask has the user choose among all the things, unless there is only one.
func (p picker[T]) ask(a *Action, o Option[string]) (thing T, err error) {
	if len(p.things) == 1 {
		return p.things[0], nil
	}
	return thing, question{chat.Message{Text: "Which one?", Menus: []chat.Menu{menu("Choose", chat.Once, a.Call.With(o.Name, ""), o, p.choices(p.things))}}}
}

func (p picker[T]) settle(typed string, ask func([]chat.Choice) chat.Menu) (thing T, err error) {
	switch found := p.match(typed); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		text := chat.Textf("“%s” could be any of %d. Which do you mean?", typed, len(found))
		if len(found) > chat.MaxChoices {
			text += " If it isn’t listed, type more of its name."
		}
		return thing, question{chat.Message{Text: text, Menus: []chat.Menu{ask(p.choices(found))}}}
	case strings.HasPrefix(typed, idMark):
		return thing, odd.Refusal("That is no longer here, or not yours to choose.")
	}
	unknown := odd.Refuse(p.unknown, words.Clip(typed, odd.MaxName))
	if near := words.Near(typed, p.things, p.matching()); len(near) > 0 {
		meant := ask(p.choices(near))
		meant.Hint = "Did you mean…"
		return thing, question{chat.Message{Text: chat.Escape(unknown.Error()), Menus: []chat.Menu{meant}}}
	}
	return thing, unknown
}

// choices lists things for a menu.
func (p picker[T]) choices(things []T) []chat.Choice {
	things = things[:min(len(things), chat.MaxChoices)]
	choices := make([]chat.Choice, len(things))
	for i, thing := range things {
		choices[i] = chat.Choice{Label: p.name(thing), Value: p.name(thing)}
		if p.id != nil {
			choices[i].Value = ref(p.id(thing))
		}
		if p.note != nil {
			choices[i].Note = p.note(thing)
		}
	}
	return choices
}

// suggest lists what a partly typed name fits. Values are names, which people can go on typing after, unless two are alike.
func (p picker[T]) suggest(typed string) []chat.Choice {
	choices := p.choices(words.Search(typed, p.things, p.matching()))
	alike := make(map[string]int, len(choices))
	for _, c := range choices {
		alike[c.Label]++
	}
	for i, c := range choices {
		if alike[c.Label] == 1 && chat.Length(c.Label) <= odd.MaxName {
			choices[i].Value = c.Label
		}
		if c.Note != "" {
			choices[i].Label += noteMark + c.Note
		}
	}
	return choices
}

// where narrows the picker.
func (p picker[T]) where(test func(T) bool) picker[T] {
	p.things = slices.DeleteFunc(slices.Clone(p.things), func(t T) bool { return !test(t) })
	return p
}

// orElse changes the refusal for an unknown name.
func (p picker[T]) orElse(unknown string) picker[T] {
	p.unknown = unknown
	return p
}

// shelved is a picker of a library's entries.
func shelved[T any](shelf content.Shelf[T], unknown string) picker[*content.Entry[T]] {
	return picker[*content.Entry[T]]{
		things: shelf.Entries, unknown: unknown,
		name: func(e *content.Entry[T]) string { return e.Name }, key: func(e *content.Entry[T]) string { return e.Key },
	}
}

// named is a picker of plain names.
func named(names ...string) picker[string] {
	return picker[string]{things: names, name: func(name string) string { return name }}
}
