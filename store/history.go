package store

import (
	"iter"
	"slices"

	"oddbot/rules"
	"oddbot/store/disk"
	"oddbot/store/patch"
)

// A step's id is its hour, and then this many bytes of a serial.
const stepSerialSize = 5

func (d *Draft) stepKey(id uint64) disk.Key { return d.key().Number(id) }

// history is a draft's work on its table's steps.
type history struct {
	latest  []byte           // the Game that followed the newest step on disk
	steps   map[uint64]*Step // those that have not expired, each with its Game, once any has been asked for
	changed map[uint64]bool  // those to be saved whole, since they or the Game that follows them have changed
	pushed  *Step
}

// PushStep lets the draft's change to the Game be undone. It comes after all else that the draft does.
func (d *Draft) PushStep(step Step) {
	step.ID = uint64(hourOf(d.Now))<<(8*stepSerialSize) | d.store.NextSerial()%(1<<(8*stepSerialSize))
	step.Entries = d.recorded()
	step.Visits, step.Sites = d.archive.replaced()
	d.history.pushed = &step
	d.Table.Steps = append(d.Table.Steps, step.ID)
	if len(d.Table.Steps) > MaxSteps {
		d.dropStep(0)
	}
}

// addSteps adds the steps that are new or have changed to the changes.
func (d *Draft) addSteps() {
	h := &d.history
	if step := h.pushed; step != nil {
		after := d.game
		if after == nil {
			after = h.latest
		}
		step.Patch = patch.Between(after, h.latest)
		k := d.stepKey(step.ID)
		d.add(disk.Undo.Put(k, disk.Encode(step)), expiring(disk.Undo, k[:len(k)-stepSerialSize], hourOf(d.Now).end().Add(StepLife)))
	} else if d.game != nil {
		d.keepWhole(len(d.Table.Steps) - 1)
	}
	for id := range h.changed {
		if step := h.steps[id]; step != nil {
			d.add(disk.Undo.Rewrite(d.stepKey(id), disk.Encode(step)))
		}
	}
}

// keepWhole has the table's ith step, if there is one, saved with its whole Game.
func (d *Draft) keepWhole(i int) {
	if i >= 0 && d.step(d.Table.Steps[i]) != nil {
		setIn(&d.history.changed, d.Table.Steps[i], true)
	}
}

func (d *Draft) dropStep(i int) {
	d.keepWhole(i - 1)
	delete(d.history.steps, d.Table.Steps[i])
	d.add(disk.Undo.Remove(d.stepKey(d.Table.Steps[i])))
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
	if d.history.steps == nil {
		d.readSteps()
	}
	return d.history.steps[id]
}

func (d *Draft) readSteps() {
	d.history.steps = map[uint64]*Step{}
	game := d.history.latest
	for _, id := range slices.Backward(d.Table.Steps) {
		record := d.get(disk.Undo, d.stepKey(id))
		if record == nil {
			return
		}
		step := &Step{ID: id}
		d.fail(disk.Decode(record, step))
		if step.Game == nil {
			step.Game = step.Patch.Apply(game)
			step.Patch = nil
			d.fail(disk.Verify(step.Game))
		}
		game = step.Game
		d.history.steps[id] = step
	}
}

// rewriteSteps changes each step and the Game that it holds, newest first.
func (d *Draft) rewriteSteps(rewrite func(step *Step, before *rules.Game)) {
	for step := range d.Steps() {
		var before rules.Game
		d.fail(disk.Decode(step.Game, &before))
		rewrite(step, &before)
		step.Game = disk.Encode(&before)
		setIn(&d.history.changed, step.ID, true)
	}
}
