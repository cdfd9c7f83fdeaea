package command

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/fight"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

var (
	destinationOption = lineOption("to", "An exit or a place").suggesting(func(a *Action, typed string) []chat.Choice {
		from, _, err := a.movers()
		if err != nil {
			return nil
		}
		return a.destinations(from, a.table.Seated(a.user)).suggest(typed)
	})
	moversOption = listOption("who", "Only these go, which splits the party").suggesting(suggestList(suggestParty))
	wayOption    = choiceOption("way", "For a place that you are making up: which way it lies", site.Directions()...)
	seenOption   = proseOption("seen", "For a place that you are making up: what the party sees there", odd.MaxText)
	spotOption   = carried[string]("at")
)

func moveCommands() []Command {
	return []Command{{Name: "move", Help: "Go on to another place", Run: moveParty,
		Options: []AnyOption{destinationOption.required(), moversOption, wayOption, seenOption}}}
}

// at ties a control to a place. A key may tell too much, so such a control is never Lasting.
func at(spot site.Spot) arg { return spotOption.is(string(spot.Visit) + "\n" + string(spot.Key)) }

// spot is the place that a control was offered for, or else where the user's character stands.
func (a *Action) spot() (site.Spot, error) {
	e, err := a.expedition()
	if err != nil {
		return site.Spot{}, err
	} else if !spotOption.given(a) {
		return e.SpotOf(a.game.Character(a.user)), nil
	}
	visit, key, _ := strings.Cut(spotOption.of(a), "\n")
	spot := site.Spot{Visit: odd.ID(visit), Key: site.Key(key)}
	if a.game.Explored.Place(spot) == nil {
		return spot, ErrPassed
	}
	return spot, nil
}

// occupiedSpot is spot, for what needs the party still to be there.
func (a *Action) occupiedSpot() (site.Spot, error) {
	spot, err := a.spot()
	if e := a.game.Explored.Expedition; err == nil && spot != e.At && len(e.Standing(&a.game.World, spot)) == 0 {
		err = odd.Refusal("The party has moved on from there. /expedition status shows where it is.")
	}
	return spot, err
}

// movers is where a move starts, and who goes if not all who are there.
func (a *Action) movers() (from site.Spot, who odd.Creatures, err error) {
	if from, err = a.occupiedSpot(); err != nil || !moversOption.given(a) {
		return from, nil, err
	}
	if who, err = a.several(moversOption); err != nil {
		return from, nil, err
	}
	if i := slices.IndexFunc(who, func(c *odd.Creature) bool { return c.IsFoe() || !c.Present() }); i >= 0 {
		return from, nil, odd.Refuse("%s is not with the party.", who[i].Name)
	}
	return a.game.Explored.Expedition.SpotOf(who[0]), who, nil
}

// destination is an exit, or else a place.
type destination struct {
	name, note string
	way        *site.Way
	key        site.Key
}

// destinations is the exits in sight and the places already seen. With all, it is every place, by the referee's titles.
func (a *Action) destinations(from site.Spot, all bool) picker[destination] {
	p := picker[destination]{
		name: func(d destination) string { return d.name }, note: func(d destination) string { return d.note },
		unknown: "There is no way to “%s” from here. Pick an exit from the list.",
	}
	v := a.game.Explored.Visit(from.Visit)
	for _, way := range v.Ways(from.Key) {
		p.things = append(p.things, destination{name: way.Label, note: way.Leads, way: &way})
	}
	for place := range v.Places() {
		if all {
			p.things = append(p.things, destination{name: odd.Clip(place.RefereeTitle(), odd.MaxName), key: place.Key})
		} else if v.HasSeen(place.Key) && place.Key != from.Key {
			p.things = append(p.things, destination{name: place.Title, key: place.Key})
		}
	}
	return p
}

// destination reads the option. A direction or a place's number is taken before any name that merely begins so.
// It is nil, with no error, for a place that the referee has yet to make up.
func (a *Action) destination(from site.Spot) (*destination, error) {
	typed, v := destinationOption.of(a), a.game.Explored.Visit(from.Visit)
	exits := a.destinations(from, false).where(func(d destination) bool { return d.way != nil })
	if heading := exits.where(func(d destination) bool { return d.way.Heads(typed) }); len(heading.things) > 0 {
		d, err := heading.orOnly(a.without(destinationOption), destinationOption, "")
		return &d, err
	}
	if i := slices.IndexFunc(exits.things, func(d destination) bool { return odd.Fold(d.name) == odd.Fold(typed) }); i >= 0 {
		return &exits.things[i], nil
	}
	known := a.destinations(from, a.referee())
	if a.referee() {
		for place := range v.Places() {
			if slices.Contains([]string{odd.Fold(string(place.Key)), odd.Fold(place.Title), odd.Fold(place.RefereeTitle())}, odd.Fold(typed)) {
				return &destination{name: place.Title, key: place.Key}, nil
			}
		}
	}
	if site.Direction(typed) != "" || v.Improvised || len(known.match(typed)) == 0 {
		if v.Improvised || a.referee() && confirmedOption.of(a) {
			return nil, nil
		} else if a.referee() {
			return nil, a.confirm("Make it up", chat.Textf("No exit or place here is called “%s”.", typed))
		}
		return nil, odd.Refuse(known.unknown, typed)
	}
	d, err := known.one(a, destinationOption)
	return &d, err
}

// without is the action as it would be had an option been left out.
func (a *Action) without(o Option[string]) *Action {
	bare := *a
	bare.Call = a.Call.With(o.Name, "")
	return &bare
}

func moveParty(a *Action) error {
	from, who, err := a.movers()
	if err != nil {
		return err
	}
	d, err := a.destination(from)
	if err != nil {
		return err
	}
	if !a.referee() {
		return a.askToMove(from, who, d)
	}
	m := site.Move{From: from, Who: who, Direction: wayOption.of(a)}
	if d != nil {
		m.Way, m.To = d.way, d.key
	} else {
		title := destinationOption.of(a)
		if heading := site.Direction(title); heading != "" {
			m.Direction, title = heading, ""
		} else if err := odd.CheckName(title); err != nil {
			return err
		}
		if m.To, err = a.game.Explored.Visit(from.Visit).Name(title, seenOption.of(a)); err != nil {
			return err
		}
	}
	fight.ClearFallen(a.scene)
	to, err := a.game.Explored.Move(a.scene, m, a.library().Site)
	if err == nil {
		a.arrived(to)
	}
	return err
}

func (a *Action) askToMove(from site.Spot, who odd.Creatures, d *destination) error {
	wish, allowed := chat.Textf("go to %s", destinationOption.of(a)), with(a.Call, at(from))
	if d != nil && d.way != nil {
		wish, allowed = chat.Textf("go on, %s", d.name), with(allowed, destinationOption.is(d.name))
	} else if d != nil {
		wish, allowed = chat.Textf("go back to %s", d.name), with(allowed, destinationOption.is(string(d.key)))
	}
	if who != nil {
		wish, allowed = wish+chat.Textf(", with only %s", view.Names(who.Names())), with(allowed, moversOption.is(refs(who)))
	}
	return a.request(wish, allowed)
}

// arrived follows a place's public description with the ways on, and with the referee's side of it.
func (a *Action) arrived(spot site.Spot) {
	a.offerWays(&a.public, spot)
	a.table.Idle.At = a.nextIdleCheck()
	if card := a.placeCard(spot); !a.open() && card.Card.Text != "" {
		a.brief(card)
	}
	a.handleWanderers()
}

func (a *Action) offerWays(m *chat.Message, spot site.Spot) {
	ways := a.destinations(spot, false).where(func(d destination) bool { return d.way != nil })
	choices := ways.choices(ways.things)
	for i, c := range choices {
		if strings.HasPrefix(c.Label, site.NamelessExit) {
			choices[i].Label = cmp.Or(c.Note, c.Label)
		}
	}
	m.Menus = append(m.Menus, menu("Go on…", chat.Again, call("move", at(spot)), destinationOption, choices))
	m.Buttons = append(m.Buttons, button("Search", chat.Again, call("search", at(spot))), button("Map", chat.Lasting, call("expedition map")))
	if a.open() {
		m.Buttons = append(m.Buttons, button("Peek", chat.Again, call("peek", at(spot))))
	}
}
