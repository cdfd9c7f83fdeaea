package command

import (
	"time"

	"oddbot/store"
)

// nextIdleCheck is zero if the table has none.
func (a *Action) nextIdleCheck() time.Time {
	if a.table.Settings.IdleMinutes == 0 || a.game.Explored.Expedition == nil {
		return time.Time{}
	}
	return a.Draft.Now.Add(time.Duration(a.table.Settings.IdleMinutes) * time.Minute)
}

// watchIdle keeps the idle check going for as long as people are playing.
func (a *Action) watchIdle() {
	idle := &a.table.Idle
	if next := a.nextIdleCheck(); next.IsZero() {
		*idle = store.Idle{}
	} else if a.user != "" {
		if idle.Quiet = false; idle.At.IsZero() {
			idle.At = next
		}
	}
}

// idleCheck is the wandering check that real time brings. It stops if nobody has played since the last one.
func (a *Action) idleCheck() {
	e := a.game.Explored.Expedition
	if a.table.Idle.Quiet || e == nil {
		a.table.Idle = store.Idle{}
		return
	}
	a.table.Idle = store.Idle{At: a.nextIdleCheck(), Quiet: true}
	if a.game.Fight.On() {
		return
	}
	a.game.Explored.Check(a.scene, e.At)
	a.handleWanderers()
}
