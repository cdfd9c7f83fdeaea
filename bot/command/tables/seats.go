package tables

import (
	"cmp"
	"slices"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/rules/check"
	"oddbot/rules/odd"
)

type seatChange string

const (
	handOver  seatChange = "hand over"
	coReferee seatChange = "add"
	unseat    seatChange = "remove"
)

const maxSeats = 10

var (
	seatUserOption = action.UserOption("user", "The other person; leave it out to become the referee yourself").Public()
	seatOption     = action.ChoiceOption("action", "Hand the game over (the default), or add or remove a co-referee", handOver, coReferee, unseat).Public()
)

func seatCommands() []action.Command {
	return []action.Command{
		{Name: "table referee", For: action.Newcomers, Help: "Hand the game to another referee, add a co-referee, or take over", Options: []action.AnyOption{seatUserOption, seatOption}, Run: changeSeats},
	}
}

func changeSeats(a *action.Action) error {
	other := cmp.Or(seatUserOption.Of(a), a.User)
	change := seatOption.Of(a)
	seated := a.Table.Seated(a.User)
	switch {
	case a.Request.Guild == "":
		return check.Refusal("A DM is an open table, with no referee's seat.")
	case !seated && (other != a.User || change == unseat || !a.Request.Manager && a.Table.Running() != ""):
		return check.Refusal("Only a referee can change who referees. A member with Manage Channels can take over by using /table referee with no options.")
	case change == unseat:
		return removeCoReferee(a, other)
	case len(without(a.Table.Referees, other)) >= maxSeats:
		return check.Refuse("A table has up to %d referees. Remove one first.", maxSeats)
	case other == a.User:
		return takeSeat(a)
	case change == coReferee:
		if !a.Table.Seated(other) {
			seat(a, append(a.Table.Referees, other)...)
		}
		a.ToTable("%s is a co-referee. Secrets go to whoever is running the game. To take that over, use `/table referee` with no options.", chat.Mention(other))
	default:
		seat(a, append([]odd.Player{other}, without(a.Table.Referees, a.User, other)...)...)
		a.ToTable("%s hands the game over to %s.", chat.Mention(a.User), chat.Mention(other))
	}
	return nil
}

func takeSeat(a *action.Action) error {
	if !a.Table.Seated(a.User) {
		if err := mayClaim(a, "become this table’s referee", action.Refereed); err != nil {
			return err
		}
	}
	seat(a, append([]odd.Player{a.User}, without(a.Table.Referees, a.User)...)...)
	a.ToTable("%s has taken the referee’s seat, and is running the game.", chat.Mention(a.User))
	return nil
}

func removeCoReferee(a *action.Action, p odd.Player) error {
	if !a.Table.Seated(p) || len(a.Table.Referees) == 1 {
		return check.Refusal("Only a co-referee can be removed. The last referee hands over, or opens the table with /table start.")
	}
	seat(a, without(a.Table.Referees, p)...)
	a.ToTable("%s is no longer a referee. %s is running the game.", chat.Mention(p), chat.Mention(a.Table.Running()))
	return nil
}

// seat gives the table its referees, of whom the first runs the game. With none, the table is open.
func seat(a *action.Action, referees ...odd.Player) {
	if len(without(a.Table.Referees, referees...)) > 0 {
		a.Table.Unwatch()
	}
	a.Table.Referees = referees
	a.Table.Open = len(referees) == 0
	a.Table.Vacant = false
	a.Table.Opener = ""
	for _, p := range referees {
		a.Draft.LetIn(p)
	}
}

func without(all []odd.Player, gone ...odd.Player) []odd.Player {
	return slices.DeleteFunc(slices.Clone(all), func(p odd.Player) bool { return slices.Contains(gone, p) })
}
