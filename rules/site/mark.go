package site

import (
	"slices"
)

const wholePlace = "place"

// OfPlace is a mark for what is done to a place as a whole. Any other is a word and the index of a detail.
func OfPlace(done string) Feature { return Feature(wholePlace + " " + done) }

// Mark notes that something has been done in a place, besides what is brought out.
func (v *Visit) Mark(key Key, done Feature) {
	if !v.Marked(key, done) {
		v.spend(key, Secret{Feature: done})
	}
}

// Marked reports whether it has.
func (v *Visit) Marked(key Key, done Feature) bool { return slices.Contains(v.Spent[key], done) }

// Link is the exit as it is written, with its lock and where it leads.
func (w Way) Link() Link { return w.link }

// Walks reports whether the party has been along an exit.
func (v *Visit) Walks(l Link) bool { return slices.Contains(v.Walked, l.Ends()) }

// Path is the places on the shortest way to the nearest one that is wanted, by the exits that the party has found.
// It is empty if there is none, and never holds the place that it starts from.
func (v *Visit) Path(from Key, wanted func(Key) bool, through func(Key) bool) (path []Key) {
	cameFrom := map[Key]Key{from: from}
	for queue := []Key{from}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at != from && wanted(at) {
			for ; at != from; at = cameFrom[at] {
				path = append(path, at)
			}
			slices.Reverse(path)
			return path
		}
		for _, l := range v.Exits(at) {
			if _, reached := cameFrom[l.To]; !reached && l.Site == "" && !v.Hides(l) && through(l.To) {
				cameFrom[l.To] = at
				queue = append(queue, l.To)
			}
		}
	}
	return nil
}

// Learn keeps a site that the party has heard of, and has yet to visit.
func (s *State) Learn(site *Site) { s.remember(site, false) }
