package store

import (
	"iter"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules"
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
	// Offers is the buttons that it put up, which go with it.
	Offers []string `json:"offers,omitempty"`
	// Pressed is the one-shot button that set it off, as that was before, so that it can be pressed anew.
	Pressed map[string][]byte `json:"pressed,omitempty"`
	// Errands is the record of what has to be done at other tables, to undo it there.
	Errands []byte `json:"errands,omitempty"`

	Game  []byte `json:"game"`            // as it was before
	Sites sites  `json:"sites,omitempty"` // those that the action put out of play
}

// PushStep lets the draft's change to the Game be undone.
func (d *Draft) PushStep(step Step) {
	step.Game, step.Sites = d.loaded.game, d.loaded.sites.without(d.sitesInPlay())
	id := d.store.serial.Add(1)
	put := change{undoBucket, keyOf(d.ID).number(id), Encode(step)}
	d.changes = append(d.changes, put, put.expiring(d.Now.Add(StepLife)))
	d.Table.Steps = append(d.Table.Steps, id)
	if len(d.Table.Steps) > MaxSteps {
		d.dropStep(0)
	}
}

func (d *Draft) dropStep(i int) {
	d.changes = append(d.changes, change{bucket: undoBucket, key: keyOf(d.ID).number(d.Table.Steps[i])})
	d.Table.Steps = slices.Delete(d.Table.Steps, i, i+1)
}

// Steps yields the actions that can be undone, newest first.
func (d *Draft) Steps() iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		for _, id := range slices.Backward(slices.Clone(d.Table.Steps)) {
			if step := d.step(id); step == nil || !yield(step) {
				return
			}
		}
	}
}

// step is nil for one that has expired.
func (d *Draft) step(id uint64) (step *Step) {
	d.read(func(tx *bolt.Tx) error {
		record := undoBucket.in(tx).Get(keyOf(d.ID).number(id))
		if record == nil {
			return nil
		}
		step = &Step{ID: id}
		return Decode(record, step)
	})
	return step
}

// Undo takes a step back. Any that came after it stay, as if it had never been.
func (d *Draft) Undo(step *Step) {
	i := slices.Index(d.Table.Steps, step.ID)
	game := step.Game
	if later := d.Table.Steps[i+1:]; len(later) > 0 {
		game = d.takeOut(step, later)
	}
	d.Game = rules.Game{}
	d.fail(Decode(game, &d.Game))
	d.attachSites(step.Sites)
	d.dropStep(i)
	for _, id := range step.Offers {
		d.changes = append(d.changes, change{bucket: offersBucket, key: keyOf(d.ID).text(id)})
	}
	for id, record := range step.Pressed {
		d.PutOffer(id, record)
	}
}
