package store

import (
	"iter"
	"slices"
	"time"

	"oddbot/rules"
	"oddbot/rules/odd"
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
	Entries []key `json:"entries,omitempty"`
	// Offers is the buttons that it put up, which go with it.
	Offers []string `json:"offers,omitempty"`
	// Pressed is the one-shot button that set it off, as that was before, so that it can be pressed anew.
	Pressed map[string][]byte `json:"pressed,omitempty"`
	// Errands is the record of what has to be done at other tables, to undo it there.
	Errands []byte `json:"errands,omitempty"`

	Game   []byte            `json:"game"`             // as it was before
	Visits map[odd.ID][]byte `json:"visits,omitempty"` // the archive's records that the action changed, as they were before
	Sites  sites             `json:"sites,omitempty"`  // those that the action deleted
}

// A step's id is its hour, and then this many bytes of a serial.
const stepSerialSize = 5

func (d *Draft) stepKey(id uint64) key { return d.key().number(id) }

// PushStep lets the draft's change to the Game be undone.
func (d *Draft) PushStep(step Step) {
	step.Game = d.loaded.game
	step.Entries = d.recorded()
	step.Visits, step.Sites = d.archive.replaced()
	now := hourOf(d.Now)
	id := uint64(now)<<(8*stepSerialSize) | d.store.serial.Add(1)%(1<<(8*stepSerialSize))
	k := d.stepKey(id)
	d.add(undoBucket.put(k, Encode(step)), undoBucket.expiring(k[:len(k)-stepSerialSize], now.end().Add(StepLife)))
	d.Table.Steps = append(d.Table.Steps, id)
	if len(d.Table.Steps) > MaxSteps {
		d.dropStep(0)
	}
}

func (d *Draft) dropStep(i int) {
	d.add(undoBucket.remove(d.stepKey(d.Table.Steps[i])))
	d.Table.Steps = slices.Delete(d.Table.Steps, i, i+1)
}

// Steps yields the actions that can be undone, newest first.
func (d *Draft) Steps() iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for _, id := range slices.Backward(slices.Clone(d.Table.Steps)) {
			step := d.step(id)
			if step == nil || !yield(step) {
				return
			}
		}
	}
}

// step is nil if it has expired.
func (d *Draft) step(id uint64) *Step {
	record := d.get(undoBucket, d.stepKey(id))
	if record == nil {
		return nil
	}
	step := &Step{ID: id}
	d.fail(Decode(record, step))
	return step
}

// rewriteSteps changes each step and the Game that it holds, newest first.
func (d *Draft) rewriteSteps(rewrite func(step *Step, before *rules.Game)) {
	for step := range d.Steps() {
		var before rules.Game
		d.fail(Decode(step.Game, &before))
		rewrite(step, &before)
		step.Game = Encode(&before)
		d.add(undoBucket.rewrite(d.stepKey(step.ID), Encode(step)))
	}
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
	d.fail(Decode(game, &d.Game))
	d.archive.knowAll(step.Sites)
	for id, record := range step.Visits {
		d.archive.set(id, record)
	}
	d.archive.attach()
	d.dropStep(i)
	d.unrecord(step.Entries)
	for _, id := range step.Offers {
		d.add(offersBucket.remove(d.offerKey(id)))
	}
	for id, record := range step.Pressed {
		d.PutOffer(id, record)
	}
}

// takeOut removes what a step did from the later steps' copies of the Game, and returns the present Game without it.
// So a player can undo their action after the referee has done something in secret, and learn nothing of that.
func (d *Draft) takeOut(step *Step, later []uint64) (game []byte) {
	tree := func(record []byte) (value any) {
		d.fail(Decode(record, &value))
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
		next.Game = Encode(revert.Without(before, after, tree(next.Game)))
		d.add(undoBucket.put(d.stepKey(id), Encode(next)))
		d.archive.knowAll(next.Sites) // the party may be going back to one
	}
	return Encode(revert.Without(before, after, tree(d.loaded.game)))
}
