package command

import (
	"time"

	"oddbot/bot/action"
	"oddbot/bot/call"
	"oddbot/bot/command/expeditions"
	"oddbot/bot/command/journeys"
	"oddbot/bot/command/saves"
	"oddbot/bot/command/tables"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/store"
)

// Tick is the call that the timer makes at a table whose Due has come.
var Tick = call.Of(call.Tick{})

func timerCommands() []action.Command {
	return []action.Command{action.Control(action.TheBot, tick)}
}

// tick does one thing that is due, since each has its own venue. If more is, the table stays due.
func tick(a *action.Action, _ call.Tick) error {
	now := a.Draft.Now
	come := func(t time.Time) bool { return !t.IsZero() && !now.Before(t) }
	for _, save := range a.Game.Saves {
		if save.Overdue(now) {
			a.Venue = save.Venue
			return saves.RollGroupSave(a, save.ID, func(*odd.Creature) bool { return true })
		}
	}
	switch {
	case a.Table.Live.Board != nil && come(a.Table.Live.Board.EditAt):
		catchUp(a)
	case a.Game.Fight.Turn.Overdue(now):
		a.Venue = a.Game.Fight.Turn.Terms.Venue
		a.InScene = true
		a.Game.PassForAbsent(a.Scene)
	case come(a.Game.Travel.Deadline()):
		return journeys.TravelDeadline(a)
	case come(a.Table.Idle.At):
		expeditions.IdleCheck(a)
	}
	return nil
}

// schedule works out when the timer is next needed here.
func schedule(a *action.Action) {
	expeditions.WatchIdle(a)
	if a.Outcome.Durable {
		tables.WatchPin(a.Draft)
	}
	Reschedule(a.Draft)
}

// Reschedule sets the table's Due from all that waits there.
func Reschedule(d *store.Draft) {
	d.Table.Due = rules.Earliest(d.Game.Deadline(), d.Table.Idle.At)
	if board := d.Table.Live.Board; board != nil {
		d.Table.Due = rules.Earliest(d.Table.Due, board.EditAt)
	}
	if pin := d.Table.Pin; pin != nil {
		d.Table.Due = rules.Earliest(d.Table.Due, pin.EditAt)
	}
}
