package store

import (
	"crypto/sha256"

	lru "github.com/hashicorp/golang-lru/v2"
	bolt "go.etcd.io/bbolt"

	"oddbot/rules/site"
	"oddbot/store/disk"
)

// siteCache keeps decoded sites, which never change. Tables that play the same adventure share one.
type siteCache struct {
	sums  *lru.Cache[string, siteSum] // by a copy's key
	sites *lru.Cache[siteSum, *site.Site]
}

type siteSum [sha256.Size]byte

func newSiteCache() siteCache {
	const copies, sites = 8192, 128
	return siteCache{newCache[string, siteSum](copies), newCache[siteSum, *site.Site](sites)}
}

// Purge forgets every site.
func (c siteCache) Purge() {
	c.sums.Purge()
	c.sites.Purge()
}

// sharedSite is the copy of a site that is stored under a key.
func (s *Store) sharedSite(k disk.Key) (*site.Site, error) {
	sum, _ := s.sites.sums.Get(string(k))
	if shared, found := s.sites.sites.Get(sum); found {
		return shared, nil
	}
	copied := &site.Site{}
	err := s.View(func(tx *bolt.Tx) error {
		record := disk.Sites.Get(tx, k)
		sum = sha256.Sum256(record)
		if shared, found := s.sites.sites.Get(sum); found {
			copied = shared
			return nil
		}
		return disk.Decode(record, copied)
	})
	if err == nil {
		s.sites.sums.Add(string(k), sum)
		s.sites.sites.Add(sum, copied)
	}
	return copied, err
}
