// Package store keeps every table in one disk.File: games, journals, undo, buttons and the outbox.
//
// An action Begins a Draft of its table, changes it in memory and Commits it whole. The caller sees to it
// that a table has one Draft at a time.
package store

import (
	"errors"
	"fmt"

	lru "github.com/hashicorp/golang-lru/v2"

	"oddbot/content"
	"oddbot/store/disk"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	*disk.File
	outbox

	libraries *lru.Cache[uint64, *content.Library]
	decoded   tableCache
	sites     siteCache
}

const cachedLibraries = 32

// Open opens the database, or makes a new one. Its errors are one line that says what to do.
func Open(path string) (*Store, error) {
	file, err := disk.Open(path)
	if err != nil {
		return nil, err
	}
	s := &Store{File: file, libraries: newCache[uint64, *content.Library](cachedLibraries), sites: newSiteCache()}
	s.decoded.init()
	if err := s.View(s.findUnsent); err != nil {
		return nil, errors.Join(fmt.Errorf("the outbox of the database %s is %w: move it aside and copy the newest backup in its place", path, err), s.Close())
	}
	return s, nil
}

func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, _ := lru.New[K, V](size) // fails only for a size below 1
	return cache
}
