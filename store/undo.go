package store

import (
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
	// Offers is the buttons that it put up, which go with it.
	Offers []string `json:"offers,omitempty"`
	// Pressed is the one-shot button that set it off, as that was before, so that it can be pressed anew.
	Pressed map[string][]byte `json:"pressed,omitempty"`

	Game  []byte `json:"game"`            // as it was before
	Sites sites  `json:"sites,omitempty"` // those that the action put out of play
}

// PushStep lets the draft's change to the Game be undone.
func (d *Draft) PushStep(step Step) {
	step.Game, step.Sites = d.loaded.game, d.loaded.sites.without(d.sitesInPlay())
	id := d.store.serial.Add(1)
	put := change{undoBucket, keyOf(d.ID).number(id), Encode(step)}
	d.changes = append(d.changes, put, put.expiring(d.Now.Add(StepLife)))
	if d.Table.Steps = append(d.Table.Steps, id); len(d.Table.Steps) > MaxSteps {
		d.dropStep(0)
	}
}

func (d *Draft) dropStep(i int) {
	d.changes = append(d.changes, change{bucket: undoBucket, key: keyOf(d.ID).number(d.Table.Steps[i])})
	d.Table.Steps = slices.Delete(d.Table.Steps, i, i+1)
}

// LastStep is the newest action that can be undone, or nil.
func (d *Draft) LastStep() (step *Step) {
	if len(d.Table.Steps) == 0 {
		return nil
	}
	id := d.Table.Steps[len(d.Table.Steps)-1]
	d.read(func(tx *bolt.Tx) error {
		record := undoBucket.in(tx).Get(keyOf(d.ID).number(id))
		if record == nil { // it has expired
			return nil
		}
		step = &Step{ID: id}
		return Decode(record, step)
	})
	return step
}

// Undo puts the Game back as it was before the LastStep.
func (d *Draft) Undo(step *Step) {
	d.Game = rules.Game{}
	d.fail(Decode(step.Game, &d.Game))
	d.attachSites(step.Sites)
	d.dropStep(len(d.Table.Steps) - 1)
	for _, id := range step.Offers {
		d.changes = append(d.changes, change{bucket: offersBucket, key: keyOf(d.ID).text(id)})
	}
	for id, record := range step.Pressed {
		d.PutOffer(id, record)
	}
}
