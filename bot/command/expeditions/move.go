package expeditions

import (
	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules/check"
	"oddbot/rules/odd"
	"oddbot/rules/site"
)

var (
	destinationOption = action.LineOption("to", "An exit or a place").PublicIf(isNumberOrDirection).Suggesting(func(a *action.Action, typed string) []chat.Choice {
		from, _, err := movers(a)
		if err != nil {
			return nil
		}
		return reachable(a, from, a.Table.Seated(a.User)).Suggest(typed)
	})
	moversOption  = action.ListOption("who", "Who goes, if the party splits up; everyone if left out").Suggesting(action.SuggestList(action.SuggestParty))
	wayOption     = action.ChoiceOption("way", "Which way the place lies, if no exit leads there yet (referee)", site.Directions()...)
	seenOption    = action.ProseOption("seen", "What the party sees there, added to any written description (referee)", check.MaxText)
	pursuedOption = action.FlagOption("pursued", "").Unlisted()
	spotOption    = action.CarriedOption[string]("at")
)

func moveCommands() []action.Command {
	return []action.Command{{Name: "move", InScene: true, Help: "Go on to another place", Run: moveParty,
		Options: []action.AnyOption{destinationOption.Required(), moversOption, wayOption, seenOption, pursuedOption, spotOption}}}
}

// isNumberOrDirection is false of a title, which may spoil.
func isNumberOrDirection(_ *action.Action, typed string) bool {
	return site.Key(typed).IsNumber() || site.Direction(typed) != ""
}

// spot is the place that a control was offered for, or else where the user's character stands.
func spot(a *action.Action) (site.Spot, error) {
	e, err := expedition(a)
	if err != nil {
		return site.Spot{}, err
	} else if !spotOption.Given(a) {
		return e.SpotOf(a.Game.Character(a.Asker())), nil
	}
	at := call.ReadSpot(spotOption.Of(a))
	return at, mustExist(a, at)
}

// movers is where a move starts, and who goes if not all who are there.
func movers(a *action.Action) (from site.Spot, who odd.Creatures, err error) {
	from, err = spot(a)
	if err != nil {
		return from, nil, err
	}
	if err := a.Game.MustOccupy(from); err != nil || !moversOption.Given(a) {
		return from, nil, err
	}
	who, err = a.Several(moversOption)
	if err != nil {
		return from, nil, err
	}
	from, err = a.Game.Gather(who)
	return from, who, err
}

func moveParty(a *action.Action) error {
	if a.AnyGiven(wayOption, seenOption) && !a.IsReferee() {
		return check.Refusal("The options “way” and “seen” are for the referee, who describes the places. Leave them out to ask for the move.")
	}
	from, who, err := movers(a)
	if err != nil {
		return err
	}
	d, err := readDestination(a, from, who)
	if err != nil {
		return err
	}
	if !a.IsReferee() && !mayWalk(a, from, who, d) {
		return askToMove(a, from, who, d)
	}
	m := site.Move{From: from, Who: who, Direction: wayOption.Of(a), Seen: seenOption.Of(a), Pursued: pursuedOption.Of(a)}
	if err := aim(&m, d, destinationOption.Of(a)); err != nil {
		return err
	}
	if a.IsOpen() {
		a.Table.Idle.At = nextIdleCheck(a)
		return a.Umpire().Go(m)
	}
	pursuers := a.Game.Pursuers(m)
	if len(pursuers) > 0 && !pursuedOption.Given(a) {
		return action.Question{Text: chat.Lines("A fight is still on.", view.Referee.Lore(pursuers)), Buttons: []chat.Button{
			a.AgainButton("Leave them behind", chat.Either, pursuedOption.Is(false)),
			a.AgainButton("They give chase", chat.Either, pursuedOption.Is(true)),
		}}
	}
	if err := a.Game.Move(a.Scene, a.Library(), m); err != nil {
		return err
	}
	arrived(a, a.Game.Explored.Expedition.Reached)
	return nil
}

// aim points a move at a destination, or with none at a new place, of which the title or the direction was typed.
func aim(m *site.Move, d *destination, typed string) error {
	heading := site.Direction(typed)
	switch {
	case d != nil:
		m.Way = d.way
		m.To = d.key
	case heading == "":
		m.Title = typed
		return check.Name(typed)
	case m.Direction != "" && m.Direction != heading:
		return check.Refuse("That gives two directions, %s and %s. Leave out the option “way”, or give the place a name.", heading, m.Direction)
	default:
		m.Direction = heading
	}
	return nil
}

// mayWalk reports whether the table lets a player make a move without asking.
func mayWalk(a *action.Action, from site.Spot, who odd.Creatures, d *destination) bool {
	return a.Table.Settings.WalkUnasked && d != nil && a.Game.IsPlainWalk(a.User, site.Move{From: from, Who: who, Way: d.way})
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
		wish = view.Going(*d.way)
	}
	if who != nil {
		wish += chat.Textf(", with only %s", view.Names(who.Names()))
		allowed.Who = who.IDs()
	}
	return a.AskTogether(wish, call.Of(allowed))
}

// arrived follows a place's public description with the referee's side of it.
func arrived(a *action.Action, spot site.Spot) {
	a.Table.Idle.At = nextIdleCheck(a)
	briefOnPlace(a, spot, "")
	briefOnWanderers(a)
}
