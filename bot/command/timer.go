package command

import (
	"time"

	"oddbot/bot/chat"
	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/store"
)

// Tick is the call that the timer makes at a table whose Due has come.
var Tick = chat.Call{Command: "tick"}

func timerCommands() []Command {
	return []Command{{Name: Tick.Command, Internal: true, Run: tick}}
}

// tick does one thing that is due, since each has its own venue. If more is, the table stays due.
func tick(a *Action) error {
	now := a.Draft.Now
	come := func(t time.Time) bool { return !t.IsZero() && !now.Before(t) }
	for _, save := range a.game.Saves {
		if save.Overdue(now) {
			a.Venue = save.Venue
			return a.rollGroupSave(save.ID, func(*odd.Creature) bool { return true })
		}
	}
	switch {
	case come(a.game.Travel.Deadline()):
		return a.travelDeadline()
	case come(a.table.Idle.At):
		a.idleCheck()
	}
	return nil
}

// schedule works out when the timer is next needed here.
func (a *Action) schedule() {
	a.watchIdle()
	if a.outcome.Durable {
		WatchPin(a.Draft)
	}
	Reschedule(a.Draft)
}

// Reschedule sets the table's Due from all that waits there.
func Reschedule(d *store.Draft) {
	d.Table.Due = rules.Earliest(d.Game.Deadline(), d.Table.Idle.At)
	if pin := d.Table.Pin; pin != nil {
		d.Table.Due = rules.Earliest(d.Table.Due, pin.EditAt)
	}
}
