package store

import (
	"maps"

	bolt "go.etcd.io/bbolt"

	"oddbot/rules/odd"
	"oddbot/rules/site"
)

// sites is a Game's copies of sites, by visit. They are large and never change, so they are stored beside it,
// written once, and shared between actions: a Save costs the same in a dungeon of 200 rooms as in none.
type sites map[odd.ID]*site.Site

func (s sites) without(others sites) sites {
	left := maps.Clone(s)
	maps.DeleteFunc(left, func(id odd.ID, _ *site.Site) bool { return others[id] != nil })
	return left
}

func (d *Draft) sitesInPlay() (inPlay sites) {
	for _, v := range d.Game.Explored.Visits {
		if inPlay == nil {
			inPlay = sites{}
		}
		inPlay[v.ID] = v.Site
	}
	return inPlay
}

func (d *Draft) siteKey(visit odd.ID) key { return keyOf(d.ID).text(string(visit)) }

// attachSites gives a Game that was just decoded its sites: from those at hand, or else from the file.
func (d *Draft) attachSites(atHand sites) {
	for _, v := range d.Game.Explored.Visits {
		k := d.siteKey(v.ID)
		if v.Site = atHand[v.ID]; v.Site == nil {
			v.Site, _ = d.store.sites.Get(string(k))
		}
		if v.Site != nil {
			continue
		}
		v.Site = &site.Site{}
		if d.read(func(tx *bolt.Tx) error { return Decode(sitesBucket.in(tx).Get(k), v.Site) }); d.fault == nil {
			d.store.sites.Add(string(k), v.Site)
		}
	}
}

func (d *Draft) siteChanges() (changes []change) {
	inPlay := d.sitesInPlay()
	for id, added := range inPlay.without(d.loaded.sites) {
		changes = append(changes, change{sitesBucket, d.siteKey(id), Encode(added)})
	}
	for id := range d.loaded.sites.without(inPlay) {
		changes = append(changes, change{bucket: sitesBucket, key: d.siteKey(id)})
	}
	return changes
}
