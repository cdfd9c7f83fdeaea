package expeditions

import (
	"time"

	"oddbot/bot/action"
	"oddbot/store"
)

// nextIdleCheck is zero if the table has none.
func nextIdleCheck(a *action.Action) time.Time {
	if a.Table.Settings.IdleMinutes == 0 || a.Game.Explored.Expedition == nil {
		return time.Time{}
	}
	return a.Draft.Now.Add(time.Duration(a.Table.Settings.IdleMinutes) * time.Minute)
}

// WatchIdle keeps the idle check going for as long as people are playing.
func WatchIdle(a *action.Action) {
	idle := &a.Table.Idle
	next := nextIdleCheck(a)
	if next.IsZero() {
		*idle = store.Idle{}
	} else if a.User != "" && (a.IsReferee() || a.Plays(a.User)) {
		idle.Quiet = false
		if idle.At.IsZero() {
			idle.At = next
		}
	}
}

// IdleCheck is the wandering check that real time brings. It stops if nobody has played since the last one.
func IdleCheck(a *action.Action) {
	if a.Table.Idle.Quiet {
		a.Table.Idle = store.Idle{}
		return
	}
	a.Table.Idle = store.Idle{At: nextIdleCheck(a), Quiet: true}
	a.Game.Idle(a.Scene)
	briefOnWanderers(a)
}
