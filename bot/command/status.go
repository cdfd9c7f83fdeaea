package command

import (
	"hash/crc32"
	"time"

	"oddbot/bot/chat"
	"oddbot/bot/view"
	"oddbot/rules"
	"oddbot/store"
)

var pinOption = flagOption("pin", "Pin it and keep it current; false stops that")

func statusCommands() []Command {
	return []Command{
		{Name: "table status", Looks: true, Help: "The party at a glance", Options: []AnyOption{pinOption}, Run: tableStatus},
	}
}

func tableStatus(a *Action) error {
	status, _ := PinnedStatus(a.game)
	switch {
	case !pinOption.given(a):
		a.show(status)
		return nil
	case a.table.Running() != "" && !a.referee():
		return a.mustReferee()
	case pinOption.of(a):
		if pin := a.table.Pin; pin == nil || pin.Channel != a.Venue.Channel {
			a.table.Pin = &store.Pin{Channel: a.Venue.Channel}
		}
		a.table.Pin.Shown, a.table.Pin.EditAt = 0, a.Draft.Now
		a.tell("I’ll keep the party’s status current here. That takes Send Messages, and pinning it takes Pin Messages.")
	default:
		a.table.Pin = nil
		a.tell("The pinned status will no longer change.")
	}
	a.outcome.Durable = true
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
	card := view.Status(g.View(), view.JourneyStatus(&g.Travel))
	return chat.Message{Card: card}, crc32.ChecksumIEEE([]byte(string(card.Text) + card.Footer))
}
