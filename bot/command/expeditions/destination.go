package expeditions

import (
	"slices"
	"strings"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
	"oddbot/rules/words"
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
		return call.WayID(d.name)
	}
	return call.PlaceID(d.key)
}

func destinations(ways []site.Way) action.Picker[destination] {
	p := action.Picker[destination]{
		Name: func(d destination) string { return d.name }, Note: func(d destination) string { return d.note }, ID: destination.id,
		Unknown: "There is no way to “%s” from here. Pick an exit from the list.",
	}
	for _, way := range ways {
		p.Things = append(p.Things, destination{name: way.Label, note: way.Leads, way: &way})
	}
	return p
}

// reachable is the exits in sight and the places already seen. With all, it is every place, by the referee's titles.
func reachable(a *action.Action, from site.Spot, all bool) action.Picker[destination] {
	v := a.Game.Explored.Visit(from.Visit)
	p := destinations(v.Ways(from.Key))
	for place := range v.Places() {
		if all {
			p.Things = append(p.Things, destination{name: words.Clip(place.RefereeTitle(), check.MaxName), key: place.Key})
		} else if v.HasSeen(place.Key) && place.Key != from.Key {
			p.Things = append(p.Things, destination{name: place.Title, key: place.Key})
		}
	}
	return p
}

// readDestination reads the option. A direction or a place's number is taken before any name that merely begins so.
// It is nil, with no error, for a place that the referee has yet to make up.
func readDestination(a *action.Action, from site.Spot, who odd.Creatures) (*destination, error) {
	typed := destinationOption.Of(a)
	v := a.Game.Explored.Visit(from.Visit)
	known := reachable(a, from, a.IsReferee())
	if a.Table.Seated(a.User) {
		known.Things = append(known.Things, destinations(v.HiddenWays(from.Key)).Things...)
	}
	folded := words.Fold(typed)
	for _, fits := range []func(destination) bool{
		func(d destination) bool { return call.Ref(d.id()) == typed },
		func(d destination) bool { return d.way != nil && d.way.Heads(typed) },
		func(d destination) bool { return words.Fold(d.name) == folded },
		func(d destination) bool {
			return d.way == nil && a.IsReferee() &&
				(words.Fold(v.Place(d.key).Title) == folded || d.key.Is(typed))
		},
	} {
		found := known.Where(fits)
		if len(found.Things) > 0 {
			d, err := found.Ask(a, destinationOption)
			return &d, err
		}
	}

	if a.IsOpen() { // a place can be named outright, but a guess must not give away those not yet seen
		known = reachable(a, from, false)
	}
	described := action.ConfirmedOption.Of(a) || wayOption.Given(a) || seenOption.Given(a)
	resembles := site.Direction(typed) == "" && len(known.Match(typed))+len(words.Near(typed, known.Things, untitled)) > 0
	switch {
	case call.IsPlaceRef(typed):
		return nil, action.ErrPassed
	case folded == "back":
		return wayBack(a, from, who)
	case !resembles && v.Improvised, described && a.IsReferee():
		return nil, nil
	case site.Direction(typed) == "" && len(known.Match(typed)) > 0:
		d, err := known.One(a, destinationOption)
		return &d, err
	case !a.IsReferee():
		return nil, check.Refuse(known.Unknown, typed)
	}
	q := a.Confirmation("Make it up", chat.Textf("No exit or place here is called “%s”.", typed))
	if named := SiteCalled(a, typed); named != "" {
		q.Buttons = slices.Insert(q.Buttons, 0, view.ExploreButton(typed, named))
	}
	q.Menus = []chat.Menu{a.AgainMenu("Did you mean…", chat.Either, destinationOption,
		known.Choices(words.Near(typed, known.Things, untitled)))}
	return nil, q
}

func wayBack(a *action.Action, from site.Spot, who odd.Creatures) (*destination, error) {
	m, found := a.Game.Explored.Back(&a.Game.World, from, who)
	switch {
	case !found:
		return nil, check.Refusal("I can't tell which way is back. Pick an exit or a place from the list.")
	case m.Way != nil:
		return &destination{name: m.Way.Label, way: m.Way}, nil
	default:
		return &destination{name: a.Game.Explored.Visit(from.Visit).Place(m.To).Title, key: m.To}, nil
	}
}

// untitled is a destination's folded name without the number in front.
func untitled(d destination) string {
	return words.Fold(strings.TrimPrefix(d.name, string(d.key)+". "))
}
