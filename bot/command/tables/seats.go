package tables

import (
	"slices"

	"oddbot/bot/action"

	"oddbot/bot/chat"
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
	seatUserOption = action.UserOption("user", "Who; leave it out to take the seat yourself").Public()
	seatOption     = action.ChoiceOption("action", "Hand the game over (the default), or add or remove a co-referee", handOver, coReferee, unseat).Public()
)

func seatCommands() []action.Command {
	return []action.Command{
		{Name: "table referee", For: action.Newcomers, Help: "Hand over, share or take the referee's seat", Options: []action.AnyOption{seatUserOption, seatOption}, Run: changeSeats},
	}
}

func changeSeats(a *action.Action) error {
	other, seated := seatUserOption.Of(a), a.Table.Seated(a.User)
	without := func(p odd.Player) []odd.Player {
		return slices.DeleteFunc(slices.Clone(a.Table.Referees), func(r odd.Player) bool { return r == p })
	}
	if other == "" {
		other = a.User
	}
	switch change := seatOption.Of(a); {
	case a.Request.Guild == "":
		return odd.Refusal("A DM is an open table, with no referee's seat.")
	case !seated && (other != a.User || change == unseat || !a.Request.Manager && a.Table.Running() != ""):
		return odd.Refusal("Only a referee changes the seats. A member with Manage Channels can take the seat with a bare /table referee.")
	case change == unseat && (!a.Table.Seated(other) || len(a.Table.Referees) == 1):
		return odd.Refusal("Only a co-referee can be removed. The last referee hands over, or opens the table with /table start.")
	case change == unseat:
		a.Table.Referees = without(other)
		a.ToTable("%s is no longer a referee. %s is running the game.", chat.Mention(other), chat.Mention(a.Table.Running()))
	case len(without(other)) >= maxSeats:
		return odd.Refuse("A table has up to %d referees. Remove one first.", maxSeats)
	case change == coReferee && other != a.User:
		if !a.Table.Seated(other) {
			a.Table.Referees = append(a.Table.Referees, other)
		}
		a.ToTable("%s is a co-referee. Secrets go to whoever is running the game, which a bare `/table referee` takes over.", chat.Mention(other))
	case other == a.User:
		a.Table.Open, a.Table.Referees = false, append([]odd.Player{a.User}, without(a.User)...)
		a.ToTable("%s has taken the referee’s seat, and is running the game.", chat.Mention(a.User))
	default:
		a.Table.Referees = without(a.User)
		a.Table.Referees = append([]odd.Player{other}, without(other)...)
		a.ToTable("%s hands the game over to %s.", chat.Mention(a.User), chat.Mention(other))
	}
	return nil
}
