package store

import (
	"syscall"

	bolt "go.etcd.io/bbolt"
)

// releasePages hands the mapped pages of the file back to the system's cache, where the next read finds them.
// Otherwise every journal page that was ever touched counts as this process's memory, which then seems to grow for ever.
func releasePages(tx *bolt.Tx) { advise(tx, 0, tx.Size(), syscall.MADV_DONTNEED) }

// prefetchPages has the file read into the system's cache in order, which from disk is many times faster than page by page.
func prefetchPages(tx *bolt.Tx) {
	const step = 128 << 10 // the system reads no more for one request
	for at := int64(0); at < tx.Size(); at += step {
		advise(tx, at, min(step, tx.Size()-at), syscall.MADV_WILLNEED)
	}
}

func advise(tx *bolt.Tx, offset, length int64, advice uintptr) {
	// The open transaction keeps the mapping in place. It is read-only, so nothing can be lost, and a failure costs nothing.
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, tx.DB().Info().Data+uintptr(offset), uintptr(length), advice)
}
