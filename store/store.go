// Package store keeps every table in one bbolt file: games, journals, undo, buttons and the outbox.
//
// An action Begins a Draft of its table, changes it in memory and Commits it whole. The caller sees to it
// that a table has one Draft at a time.
package store

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	bolt "go.etcd.io/bbolt"

	"oddbot/content"
	"oddbot/store/export"
)

// Format is the version of the database, which is always that of its exports.
const Format = export.Format

// bucket names a part of the file. Keys that begin with a table's id or a volume end that part with a zero byte.
type bucket string

const (
	metaBucket   bucket = "meta"   // the format, whether erased data is still to be scrubbed, and what a backup is of
	tablesBucket bucket = "tables" // table → Table
	gamesBucket  bucket = "games"  // table → rules.Game
	heldBucket   bucket = "held"   // table, serial → Letter that waits for its reader's next command
	outboxBucket bucket = "outbox" // serial → Letter

	sitesBucket    bucket = "sites"    // volume, copy → site.Site
	visitsBucket   bucket = "visits"   // volume, visit → filedVisit
	packsBucket    bucket = "packs"    // volume → []content.Pack
	journalBucket  bucket = "journal"  // volume, stream, serial → Entry
	undoBucket     bucket = "undo"     // volume, serial → Step
	offersBucket   bucket = "offers"   // volume, random id → what a message's buttons do
	picturesBucket bucket = "pictures" // volume, kind, picture → its head, or its pieces
	takenBucket    bucket = "taken"    // volume that has left its channel
	scrapBucket    bucket = "scrap"    // volume → when it is to be emptied

	seenBucket       bucket = "seen"       // request id
	dueBucket        bucket = "due"        // time, table
	expiryBucket     bucket = "expiry"     // time, bucket, the start of the keys
	peopleBucket     bucket = "people"     // player, table
	guildsBucket     bucket = "guilds"     // guild, table
	screensBucket    bucket = "screens"    // channel, table
	leavingBucket    bucket = "departed"   // guild or table → Departure
	forgettingBucket bucket = "forgetting" // player → Forgetting
)

// bucketsSince has the buckets that each format added.
var bucketsSince = [Format + 1][]bucket{
	1: {
		metaBucket, tablesBucket, gamesBucket, heldBucket, outboxBucket, sitesBucket, packsBucket, journalBucket, undoBucket,
		offersBucket, seenBucket, dueBucket, expiryBucket, peopleBucket, guildsBucket, leavingBucket,
	},
	2: {visitsBucket, takenBucket, scrapBucket, forgettingBucket},
}

// addedBuckets are made in any file that lacks them. Like an added field, they need no new format.
var addedBuckets = []bucket{picturesBucket, screensBucket}

func (b bucket) in(tx *bolt.Tx) *bolt.Bucket { return tx.Bucket([]byte(b)) }

// ErrDamaged marks a file or a record that is not as it was written.
var ErrDamaged = errors.New("damaged")

// Store is an open database. It is safe for concurrent use.
type Store struct {
	path string
	swap sync.RWMutex // held to use db, and held alone to replace it
	db   *bolt.DB

	serial atomic.Uint64 // orders journal entries, steps and letters
	writer
	outbox
	scrubber

	libraries *lru.Cache[uint64, *content.Library]
	decoded   tableCache
	sites     siteCache
}

// view runs a short read. bbolt panics on a bad page, which is one more way for a read to fail.
func (s *Store) view(read func(*bolt.Tx) error) (err error) {
	s.swap.RLock()
	defer s.swap.RUnlock()
	defer recoverDamage(&err)
	return s.db.View(read)
}

func (s *Store) has(b bucket, k key) (found bool, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		found = b.in(tx).Get(k) != nil
		return nil
	})
	return found, err
}

// readOne leaves the value as it is if there is no such record.
func readOne[T any](s *Store, b bucket, k key, into *T) error {
	return s.view(func(tx *bolt.Tx) error {
		record := b.in(tx).Get(k)
		if record == nil {
			return nil
		}
		return Decode(record, into)
	})
}

func readAll[T any](s *Store, b bucket) (values []T, err error) {
	err = s.view(func(tx *bolt.Tx) error {
		for _, record := range scan(b.in(tx), nil) {
			var value T
			if err := Decode(record, &value); err != nil {
				return err
			}
			values = append(values, value)
		}
		return nil
	})
	return values, err
}

func recoverDamage(err *error) {
	cause := recover()
	if cause != nil {
		*err = fmt.Errorf("%w: %v", ErrDamaged, cause)
	}
}

// Close finishes the writes that are queued, and closes the file.
func (s *Store) Close() error {
	s.stopWriter()
	s.swap.Lock()
	defer s.swap.Unlock()
	return s.db.Close()
}
