package command

import (
	"regexp"
	"slices"
	"strings"

	"oddbot/rules/words"

	"oddbot/bot/chat"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// destination is an exit, or else a place.
type destination struct {
	name, note string
	way        *site.Way
	key        site.Key
}

// id is what a control carries, so that no label is ever read again as a direction or as another name.
func (d destination) id() odd.ID {
	if d.way != nil {
		return odd.ID("way " + d.name)
	}
	return odd.ID("place " + d.key)
}

func destinations(ways []site.Way) picker[destination] {
	p := picker[destination]{
		name: func(d destination) string { return d.name }, note: func(d destination) string { return d.note }, id: destination.id,
		unknown: "There is no way to “%s” from here. Pick an exit from the list.",
	}
	for _, way := range ways {
		p.things = append(p.things, destination{name: way.Label, note: way.Leads, way: &way})
	}
	return p
}

// reachable is the exits in sight and the places already seen. With all, it is every place, by the referee's titles.
func (a *Action) reachable(from site.Spot, all bool) picker[destination] {
	v := a.game.Explored.Visit(from.Visit)
	p := destinations(v.Ways(from.Key))
	for place := range v.Places() {
		if all {
			p.things = append(p.things, destination{name: words.Clip(place.RefereeTitle(), odd.MaxName), key: place.Key})
		} else if v.HasSeen(place.Key) && place.Key != from.Key {
			p.things = append(p.things, destination{name: place.Title, key: place.Key})
		}
	}
	return p
}

var placeWord = regexp.MustCompile(`^(room|hex|place|area) `)

// destination reads the option. A direction or a place's number is taken before any name that merely begins so.
// It is nil, with no error, for a place that the referee has yet to make up.
func (a *Action) destination(from site.Spot) (*destination, error) {
	typed, v := destinationOption.of(a), a.game.Explored.Visit(from.Visit)
	known := a.reachable(from, a.referee())
	if a.table.Seated(a.user) {
		known.things = append(known.things, destinations(v.HiddenWays(from.Key)).things...)
	}
	folded := words.Fold(typed)
	for _, fits := range []func(destination) bool{
		func(d destination) bool { return ref(d.id()) == typed },
		func(d destination) bool { return d.way != nil && d.way.Heads(typed) },
		func(d destination) bool { return words.Fold(d.name) == folded },
		func(d destination) bool {
			return d.way == nil && a.referee() &&
				(words.Fold(v.Place(d.key).Title) == folded || slices.Contains([]string{folded, placeWord.ReplaceAllString(folded, "")}, words.Fold(string(d.key))))
		},
	} {
		if found := known.where(fits); len(found.things) > 0 {
			d, err := found.ask(a, destinationOption)
			return &d, err
		}
	}

	described := confirmedOption.of(a) || wayOption.given(a) || seenOption.given(a)
	resembles := site.Direction(typed) == "" && len(known.match(typed))+len(words.Near(typed, known.things, untitled)) > 0
	switch {
	case strings.HasPrefix(typed, idMark):
		return nil, ErrPassed
	case folded == "back":
		return a.wayBack(from)
	case !resembles && v.Improvised, described && a.referee():
		return nil, nil
	case site.Direction(typed) == "" && len(known.match(typed)) > 0:
		d, err := known.one(a, destinationOption)
		return &d, err
	case !a.referee():
		return nil, odd.Refuse(known.unknown, typed)
	}
	q := confirmation(a.Call, "Make it up", chat.Textf("No exit or place here is called “%s”.", typed))
	q.Buttons = append(a.exploreButtons(typed), q.Buttons...)
	q.Menus = []chat.Menu{menu("Did you mean…", chat.Either, a.Call.With(destinationOption.Name, ""), destinationOption,
		known.choices(words.Near(typed, known.things, untitled)))}
	return nil, q
}

func (a *Action) wayBack(from site.Spot) (*destination, error) {
	switch m, found := a.game.Explored.Back(from); {
	case !found:
		return nil, odd.Refusal("I can't tell which way is back. Pick an exit or a place from the list.")
	case m.Way != nil:
		return &destination{name: m.Way.Label, way: m.Way}, nil
	default:
		return &destination{name: a.game.Explored.Visit(from.Visit).Place(m.To).Title, key: m.To}, nil
	}
}

// untitled is a destination's folded name without the number in front.
func untitled(d destination) string {
	return words.Fold(strings.TrimPrefix(d.name, string(d.key)+". "))
}
