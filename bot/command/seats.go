package command

import (
	"slices"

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
	seatUserOption = userOption("user", "Who; leave it out to take the seat yourself")
	seatOption     = choiceOption("action", "Hand the game over (the default), or add or remove a co-referee", handOver, coReferee, unseat)
)

func seatCommands() []Command {
	return []Command{
		{Name: "table referee", Help: "Hand over, share or take the referee's seat", Options: []AnyOption{seatUserOption, seatOption}, Run: changeSeats},
	}
}

func changeSeats(a *Action) error {
	other, seated := seatUserOption.of(a), a.table.Seated(a.user)
	without := func(p odd.Player) []odd.Player {
		return slices.DeleteFunc(slices.Clone(a.table.Referees), func(r odd.Player) bool { return r == p })
	}
	if other == "" {
		other = a.user
	}
	switch change := seatOption.of(a); {
	case a.Request.Guild == "":
		return odd.Refusal("A DM is an open table, with no referee's seat.")
	case !seated && (other != a.user || change == unseat || !a.Request.Manager && a.table.Running() != ""):
		return odd.Refusal("Only a referee changes the seats. A member with Manage Channels can take the seat with a bare /table referee.")
	case change == unseat && (!a.table.Seated(other) || len(a.table.Referees) == 1):
		return odd.Refusal("Only a co-referee can be removed. The last referee hands over, or opens the table with /table start.")
	case change == unseat:
		a.table.Referees = without(other)
		a.say("%s is no longer a referee. %s is running the game.", chat.Mention(other), chat.Mention(a.table.Running()))
	case len(without(other)) >= maxSeats:
		return odd.Refuse("A table has up to %d referees. Remove one first.", maxSeats)
	case change == coReferee && other != a.user:
		if !a.table.Seated(other) {
			a.table.Referees = append(a.table.Referees, other)
		}
		a.say("%s is a co-referee. Secrets go to whoever is running the game, which a bare `/table referee` takes over.", chat.Mention(other))
	case other == a.user:
		a.table.Open, a.table.Referees = false, append([]odd.Player{a.user}, without(a.user)...)
		a.say("%s has taken the referee’s seat, and is running the game.", chat.Mention(a.user))
	default:
		a.table.Referees = without(a.user)
		a.table.Referees = append([]odd.Player{other}, without(other)...)
		a.say("%s hands the game over to %s.", chat.Mention(a.user), chat.Mention(other))
	}
	return nil
}
