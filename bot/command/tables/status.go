package tables

import (
	"hash/crc32"
	"time"

	"oddbot/bot/action"
	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/rules/check"
	"oddbot/store"
)

var pinOption = action.FlagOption("pin", "Pin it and keep it up to date; False stops that").Public()

func statusCommands() []action.Command {
	return []action.Command{
		{Name: "table status", For: action.Anyone, Help: "See the party at a glance", Options: []action.AnyOption{pinOption}, Run: tableStatus},
	}
}

func tableStatus(a *action.Action) error {
	status, _ := PinnedStatus(a.Game)
	if !pinOption.Given(a) {
		a.ShowStatus(status.Card)
		return nil
	}
	if err := a.MustDecideOrBeAlone(); err != nil {
		return err
	}
	if pinOption.Of(a) {
		return pinStatus(a)
	}
	a.Table.Pin = nil
	a.ToUser("The pinned status will no longer change.")
	a.Outcome.Durable = true
	return nil
}

func pinStatus(a *action.Action) error {
	advice := view.Barriers(a.Request.Barriers)
	if !a.Request.CanPost() {
		return check.Refusal(advice.Plain())
	}
	if a.Table.Pin == nil || a.Table.Pin.Channel != a.Venue.Channel {
		a.Table.Pin = &store.Pin{Channel: a.Venue.Channel}
	}
	a.Table.Pin.Shown = 0 // which has it pinned afresh
	a.Table.Pin.EditAt = a.Draft.Now
	a.Table.Pin.Warned = advice != ""
	a.ToUser("%s", chat.Lines("I’ll keep the party’s status current here.", advice))
	a.Outcome.Durable = true
	return nil
}

// pinDelay gathers the changes of a few moments into one edit of the pinned status.
const pinDelay = 2 * time.Second

// WatchPin books an edit of the pinned status, if that is out of date and none is booked.
func WatchPin(d *store.Draft) {
	if pin := d.Table.Pin; pin != nil && pin.EditAt.IsZero() {
		if _, shown := PinnedStatus(&d.Game); shown != pin.Shown {
			pin.EditAt = d.Now.Add(pinDelay)
		}
	}
}

// PinnedStatus is the status message, and a checksum that changes only when what players see does.
func PinnedStatus(g *rules.Game) (chat.Message, uint32) {
	card := view.Status(g.View())
	return chat.Message{Card: card}, crc32.ChecksumIEEE([]byte(string(card.Text) + card.Footer))
}
