package store

import (
	"cmp"
	"crypto/sha256"
	"slices"

	"oddbot/rules/odd"
)

// Admission is who and where a table lets play, besides those with a seat or a character.
type Admission struct {
	// Opener made this an open table, and counts as a player with or without a character.
	Opener  odd.Player `json:"opener,omitempty"`
	Removed []userMark `json:"removed,omitempty"`
	Threads []Thread   `json:"threads,omitempty"` // those where the table has played, oldest first
}

// userMark stands for a user at one table. It is no id, so that being forgotten lets nobody back in.
type userMark [12]byte

func (d *Draft) markOf(p odd.Player) userMark {
	sum := sha256.Sum256([]byte(string(cmp.Or(d.Table.Origin, d.ID)) + " " + string(p)))
	return userMark(sum[:])
}

// KeepsOut reports whether a user has been removed from the table.
func (d *Draft) KeepsOut(p odd.Player) bool {
	return len(d.Table.Removed) > 0 && slices.Contains(d.Table.Removed, d.markOf(p))
}

// KeepOut removes a user from the table.
func (d *Draft) KeepOut(p odd.Player) {
	d.LetIn(p)
	d.Table.Removed = append(d.Table.Removed, d.markOf(p))
}

// LetIn takes KeepOut back.
func (d *Draft) LetIn(p odd.Player) {
	mark := d.markOf(p)
	d.Table.Removed = slices.DeleteFunc(d.Table.Removed, func(m userMark) bool { return m == mark })
}

// Thread is a thread that plays at its parent's table.
type Thread struct {
	Channel string `json:"channel"`
	Watched bool   `json:"watched,omitempty"` // a referee has used a command there
	Shared  bool   `json:"shared,omitempty"`  // a player has played there
}

// maxThreads keeps a table's record small. A thread that has dropped off the list comes back when it is next played in.
const maxThreads = 200

// Thread finds a thread where the table has played, or returns nil.
func (a *Admission) Thread(channel string) *Thread {
	i := slices.IndexFunc(a.Threads, func(t Thread) bool { return t.Channel == channel })
	if i >= 0 {
		return &a.Threads[i]
	}
	return nil
}

// PlayIn notes that the table has played in a thread.
func (a *Admission) PlayIn(channel string) *Thread {
	if a.Thread(channel) == nil {
		a.Threads = append(a.Threads[max(len(a.Threads)+1-maxThreads, 0):], Thread{Channel: channel})
	}
	return a.Thread(channel)
}

// Unwatch is for when a referee leaves, since those who stay may be in none of the private threads.
func (a *Admission) Unwatch() {
	for i := range a.Threads {
		a.Threads[i].Watched = false
	}
}
