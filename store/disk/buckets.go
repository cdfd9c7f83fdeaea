package disk

import (
	bolt "go.etcd.io/bbolt"

	"oddbot/store/export"
)

// Bucket names a part of the file. Keys that begin with a table's id or a volume end that part with a zero byte.
type Bucket string

// The buckets, with their keys and values.
const (
	Meta   Bucket = "meta"   // the format, whether erased data is still to be scrubbed, and what a backup is of
	Tables Bucket = "tables" // table → Table
	Games  Bucket = "games"  // table → rules.Game
	Held   Bucket = "held"   // table, serial → Letter that waits for its reader's next command
	Outbox Bucket = "outbox" // serial → Letter

	Sites    Bucket = "sites"    // volume, copy → site.Site
	Visits   Bucket = "visits"   // volume, visit → filedVisit
	Packs    Bucket = "packs"    // volume → []content.Pack
	Journal  Bucket = "journal"  // volume, stream, serial → Entry
	Undo     Bucket = "undo"     // volume, hour, serial → Step
	Offers   Bucket = "offers"   // volume, id → what a message's buttons do, or where a live message is
	Pictures Bucket = "pictures" // volume, kind, picture → its head, or its pieces
	Taken    Bucket = "taken"    // volume that has left its channel
	Scrap    Bucket = "scrap"    // volume → when it is to be emptied

	Seen       Bucket = "seen"       // request id
	Due        Bucket = "due"        // time, table
	Expiry     Bucket = "expiry"     // time, bucket, the start of the keys
	People     Bucket = "people"     // player, table
	Guilds     Bucket = "guilds"     // guild, table
	Screens    Bucket = "screens"    // channel, table
	Leaving    Bucket = "departed"   // guild or table → Departure
	Forgetting Bucket = "forgetting" // player → Forgetting
)

// bucketsSince has the buckets that each format added.
var bucketsSince = [Format + 1][]Bucket{
	1: {
		Meta, Tables, Games, Held, Outbox, Sites, Packs, Journal, Undo,
		Offers, Seen, Due, Expiry, People, Guilds, Leaving,
	},
	2: {Visits, Taken, Scrap, Forgetting},
}

// addedBuckets are made in any file that lacks them. Like an added field, they need no new format.
var addedBuckets = []Bucket{Pictures, Screens}

// In opens the bucket in a transaction.
func (b Bucket) In(tx *bolt.Tx) *bolt.Bucket { return tx.Bucket([]byte(b)) }

// Format is the version of the database, which is always that of its exports.
const Format = export.Format
