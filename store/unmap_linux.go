package store

import (
	"syscall"

	bolt "go.etcd.io/bbolt"
)

// releasePages hands the mapped pages of the file back to the system's cache, where the next read finds them.
// Otherwise every journal page that was ever touched counts as this process's memory, which then seems to grow for ever.
func releasePages(tx *bolt.Tx) {
	// The open transaction keeps the mapping in place. It is read-only, so nothing can be lost, and a failure costs nothing.
	_, _, _ = syscall.Syscall(syscall.SYS_MADVISE, tx.DB().Info().Data, uintptr(tx.Size()), syscall.MADV_DONTNEED)
}
