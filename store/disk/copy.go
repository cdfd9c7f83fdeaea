package disk

import (
	"bytes"

	bolt "go.etcd.io/bbolt"

	"oddbot/content/giveway"
)

// copyBatch bounds the memory that a copy takes, and how long its syncs keep the disk from the writer's.
const copyBatch = 256 << 10

// copyLive fills a new file with the live data only, so nothing that was deleted comes along. The caller holds copying.
// It takes many short reads, since during a long one bbolt reuses no page, and every commit grows the file.
// So the copy is whole only once it has caught up with the writes made meanwhile, which this starts to gather.
func (f *File) copyLive(to *bolt.DB) error {
	f.gatherIn(new([]Change))
	var buckets []Bucket // which may include some that a later release added
	err := f.View(func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, _ *bolt.Bucket) error {
			buckets = append(buckets, Bucket(name))
			return nil
		})
	})
	if err != nil {
		return err
	}
	var job giveway.Job
	room := make([]byte, 0, 2*copyBatch)
	for _, b := range buckets {
		for next := (Key{}); next != nil; {
			job.Step()
			err := to.Update(func(tx *bolt.Tx) (err error) {
				next, err = f.copySome(tx, b, next, room)
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return to.Update(Meta.Remove(scrubKey).makeIn)
}

// copySome copies a batch of a bucket from a key on, and returns the key after it, if there is one.
// The values wait in room for the commit, which comes after the read has ended.
func (f *File) copySome(to *bolt.Tx, b Bucket, first Key, room []byte) (next Key, err error) {
	copied, err := to.CreateBucketIfNotExists([]byte(b))
	if err != nil {
		return nil, err
	}
	copied.FillPercent = 1
	err = f.View(func(from *bolt.Tx) error {
		cursor := b.In(from).Cursor()
		k, value := cursor.Seek(first)
		for n := 0; k != nil && len(room) < copyBatch && n < 2*PieceChanges; n++ {
			room = append(room, value...)
			if err := copied.Put(k, room[len(room)-len(value):]); err != nil {
				return err
			}
			k, value = cursor.Next()
		}
		next = bytes.Clone(k)
		return nil
	})
	return next, err
}

// catchUp makes writes in a copy. One that the copy already has does no harm, since all that followed it is made again too.
func (f *File) catchUp(copied *bolt.DB, missed []Change) error {
	return copied.Update(func(tx *bolt.Tx) error { return f.applyWithSerial(tx, missed) })
}

// gatherIn changes where writes are gathered, and returns those so far.
func (f *File) gatherIn(missed *[]Change) (soFar []Change) {
	f.writing.Lock()
	defer f.writing.Unlock()
	if f.missed != nil {
		soFar = *f.missed
	}
	f.missed = missed
	return soFar
}
