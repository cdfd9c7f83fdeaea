package store

import (
	"slices"
	"time"

	"oddbot/rules"
	"oddbot/rules/odd"
	"oddbot/store/disk"
	"oddbot/store/patch"
	"oddbot/store/revert"
)

// Limits on undo.
const (
	MaxSteps = 20
	StepLife = 14 * 24 * time.Hour
)

// Step is an action that can be taken back.
type Step struct {
	ID     uint64 `json:"-"`
	Label  string `json:"label"`            // what happened, in words fit for those who saw it
	Public bool   `json:"public,omitempty"` // the table saw it, and so hears of its undoing
	Secret bool   `json:"secret,omitempty"` // only the referee knows that it happened
	Note   bool   `json:"note,omitempty"`   // it wrote a note, and may have left the Game as it was
	// Entries is the keys of what it wrote in the journal.
	Entries []disk.Key `json:"entries,omitempty"`
	// Offers is the buttons that it put up, which go with it.
	Offers []string `json:"offers,omitempty"`
	// Pressed is the one-shot button that set it off, as that was before, so that it can be pressed anew.
	Pressed map[string][]byte `json:"pressed,omitempty"`
	// Errands is the record of what has to be done at other tables, to undo it there.
	Errands []byte `json:"errands,omitempty"`

	// Game is as it was before. On disk, most steps have only Patch, which makes it from the Game that followed.
	Game   []byte            `json:"game,omitempty"`
	Patch  patch.Patch       `json:"patch,omitempty"`
	Visits map[odd.ID][]byte `json:"visits,omitempty"` // the archive's records that the action changed, as they were before
	Sites  sites             `json:"sites,omitempty"`  // those that the action deleted
}

// Undo takes a step back, in the Game and its sites. Any that came after it stay, as if it had never been.
func (d *Draft) Undo(step *Step) {
	i := slices.Index(d.Table.Steps, step.ID)
	game := step.Game
	later := d.Table.Steps[i+1:]
	if len(later) > 0 {
		game = d.takeOut(step, later)
	}
	d.undone = true
	d.Game = rules.Game{}
	d.fail(disk.Decode(game, &d.Game))
	d.archive.knowAll(step.Sites)
	for id, record := range step.Visits {
		d.archive.set(id, record)
	}
	d.archive.attach()
	d.dropStep(i)
	d.unrecord(step.Entries)
	for _, id := range step.Offers {
		d.add(disk.Offers.Remove(d.offerKey(id)))
	}
	for id, record := range step.Pressed {
		d.PutOffer(id, record)
	}
}

// takeOut removes what a step did from the later steps' copies of the Game, and returns the present Game without it.
// So a player can undo their action after the referee has done something in secret, and learn nothing of that.
func (d *Draft) takeOut(step *Step, later []uint64) (game []byte) {
	tree := func(record []byte) (value any) {
		d.fail(disk.Decode(record, &value))
		return value
	}
	var before, after any
	for _, id := range later {
		next := d.step(id)
		if next == nil {
			continue
		} else if after == nil {
			before, after = tree(step.Game), tree(next.Game)
		}
		next.Game = disk.Encode(revert.Without(before, after, tree(next.Game)))
		setIn(&d.history.changed, id, true)
		d.archive.knowAll(next.Sites) // the party may be going back to one
	}
	return disk.Encode(revert.Without(before, after, tree(d.loaded.game)))
}
