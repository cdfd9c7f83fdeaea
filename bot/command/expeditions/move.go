package expeditions

import (
	"slices"

	"oddbot/bot/action"

	"oddbot/bot/call"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

var (
	destinationOption = action.LineOption("to", "An exit or a place").Suggesting(func(a *action.Action, typed string) []chat.Choice {
		from, _, err := movers(a)
		if err != nil {
			return nil
		}
		return reachable(a, from, a.Table.Seated(a.User)).Suggest(typed)
	})
	moversOption  = action.ListOption("who", "Only these go, which splits the party").Suggesting(action.SuggestList(action.SuggestParty))
	wayOption     = action.ChoiceOption("way", "For a place that you are making up: which way it lies", site.Directions()...)
	seenOption    = action.ProseOption("seen", "For a place that you are making up: what the party sees there", odd.MaxText)
	PursuedOption = action.FlagOption("pursued", "").Unlisted()
	spotOption    = action.CarriedOption[string]("at")
)

func moveCommands() []action.Command {
	return []action.Command{{Name: "move", InScene: true, Help: "Go on to another place", Run: moveParty,
		Options: []action.AnyOption{destinationOption.Required(), moversOption, wayOption, seenOption, PursuedOption, spotOption}}}
}

// spot is the place that a control was offered for, or else where the user's character stands.
func spot(a *action.Action) (site.Spot, error) {
	e, err := expedition(a)
	if err != nil {
		return site.Spot{}, err
	} else if !spotOption.Given(a) {
		return e.SpotOf(a.Game.Character(a.Asker())), nil
	}
	spot := call.ReadSpot(spotOption.Of(a))
	if a.Game.Explored.Place(spot) == nil {
		return spot, action.ErrPassed
	}
	return spot, nil
}

// occupiedSpot is spot, for what needs the party still to be there.
func occupiedSpot(a *action.Action) (site.Spot, error) {
	spot, err := spot(a)
	if e := a.Game.Explored.Expedition; err == nil && spot != e.At && len(e.Standing(&a.Game.World, spot)) == 0 {
		err = odd.Refusal("The party has moved on from there. /expedition status shows where it is.")
	}
	return spot, err
}

// movers is where a move starts, and who goes if not all who are there.
func movers(a *action.Action) (from site.Spot, who odd.Creatures, err error) {
	if from, err = occupiedSpot(a); err != nil || !moversOption.Given(a) {
		return from, nil, err
	}
	if who, err = a.Several(moversOption); err != nil {
		return from, nil, err
	}
	if i := slices.IndexFunc(who, func(c *odd.Creature) bool { return c.IsFoe() || !c.Present() && !c.Fled }); i >= 0 {
		return from, nil, odd.Refuse("%s is not with the party.", who[i].Name)
	}
	return a.Game.Explored.Expedition.SpotOf(who[0]), who, nil
}

func moveParty(a *action.Action) error {
	from, who, err := movers(a)
	if err != nil {
		return err
	}
	d, err := readDestination(a, from)
	if err != nil {
		return err
	}
	if !a.IsReferee() {
		return askToMove(a, from, who, d)
	}
	m := site.Move{From: from, Who: who, Direction: wayOption.Of(a)}
	if d != nil {
		m.Way, m.To = d.way, d.key
	} else {
		title := destinationOption.Of(a)
		if heading := site.Direction(title); heading != "" {
			m.Direction, title = heading, ""
		} else if err := odd.CheckName(title); err != nil {
			return err
		}
		if m.To, err = a.Game.Explored.Visit(from.Visit).Name(title, seenOption.Of(a)); err != nil {
			return err
		}
	}
	if err := breakOff(a, &m); err != nil {
		return err
	}
	to, err := a.Game.Explored.Move(a.Scene, m, a.Library().Site)
	if err == nil {
		arrived(a, to)
	}
	return err
}

// breakOff asks whether the foes that a group walks away from give chase, and ends the fight once nobody is left in it.
func breakOff(a *action.Action, m *site.Move) error {
	if !a.Game.Fight.On() {
		return nil
	}
	e, w := a.Game.Explored.Expedition, &a.Game.World
	quitted := e.Quitted(w, *m)
	if len(quitted) > 0 && !PursuedOption.Given(a) {
		return action.Question{Text: chat.Lines("A fight is still on.", view.Lore(quitted)), Buttons: []chat.Button{
			a.AgainButton("Leave them behind", chat.Either, PursuedOption.Is(false)),
			a.AgainButton("They give chase", chat.Either, PursuedOption.Is(true)),
		}}
	}
	if m.Pursued = len(quitted) > 0 && PursuedOption.Of(a); m.Pursued || !e.Disengages(w, *m) {
		return nil
	}
	if m.Who != nil { // those who have already got clear go with the last ones out
		m.Who = append(m.Who, w.Creatures.Where(func(c *odd.Creature) bool { return c.Fled && !c.IsFoe() })...)
	}
	return a.Game.Fight.End(a.Scene)
}

func askToMove(a *action.Action, from site.Spot, who odd.Creatures, d *destination) error {
	// Only what the wish says out loud is allowed.
	wish := chat.Textf("go to %s", destinationOption.Of(a))
	allowed := call.Move{At: from, Destination: destinationOption.Of(a)}
	if d != nil {
		wish = chat.Textf("go back to %s", d.name)
		allowed.Destination = call.Ref(d.id())
	}
	if d != nil && d.way != nil {
		wish = chat.Textf("go on, %s", d.name)
	}
	if who != nil {
		wish += chat.Textf(", with only %s", view.Names(who.Names()))
		allowed.Who = who.IDs()
	}
	return a.AskReferee(wish, call.Of(allowed))
}

// arrived follows a place's public description with the referee's side of it.
func arrived(a *action.Action, spot site.Spot) {
	a.Table.Idle.At = nextIdleCheck(a)
	if !a.IsOpen() {
		briefOnPlace(a, spot, "")
	}
	handleWanderers(a)
}
