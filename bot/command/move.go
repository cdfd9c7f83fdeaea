package command

import (
	"cmp"
	"slices"
	"strings"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

var (
	destinationOption = lineOption("to", "An exit or a place").suggesting(func(a *Action, typed string) []chat.Choice {
		from, _, err := a.movers()
		if err != nil {
			return nil
		}
		return a.reachable(from, a.table.Seated(a.user)).suggest(typed)
	})
	moversOption  = listOption("who", "Only these go, which splits the party").suggesting(suggestList(suggestParty))
	wayOption     = choiceOption("way", "For a place that you are making up: which way it lies", site.Directions()...)
	seenOption    = proseOption("seen", "For a place that you are making up: what the party sees there", odd.MaxText)
	pursuedOption = flagOption("pursued", "").unlisted()
	spotOption    = carried[string]("at")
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
	if i := slices.IndexFunc(who, func(c *odd.Creature) bool { return c.IsFoe() || !c.Present() && !c.Fled }); i >= 0 {
		return from, nil, odd.Refuse("%s is not with the party.", who[i].Name)
	}
	return a.game.Explored.Expedition.SpotOf(who[0]), who, nil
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
	if err := a.breakOff(&m); err != nil {
		return err
	}
	to, err := a.game.Explored.Move(a.scene, m, a.library().Site)
	if err == nil {
		a.arrived(to)
	}
	return err
}

// breakOff asks whether the foes that a group walks away from give chase, and ends the fight once nobody is left in it.
func (a *Action) breakOff(m *site.Move) error {
	if !a.game.Fight.On() {
		return nil
	}
	e, w := a.game.Explored.Expedition, &a.game.World
	quitted := e.Quitted(w, *m)
	if len(quitted) > 0 && !pursuedOption.given(a) {
		return question{chat.Message{Text: chat.Lines("A fight is still on.", view.Lore(quitted)), Buttons: []chat.Button{
			button("Leave them behind", chat.Either, with(a.Call, pursuedOption.is(false))),
			button("They give chase", chat.Either, with(a.Call, pursuedOption.is(true))),
		}}}
	}
	if m.Pursued = len(quitted) > 0 && pursuedOption.of(a); m.Pursued || !e.Disengages(w, *m) {
		return nil
	}
	if m.Who != nil { // those who have already got clear go with the last ones out
		m.Who = append(m.Who, w.Creatures.Where(func(c *odd.Creature) bool { return c.Fled && !c.IsFoe() })...)
	}
	return a.game.Fight.End(a.scene)
}

func (a *Action) askToMove(from site.Spot, who odd.Creatures, d *destination) error {
	// Only what the wish says out loud is allowed.
	wish, allowed := chat.Textf("go to %s", destinationOption.of(a)), call("move", at(from), destinationOption.kept(a))
	if d != nil {
		if wish, allowed = chat.Textf("go back to %s", d.name), with(allowed, destinationOption.is(ref(d.id()))); d.way != nil {
			wish = chat.Textf("go on, %s", d.name)
		}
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
	if !a.open() {
		a.briefOnPlace(spot, "")
	}
	a.offerLoot()
	a.handleWanderers()
}

func (a *Action) waysMenu(spot site.Spot) chat.Menu {
	ways := destinations(a.game.Explored.Visit(spot.Visit).Ways(spot.Key))
	choices := ways.choices(ways.things)
	for i, c := range choices {
		if strings.HasPrefix(c.Label, site.NamelessExit) {
			choices[i].Label, choices[i].Note = cmp.Or(c.Note, c.Label), ""
		}
	}
	return menu("Go on…", chat.Again, call("move", at(spot)), destinationOption, choices)
}

func (a *Action) offerWays(m *chat.Message, spot site.Spot) {
	m.Menus = append(m.Menus, a.waysMenu(spot))
	m.Buttons = append(m.Buttons, button("Search", chat.Again, call("search", at(spot))), button("Map", chat.Lasting, call("expedition map")))
	if a.open() {
		m.Buttons = append(m.Buttons, peekButton(spot))
	}
}
